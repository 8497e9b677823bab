// The cards that settled a hand, and what a bot said to it.

import { StillCard } from "../../art/cards.tsx";
import { isFour, type View } from "../../game/view.ts";
import { Name } from "../../kit/name.tsx";
import { lineAfterHand } from "./lines.ts";
import { decidingSeats } from "./outcome.ts";
import { Speech } from "./speech.tsx";

const ShownOff = ({ name, cards }: { name: string; cards: string[] }) => (
  <figure class={isFour(cards) ? "shown-off four" : "shown-off"}>
    <div>
      {[...cards].sort().map((card) => (
        <StillCard card={card} />
      ))}
    </div>
    <figcaption>
      <Name>{name}</Name>
    </figcaption>
  </figure>
);

export function DecidingCards({ view }: { view: View }) {
  const { reveal } = view;
  if (!reveal?.call) return null;
  const line = !view.ending && lineAfterHand(view);
  return (
    <div>
      <div class="baize">
        {decidingSeats(view, reveal, reveal.call).map((seat) => (
          <ShownOff key={seat} name={reveal.players[seat]} cards={reveal.held[seat]} />
        ))}
      </div>
      {line && <Speech view={view} line={line} />}
    </div>
  );
}
