// What stands for a winning team that has no characters. It fills a character's box.

import { CREAM, GOLD, group, line, Picture, shape } from "./pen.tsx";
import { BOX } from "./puppet.ts";
import { TEAMS } from "./teams.tsx";

const SHADE = "#e39b1b";
const HANDLES = "M-32 22C-66 14-58 60-24 60M32 22C66 14 58 60 24 60";

/** Where the team's mark lies on the cup: x, y and scale. */
export const MARK_AT = [0, 42, 1.9];

export const cup = () => [
  line(HANDLES, 11),
  line(HANDLES, 6, SHADE),
  shape("M-6 74h12q0 18 14 26h-40q14-8 14-26z", SHADE, 2.5),
  shape("M-35 12h70C37 58 22 80 0 80S-37 58-35 12z", GOLD, 2.5),
  shape("M-36 6h72a4.5 4.5 0 0 1 0 9h-72a4.5 4.5 0 0 1 0-9z", "#ffdb5e", 2.5),
  line("M-27 24q0 20 6 32", 3.5, CREAM),
  shape("M-26 99h52q5 0 6 6l2 15h-68l2-15q1-6 6-6z", "#7d4828", 2.5),
  line("M-14 110h28", 6, GOLD),
];

export const mark = (team: number) => shape(TEAMS[team].shape, TEAMS[team].colour, 1.3);

export function Trophy({ team }: { team: number }) {
  const [x, y, scale] = MARK_AT;
  return (
    <Picture class="trophy" viewBox={BOX}>
      {cup()}
      {group(`translate(${x} ${y}) scale(${scale})`, mark(team))}
    </Picture>
  );
}
