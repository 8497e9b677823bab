// The standings, for a spreadsheet.

import { downloadCsv } from "../../../kit/csv.ts";
import { say } from "../../../kit/words.ts";
import type { View } from "../view.ts";

const COLUMNS = ["rank", "name", "rounds", "points", "average", "lead", "podium", "alias"] as const;

export function downloadStandings({ standings, members, podium, settings }: View) {
  const columns = COLUMNS.slice(0, settings.made_up_names ? undefined : -1);
  const lines = standings.map(({ rank, id, name, rounds, points, lead }) => {
    const place = (podium ?? []).findIndex((step) => step.some((one) => one.id === id)) + 1;
    const typed = members.find((member) => member.id === id)?.name ?? name;
    const cells = [rank, typed, rounds, points, points / rounds, lead / rounds, place || "", name];
    return cells.slice(0, columns.length);
  });
  downloadCsv([columns.map((column) => say(`party.column.${column}`)), ...lines], "kemps-party", new Date());
}
