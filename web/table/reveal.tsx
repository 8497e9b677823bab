// The last hand in detail: its verdict, everyone's cards, and what this player alone is told.

import type { ComponentChildren } from "preact";
import { prefers } from "../game/preferences.ts";
import { spoken, unbroken } from "../game/rules.ts";
import type { View } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Naming } from "../kit/name.tsx";
import { openSheet } from "../kit/sheet.tsx";
import { say, tell } from "../kit/words.ts";
import { DecidingCards } from "./moment/deciding-cards.tsx";
import { notesToShow } from "./moment/notes.ts";
import { bannerOf, type Reveal } from "./moment/outcome.ts";
import { placed } from "./scene/layout.ts";
import { useScene } from "./scene/scene.ts";
import type { ScreenProps } from "./screen.ts";
import { TeamsPanel } from "./teams.tsx";

const ROOM_FOR_TWO_LINES = 170;

type Props = { view: View };

const Redeal = () => (
  <section class="verdict">
    <h2>{say("reveal.redeal")}</h2>
    <p>{say("reveal.redeal.about")}</p>
  </section>
);

function Verdict({ view }: Props) {
  if (!view.reveal) return null;
  const { call, late, verdict, guesses, players } = view.reveal;
  const banner = bannerOf(view);
  return (
    <section class={`verdict ${banner}`}>
      <h2 class="row">
        {banner === "won" && <Icon name="check" />}
        {banner === "lost" && <Icon name="close" />}
        {say(`reveal.${banner}`)}
      </h2>
      <DecidingCards view={view} />
      {[verdict, ...guesses.map((guess) => guess.verdict)].map((said) => (
        <p>
          <Naming names={players}>{tell(said)}</Naming>
        </p>
      ))}
      {call &&
        late.map((other) => (
          <p class="late">
            <Naming names={players}>
              {say("reveal.late", {
                name: players[other.seat],
                call: unbroken(spoken(view.rules, other.do, other.double)),
                ms: Math.max(10, (other.ms ?? 0) - (call.ms ?? 0)),
              })}
            </Naming>
          </p>
        ))}
    </section>
  );
}

/** What stays on the felt after the showdown. Any `news` takes its last line. */
export function BriefVerdict({ view, reveal, news }: Props & { reveal: Reveal; news: ComponentChildren }) {
  const { call, right, players } = reveal;
  const banner = bannerOf(view);
  const why =
    call &&
    say(right ? "reveal.was_right" : "reveal.was_wrong", {
      name: players[call.seat],
      call: unbroken(spoken(view.rules, call.do, call.double)),
    });
  const outcome = <p class="status outcome">{say(`reveal.${banner}`)}</p>;
  const roomy = useScene().plan.rest.boxes.centre.h >= ROOM_FOR_TWO_LINES;
  return (
    <div class={`brief-verdict ${banner}`}>
      {roomy && outcome}
      {roomy || news || banner === "unharmed" ? (
        <p class="status">{news || (why && <Naming names={players}>{why}</Naming>)}</p>
      ) : (
        outcome
      )}
    </div>
  );
}

function PrivateNotes({ view }: Props) {
  const notes = notesToShow(view, prefers.hide_signal.value);
  if (notes.length === 0) return null;
  return (
    <section class="private-notes" aria-label={say("debrief.private")}>
      <h2 class="row note">
        <Icon name="hidden" />
        {say("debrief.private")}
      </h2>
      {notes.map((note) => (
        <p>
          <Naming names={view.reveal?.players ?? []}>{tell(note)}</Naming>
        </p>
      ))}
    </section>
  );
}

function Details({ view }: Props) {
  // A verdict tells what the hand did to a score, and an organiser's result replaces that score.
  const counts = !view.ending?.entered;
  return (
    <>
      {counts && (view.redeal ? <Redeal /> : <Verdict view={view} />)}
      <PrivateNotes view={view} />
      <TeamsPanel view={view} />
    </>
  );
}

/** In the left wing, after a hand. */
export function DetailsButton({ table, view }: ScreenProps) {
  const noted = notesToShow(view, prefers.hide_signal.value).length > 0;
  const title = say("between.after", { hand: view.played + Number(view.redeal) });
  return (
    <div class="wing" style={placed(useScene().plan.rest.boxes.left)}>
      <Button
        look={noted ? "small details noted" : "small details"}
        icon="eye"
        onClick={() => openSheet(title, () => <Details view={table.view.value} />)}
      >
        {say(view.redeal ? "reveal.again" : "reveal.details")}
      </Button>
    </div>
  );
}
