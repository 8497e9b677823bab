import { Portrait } from "../art/portrait.tsx";
import { absence, DealerChip, ShownCards, ShownTeam } from "../game/marks.tsx";
import { partnerOf, sitter, teamOf, type View } from "../game/view.ts";
import { Icon } from "../kit/icon.tsx";
import { Name, Naming } from "../kit/name.tsx";
import { say } from "../kit/words.ts";
import { Queue } from "./audience.tsx";
import { moodOf } from "./moment/outcome.ts";
import { whatCounts } from "./moment/result.ts";

function ShownSeat({ view, seat }: { view: View; seat: number }) {
  const { reveal, ending } = view;
  const player = sitter(view, seat);
  const cards = reveal?.held[seat] ?? [];
  const id = ending?.ids[seat] ?? player.id;
  const replaced = (reveal?.ids[seat] ?? id) !== id && reveal?.players[seat];
  const between = view.phase === "between";
  const status = absence(player) || (between && player.ready && say("seat.ready"));
  const mood = reveal || view.redeal || ending ? moodOf(view, seat) : undefined;
  return (
    <div class="shown-seat">
      <div class="row">
        {!view.real_faces && <Portrait character={player.character} team={teamOf(view, seat)} mood={mood} />}
        <div>
          <b class="who">
            {player.bot && <Icon name="bot" />}
            <Name>{ending?.players[seat] ?? player.name}</Name>
          </b>
          {replaced && (
            <small class="note">
              <Naming names={[replaced]}>{say("seat.in_for", { name: replaced })}</Naming>{" "}
            </small>
          )}
          {status && <small class="note">{status}</small>}
        </div>
        {between && seat === view.dealer && <DealerChip />}
      </div>
      {cards.length > 0 && <ShownCards cards={[...cards].sort()} />}
    </div>
  );
}

/** Each team with its score and players, and their cards if a hand has just been shown. */
export function TeamsPanel({ view }: { view: View }) {
  const mine = teamOf(view, view.you?.seat ?? 0);
  const teams = view.scores.map((_, i) => (mine + i) % view.scores.length);
  const counted = whatCounts(view);
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <section class="panel stack" role="group" aria-label={say("hand.scores")}>
      {teams.map((team) => (
        <ShownTeam
          key={team}
          view={counted}
          team={team}
          name={team === mine && view.you ? say("reveal.your_team") : say(`team.${team}`)}
          change={counted.changes[team]}
        >
          <div class="pair">
            <ShownSeat view={view} seat={team} />
            <ShownSeat view={view} seat={partnerOf(view, team)} />
          </div>
        </ShownTeam>
      ))}
      <Queue view={view} class="note" />
    </section>
  );
}
