// Each caller's face: their picture, a ring while they speak, and a mark for whatever is missing.
// One element serves for each, in the panel between hands and on their seat during one.

import { fill, html, region } from "../kit/dom.js";
import { say } from "../kit/words.js";
import { nameTile } from "../table/marks.js";
import { isBlocked, unblockButton } from "./controls.js";
import { isOn } from "./huddle.js";
import { talkIcon } from "./icons.js";

/** @typedef {import("./talk.js").Talk} Talk */
/** @typedef {import("./call.js").Call} Call */
/** @typedef {import("./socket.js").Player} Player */

/** @type {Map<number, Face>} */
const faces = new Map();

class Face {
  #marks = html("span", { class: "marks" });
  #drawMarks = region(this.#marks);
  element = html("span", { class: "caller" }, this.#marks);

  /** @param {number} id */
  constructor(id) {
    this.element.dataset.person = `${id}`;
  }

  /** @param {Talk} talk @param {Call} call @param {Player} player */
  draw(talk, call, player) {
    const { video, problem } = pictureOf(talk, call, player);
    const shown = this.element.querySelector("video");
    if (shown !== video) {
      shown?.remove();
      if (video) this.element.prepend(video);
    }
    // A browser pauses a video that has been out of the page.
    if (video?.paused && video.srcObject) video.play().catch(() => {});
    const mine = player.id === talk.me?.id;
    const report = mine ? call.report : player.call;
    const muted = report !== null && (!report.microphone || call.choices.volumes[player.id] === 0);
    this.element.classList.toggle("mine", mine);
    this.element.classList.toggle("speaking", call.isSpeaking(player.id));
    this.#drawMarks([muted, problem], () => [
      muted &&
        html("span", { class: "silent", role: "img", "aria-label": say("talk.muted") }, talkIcon("muted")),
      problem && html("span", { class: `mark ${problem}` }, say(`talk.mark.${problem}`)),
    ]);
  }
}

/**
 * @param {Talk} talk @param {Call} call @param {Player} player
 * @returns {{video: HTMLVideoElement | null, problem: string | false}}
 */
function pictureOf(talk, call, player) {
  const { me } = talk;
  if (player.id === me?.id)
    return { video: call.devices.tracks.video && call.devices.video, problem: call.huddle.on && "huddle" };
  const other = call.others.get(player.id);
  const inHuddle = isOn(player.call?.huddle);
  if (!other) return { video: null, problem: "absent" };
  if (!other.peer.connected)
    return { video: null, problem: other.peer.unreachable ? "unreachable" : "connecting" };
  if (inHuddle && !call.hears(player)) return { video: null, problem: "huddle" };
  const expected = me && talk.getsPictures(me) && player.seat !== null;
  if (expected && player.call?.camera)
    return { video: other.playback.video, problem: other.playback.frozen ? "frozen" : inHuddle && "huddle" };
  return { video: null, problem: inHuddle ? "huddle" : Boolean(expected) && anyCamera(call) && "no_picture" };
}

/** @param {Call} call */
const anyCamera = (call) =>
  call.report.camera || [...call.others.values()].some(({ player }) => player.call?.camera);

/** @param {Talk} talk @param {Call} call @param {Player} listed */
function faceOf(talk, call, listed) {
  const face = faces.get(listed.id) ?? new Face(listed.id);
  faces.set(listed.id, face);
  face.draw(talk, call, call.others.get(listed.id)?.player ?? listed);
  return face.element;
}

/** @param {Talk} talk @param {Call} call */
const callers = (talk, call) => talk.players.filter(({ id }) => id === talk.me?.id || call.others.has(id));

/** @param {Talk} talk @param {HTMLElement} row The panel's. */
export function drawCallers(talk, row) {
  const { call } = talk;
  if (!call) return row.firstChild && fill(row);
  const players = callers(talk, call);
  const elements = players.map((player) => faceOf(talk, call, player));
  const key = JSON.stringify(players.map(({ id, name, team }) => [id, name, team]));
  row.classList.toggle("pictures", anyCamera(call));
  if (row.dataset.callers === key && elements.every((element) => row.contains(element))) return;
  row.dataset.callers = key;
  const tiles = players.map(({ name, team }, i) =>
    html("div", {}, html("span", {}, nameTile(name, team ?? 0), elements[i]), html("bdi", {}, name)),
  );
  fill(row, tiles);
}

const corner = html("span", { class: "own-corner" });
const drawCorner = region(corner);

/** @param {Talk} talk During a hand. */
export function drawSeats(talk) {
  const { call, view, me } = talk;
  const bar = document.querySelector(".scene > .bar");
  /** @type {Set<Element>} */
  const placed = new Set();
  if (call && me && bar) {
    // Where pictures matter, someone who is not in the call is marked too.
    const players = talk.getsPictures(me) && anyCamera(call) ? talk.players : callers(talk, call);
    for (const player of players) {
      const seat = view.seats.findIndex((sitter) => sitter?.id === player.id);
      const figure = player !== me && document.querySelector(`.seat[data-seat="${seat}"] > .figure`);
      if (!figure) continue;
      const face = faceOf(talk, call, player);
      if (figure.nextElementSibling !== face) figure.after(face);
      placed.add(face);
    }
    const mine = faceOf(talk, call, me);
    if (corner.parentNode !== bar) bar.append(corner);
    drawCorner([call.speaks, isBlocked(call), corner.contains(mine)], () => [
      isBlocked(call) && unblockButton(call),
      html(
        "button",
        {
          class: "icon-button",
          "data-key": "mute",
          "aria-label": say("talk.mute"),
          "aria-pressed": !call.speaks,
          onclick: () => call.toggleMute(),
        },
        talkIcon("microphone"),
        mine,
      ),
    ]);
    placed.add(mine);
  } else corner.remove();
  for (const [id, { element }] of faces) {
    if (bar && !placed.has(element)) element.remove();
    if (!element.isConnected) faces.delete(id);
  }
}
