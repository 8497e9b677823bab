// A caller's buttons, and the sentences that say what is wrong.

import { icon } from "../art/icons.js";
import { closeDialogs, openDialog } from "../kit/dialog.js";
import { html, region } from "../kit/dom.js";
import { toggle } from "../kit/fields.js";
import { listed, say } from "../kit/words.js";
import { outliveScreens } from "../table/dialogs.js";
import { isOn } from "./huddle.js";
import { talkIcon } from "./icons.js";
import { button } from "./panel.js";

/** @typedef {import("./talk.js").Talk} Talk */
/** @typedef {import("./call.js").Call} Call */

/** @param {Talk} talk @param {Call} call */
function sentences(talk, call) {
  const others = [...call.others.values()];
  const lost = others.filter(({ peer }) => peer.unreachable).map(({ player }) => player.name);
  const partner = call.others.get(talk.partner?.id ?? 0)?.player;
  const agreed = isOn(partner?.call?.huddle) ? "talk.huddle.on" : "talk.huddle.waiting";
  return [
    call.huddle.on && say(talk.informed ? agreed : "talk.huddle.held", { name: talk.partner?.name ?? "" }),
    lost.length > 0 && say("talk.unreachable", { names: listed(lost) }),
    call.choices.sameRoom
      ? say("talk.same_room.on")
      : !call.devices.tracks.audio && !call.starting && say("talk.listening"),
    talk.cameras === "too_many" && say("talk.cameras.too_many"),
    talk.cameras === "seated" && !talk.view.you && say("talk.cameras.seated"),
    others.length === 0 && say("talk.alone"),
  ].filter(Boolean);
}

/** @param {Talk} talk @param {Call} call */
export const controlsKey = (talk, call) => ({
  muted: !call.speaks,
  camera: talk.mayShowFace ? call.devices.tracks.video !== null : null,
  huddle: call.huddle.on || (talk.partner && !talk.inHand ? false : null),
  partnerCalls: call.others.has(talk.partner?.id ?? 0),
  blocked: isBlocked(call),
  sentences: sentences(talk, call),
});

/** @param {Call} call */
export const isBlocked = (call) => [...call.others.values()].some(({ playback }) => playback.blocked);

/** @param {Call} call */
export const unblockButton = (call) =>
  button("talk.unblock", () => call.play(), {
    class: "button small gold unblock",
  });

/** @param {Talk} talk @param {Call} call */
export function controls(talk, call) {
  const { muted, camera, huddle, partnerCalls, blocked, sentences } = controlsKey(talk, call);
  /** @param {string} key @param {boolean} on @param {() => unknown} act @param {Parameters<typeof talkIcon>[0]} picture */
  const switcher = (key, on, act, picture, disabled = false) =>
    button(key, act, { class: `button small ${picture}`, "aria-pressed": on, disabled }, talkIcon(picture));
  return [
    blocked && unblockButton(call),
    html(
      "div",
      { class: "call-buttons" },
      switcher("talk.mute", muted, () => call.toggleMute(), muted ? "muted" : "microphone"),
      camera !== null && switcher("talk.camera", camera, () => call.toggleDevice("video"), "camera"),
      huddle !== null &&
        switcher("talk.huddle", huddle, () => call.toggleHuddle(), "huddle", !huddle && !partnerCalls),
      button("talk.options", () => openOptions(talk, call), {}, icon("more")),
    ),
    sentences.length > 0 && html("p", { class: "note", role: "status" }, sentences.join(" ")),
  ];
}

/** @param {Talk} talk @param {Call} call */
function openOptions(talk, call) {
  /** @param {import("./socket.js").Player} player */
  function volume({ id, name }) {
    const current = () => call.choices.volumes[id] ?? 1;
    /** @param {number} value */
    function set(value) {
      call.choose({ volumes: { ...call.choices.volumes, [id]: value } });
      slider.value = `${value}`;
      silence.setAttribute("aria-pressed", `${value === 0}`);
    }
    /** @type {HTMLInputElement} */
    const slider = html("input", {
      type: "range",
      max: 1,
      step: 0.05,
      value: current(),
      "aria-label": say("talk.volume", { name }),
      oninput: () => set(slider.valueAsNumber),
    });
    const silence = html(
      "button",
      {
        class: "icon-button muted",
        "aria-label": say("talk.silence", { name }),
        "aria-pressed": current() === 0,
        onclick: () => set(current() === 0 ? 1 : 0),
      },
      talkIcon("muted"),
    );
    return html("div", { class: "volume" }, html("bdi", {}, name), slider, silence);
  }

  const volumes = html("div");
  const drawVolumes = region(volumes);
  closeDialogs();
  const dialog = openDialog(
    say("talk.options"),
    volumes,
    toggle(say("talk.listen"), !call.devices.tracks.audio, () => call.toggleDevice("audio")),
    toggle(say("talk.same_room"), call.choices.sameRoom, (sameRoom) => call.choose({ sameRoom })),
    html("p", { class: "note" }, say("talk.same_room.about")),
    button("talk.leave", () => talk.leave(), { class: "button small red" }),
  );
  const openedInHand = talk.inHand;
  function update() {
    // A player must not miss a deal.
    if (talk.call !== call || (talk.inHand && !openedInHand)) dialog.close();
    const players = [...call.others.values()].map(({ player }) => player);
    drawVolumes(
      players.map(({ id, name }) => [id, name]),
      () => players.map(volume),
    );
  }
  talk.addEventListener("draw", update);
  outliveScreens(dialog).addEventListener("close", () => talk.removeEventListener("draw", update));
  update();
}
