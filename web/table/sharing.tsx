// The buttons by which the owner of the computer lets friends in, and the sheet that explains them.

import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../kit/button.tsx";
import { copyFrom } from "../kit/share.tsx";
import { openSheet } from "../kit/sheet.tsx";
import { toast } from "../kit/toast.tsx";
import { say } from "../kit/words.ts";
import {
  type Sharing as State,
  type Status,
  sharing,
  switchWay,
  type Way,
  watchSharing,
} from "../net/sharing.ts";

/** A quick tunnel carries 200 requests at once, and a guest with voice holds three. This leaves time to act. */
const CROWD = 50;
const WAYS = ["lan", "tunnel"] as const;

const isOn = ({ state }: Status) => ["missing", "opening", "open", "no_network"].includes(state);

/** The way that this page has switched on, until it is known how that went. */
let awaited: Way | null = null;
let sheetShown = false;

function press(way: Way, on: boolean) {
  awaited = on ? way : null;
  switchWay(way, on);
}

effect(() => {
  const now = sharing.value;
  const state = awaited && now?.[awaited].state;
  if (state === "missing" || state === "failed" || state === "no_network") showDetails(awaited);
  if (state !== "opening" && state !== "missing") awaited = null;
});

let wasDead = false;
effect(() => {
  const dead = sharing.value?.tunnel.state === "dead";
  // No sheet: it could cover a hand in play.
  if (dead && !wasDead) toast(say("sharing.tunnel.dead"));
  wasDead = dead;
});

const WayButton = ({ way, status }: { way: Way; status: Status }) => (
  <Button
    look={`small lets-in ${status.state}`}
    aria-pressed={isOn(status)}
    once
    onClick={() => press(way, !isOn(status))}
  >
    {say(`sharing.${way}`)}
  </Button>
);

function InstallLine({ line }: { line: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = () => toast(say(copyFrom(field.current) ? "sharing.copied" : "sharing.copy_by_hand"));
  return (
    <>
      <textarea
        ref={field}
        class="install-line"
        readOnly
        rows={Math.ceil(line.length / 30)}
        value={line}
        translate={false}
        aria-label={say("sharing.command")}
      />
      <Button look="small gold" onClick={copy}>
        {say("sharing.copy")}
      </Button>
    </>
  );
}

function LanNews({ now }: { now: State }) {
  const { state } = now.lan;
  if (state === "no_network" || state === "failed")
    return <p class="sharing-warning">{say(`sharing.lan.${state}`)}</p>;
  if (state === "closing") return <p>{say("sharing.closing")}</p>;
  return state === "open" ? <p class="note">{say("sharing.lan.help")}</p> : null;
}

function TunnelNews({ state, detail }: Status) {
  if (state === "missing")
    return (
      <>
        <p>{say("sharing.tunnel.missing")}</p>
        <InstallLine line={detail} />
      </>
    );
  if (state === "failed" || state === "dead")
    return (
      <>
        <p class="sharing-warning">{say(`sharing.tunnel.${state}`)}</p>
        {detail && <code translate={false}>{detail}</code>}
        <Button look="small gold" once onClick={() => press("tunnel", true)}>
          {say("sharing.new_link")}
        </Button>
      </>
    );
  if (state === "opening") return <p>{say("sharing.note.opening")}</p>;
  return state === "closing" ? <p>{say("sharing.closing")}</p> : null;
}

const Details = ({ now, ways }: { now: State; ways: readonly Way[] }) => (
  <>
    {ways.map((way) => (
      <section key={way} class="stack sharing-details">
        <WayButton way={way} status={now[way]} />
        <div class="stack" aria-live="polite">
          {way === "lan" ? <LanNews now={now} /> : <TunnelNews {...now.tunnel} />}
        </div>
        <p class="note">{say(`sharing.${way}.about`)}</p>
      </section>
    ))}
  </>
);

/** With `until`, it shows only that way, and closes once that way is open. */
function showDetails(until: Way | null) {
  if (sheetShown) return;
  sheetShown = true;
  openSheet(
    say("sharing.title"),
    () => sharing.value && <Details now={sharing.value} ways={until ? [until] : WAYS} />,
    {
      lasting: true,
      when: () => Boolean(sharing.value) && !(until && sharing.value?.[until].state === "open"),
      onClose: () => {
        sheetShown = false;
      },
    },
  );
}

function headline({ lan, tunnel }: State) {
  if (tunnel.state === "dead" || tunnel.state === "missing" || tunnel.state === "opening")
    return tunnel.state;
  if (tunnel.state === "open") return "tunnel";
  if (lan.state === "open") return "lan";
  if (lan.state === "no_network") return "no_network";
  return lan.state === "closing" || tunnel.state === "closing" ? "closing" : null;
}

/** Says that others can come in, for as long as they can, and leads to the details or a new link. */
export function SharingNote() {
  useLayoutEffect(watchSharing, []);
  const news = sharing.value && headline(sharing.value);
  const act = () => (news === "dead" ? press("tunnel", true) : showDetails(null));
  return news ? (
    <Button look={`link sharing-note ${news}`} onClick={act}>
      {say(`sharing.note.${news}`)}
    </Button>
  ) : null;
}

/** Warns the organiser of a party of so many people before it outgrows a tunnel. */
export const CrowdWarning = ({ people }: { people: number }) =>
  people >= CROWD && sharing.value?.tunnel.state === "open" ? (
    <p class="sharing-warning" role="alert">
      {say("sharing.crowd")}
    </p>
  ) : null;

/** Nothing, for anyone but the owner. */
export function Sharing() {
  useLayoutEffect(watchSharing, []);
  const now = sharing.value;
  if (!now) return null;
  return (
    <div class="sharing">
      {WAYS.map((way) => (
        <WayButton key={way} way={way} status={now[way]} />
      ))}
      <div aria-live="polite">
        <SharingNote />
      </div>
    </div>
  );
}
