// What someone with no seat is told and offered.

import { isHost, isOpenSeat, type View } from "../game/view.ts";
import { Button } from "../kit/button.tsx";
import { Naming } from "../kit/name.tsx";
import { listed, say } from "../kit/words.ts";
import type { ScreenProps } from "./screen.ts";

function prospects({ me, waiting, seats, real_faces, phase }: View) {
  const place = waiting.indexOf(me?.name ?? "") + 1;
  if (me?.standing === "sitting_out") return say("watch.sitting_out");
  if (me?.standing !== "waiting") return say("watch.locked");
  if (place <= seats.filter(isOpenSeat).length) return say("watch.after_hand");
  if (place > 1) return say("watch.queued", { place });
  return say(
    real_faces && phase !== "lobby" && phase !== "over" ? "watch.sitting_out" : "watch.queued_first",
  );
}

/** Who waits for a seat, in order. */
export const Queue = ({ view: { waiting }, class: look }: { view: View; class?: string }) =>
  waiting.length > 0 ? (
    <p class={look}>
      <Naming names={waiting}>{say("watch.next", { names: listed(waiting) })}</Naming>
    </p>
  ) : null;

/** A button to sit down, or else a line on when there will be a seat. `look` is the button's. */
export function AudienceOffer({ view, takeSeat, look = "gold big" }: ScreenProps & { look?: string }) {
  if (view.you || view.me?.standing === "board" || (view.party && !view.awaiting_seat)) return null;
  if (view.awaiting_seat || (view.locked && !isHost(view)))
    return (
      <p class="lead centred" role="status">
        {prospects(view)}
      </p>
    );
  return (
    <Button look={look} onClick={takeSeat}>
      {say("watch.sit")}
    </Button>
  );
}
