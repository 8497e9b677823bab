// The end of a hand, played out at the table: the cards turn over, the verdict falls, the point flies.

import { useLayoutEffect, useRef } from "preact/hooks";
import { CardBack, CardFace, cardName } from "../../art/cards.tsx";
import { sound } from "../../game/sounds.ts";
import { isFour, teamOf, type View } from "../../game/view.ts";
import { Naming } from "../../kit/name.tsx";
import { characters, say, tell } from "../../kit/words.ts";
import { lineAfterHand } from "../moment/lines.ts";
import { bannerOf, decidingSeats, type Reveal } from "../moment/outcome.ts";
import { Speech } from "../moment/speech.tsx";
import { DetailsButton } from "../reveal.tsx";
import type { ScreenProps } from "../screen.ts";
import { useShortcuts } from "../shortcuts.ts";
import { hasReached } from "./beats.ts";
import { type Box, centreOf } from "./boxes.ts";
import { boxOf } from "./flights.ts";
import { AtSeat } from "./layer.tsx";
import { placed } from "./layout.ts";
import { memo } from "./memo.tsx";
import { useScene } from "./scene.ts";

type Props = { view: View; reveal: Reveal };

const decidersOf = ({ view, reveal }: Props) => (reveal.call ? decidingSeats(view, reveal, reveal.call) : []);

const inOrder = (cards: string[]) => [...cards].sort().join(" ");

/** The player's own cards stay a group of buttons, as in the hand, but disabled. */
const Fan = memo(({ cards, own }: { cards: string; own: boolean }) => {
  const Card = own ? "button" : "span";
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: it has a label only as a group
    <div
      class={isFour(cards.split(" ")) ? "fan four" : "fan"}
      role={own ? "group" : undefined}
      aria-label={own ? say("hand.yours") : undefined}
      aria-hidden={!own}
    >
      {cards.split(" ").map((card) => (
        <Card class="turned" aria-label={own ? cardName(card) : undefined} disabled={own}>
          <span class="card">
            <CardBack />
          </span>
          <span class="card">
            <CardFace card={card} />
          </span>
        </Card>
      ))}
    </div>
  );
});

/** Each hand lies on its desk. The viewer's team then puts theirs away, to gesture. */
function Hands({ view, reveal }: Props) {
  const { troupe, busy } = useScene();
  const deciders = decidersOf({ view, reveal });
  return reveal.held.map((cards, seat) => {
    const staged = troupe.staging.value[seat];
    const ours = view.you !== null && teamOf(view, seat) === teamOf(view, view.you.seat);
    const away = !busy && (view.phase === "over" || ours || Boolean(staged?.at || staged?.pose));
    return (
      <AtSeat
        key={seat}
        seat={seat}
        class={`laid ${deciders.includes(seat) ? "deciding" : ""} ${away ? "away" : ""}`}
      >
        <Fan cards={inOrder(cards)} own={seat === view.you?.seat} />
      </AtSeat>
    );
  });
}

/** What the hand did to a team's score: a point, or the letters that it took. */
function gain({ rules, scores }: View, team: number, change: number) {
  if (rules.scoring === "letters" && change > 0)
    return characters(rules.word)
      .slice(scores[team] - change, scores[team])
      .join("");
  return change > 0 ? `+${change}` : `−${-change}`;
}

/** It appears with the verdict, and sends the points on their way. */
function Stamp({ view, reveal }: Props) {
  const { troupe } = useScene();
  const element = useRef<HTMLParagraphElement>(null);
  const banner = bannerOf(view);
  useLayoutEffect(() => {
    if (banner === "won") sound("cheer");
    if (banner === "lost") sound("groan");
    reveal.changes.forEach((change, team) => {
      const score = troupe.scores[team].current?.firstElementChild;
      if (change === 0 || !score) return;
      const good = (view.rules.scoring === "points") === change > 0;
      troupe.flights.scored(gain(view, team, change), good, boxOf(element.current as Element), boxOf(score));
    });
  }, []);
  return (
    <p ref={element} class={`stamp ${banner}`}>
      {say(`reveal.${banner}`)}
    </p>
  );
}

/** Lies over the whole table. When it goes, it gives the focus back to the layer. */
function Skip() {
  const { skip } = useScene().troupe;
  const element = useRef<HTMLButtonElement>(null);
  useShortcuts({ escape: skip });
  useLayoutEffect(() => {
    const button = element.current;
    return () => {
      if (document.activeElement === button) document.querySelector<HTMLElement>(".layer")?.focus();
    };
  }, []);
  return <button ref={element} type="button" class="skip" aria-label={say("reveal.skip")} onClick={skip} />;
}

/** The cards that settle the call come to the centre, from the seat that held them. */
function Exhibit({ view, reveal }: Props) {
  const { troupe, plan, places } = useScene();
  const { centre } = plan.rest.boxes;
  const deciders = decidersOf({ view, reveal });
  useLayoutEffect(() => sound("swap"), []);
  const judged = hasReached(troupe.beats.now.value, "verdict");
  const why = judged && deciders.length === 1 && reveal.verdict.params?.why;
  function from(seat: number) {
    const [there, here] = [centreOf(places[seat] as Box), centreOf(centre)];
    return { "--from": `${there.x - here.x}px ${there.y - here.y}px` };
  }
  return (
    <div class="exhibit" style={placed(centre)} data-hands={deciders.length} aria-hidden="true">
      <div class="ruling">{judged && <Stamp view={view} reveal={reveal} />}</div>
      <div class="evidence">
        {deciders.map((seat) => (
          <figure key={seat} style={from(seat)}>
            <Fan cards={inOrder(reveal.held[seat])} own={false} />
            <figcaption>
              <Naming names={reveal.players}>
                {typeof why === "object" ? tell(why) : reveal.players[seat]}
              </Naming>
            </figcaption>
          </figure>
        ))}
      </div>
    </div>
  );
}

function Aside({ view }: { view: View }) {
  const { troupe, plan, places } = useScene();
  const beat = troupe.beats.now.value;
  const line = !view.ending && hasReached(beat, "scored") && beat !== "over" && lineAfterHand(view);
  if (!line) return null;
  const high = centreOf(places[line.seat] as Box).y < plan.height / 2;
  return (
    <AtSeat seat={line.seat} class={high ? "saying high" : "saying"}>
      <Speech view={view} line={line} />
    </AtSeat>
  );
}

/** What a screen reader hears. */
function Told({ view }: { view: View }) {
  if (view.redeal) return `${say("reveal.redeal")}. ${say("reveal.redeal.about")}`;
  const { players, verdict } = view.reveal as Reveal;
  return <Naming names={players}>{`${say(`reveal.${bannerOf(view)}`)}. ${tell(verdict)}`}</Naming>;
}

export function Showdown(props: ScreenProps) {
  const { view } = props;
  const { busy } = useScene();
  const resting = view.phase === "between" || view.phase === "over";
  // A verdict tells what the hand did to a score, and an organiser's result replaces that score.
  const judged = resting && (view.reveal !== null || view.redeal) && !view.ending?.entered;
  const reveal = resting && !view.redeal && view.reveal;
  return (
    <div class={busy ? "showdown busy" : "showdown"}>
      {reveal && <Hands view={view} reveal={reveal} />}
      {busy && <Skip />}
      {reveal && busy && <Exhibit view={view} reveal={reveal} />}
      {reveal && <Aside view={view} />}
      {resting && (view.reveal || view.redeal) && <DetailsButton {...props} />}
      <p class="unseen told" role="status">
        {judged && <Told view={view} />}
      </p>
    </div>
  );
}
