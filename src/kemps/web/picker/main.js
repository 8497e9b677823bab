// The signal picker: which screen an address shows.

import { address } from "../kit/site.js";
import { ifReadable, unpack } from "../tools/formats.js";
import { goOnTo, startTool } from "../tools/route.js";
import { sameTeams, TEAMS_LINK } from "../tools/teams.js";
import { showDraw } from "./draw-screen.js";
import { SECRET, savedDraw } from "./format.js";
import { showSetup } from "./setup-screen.js";
import { showTeam } from "./team-screen.js";

/**
 * `#teams=` comes with a sheet's teams, as `#drawn=` and `#new=` may.
 * @param {string} place @param {string} value
 */
function show(place, value) {
  if (place === "team") return showTeam(unpack(SECRET, value));
  const from = value ? unpack(TEAMS_LINK, value) : null;
  const sheet = from ? address(`keeper/#sheet=${from.sheet}`) : undefined;
  const old = savedDraw();
  const facingTeams = place === "teams" && !sameTeams(from?.teams ?? [], old?.teams ?? []);
  if (old && place !== "new" && !facingTeams) {
    return showDraw(old, { sheet, again: () => location.assign(`#new=${value}`) });
  }
  const back = old && place === "new" ? `#drawn=${value}` : sheet;
  return showSetup({ old, teams: from?.teams, back }, () => goOnTo(`drawn=${value}`));
}

/** @param {string} problem */
function showProblem(problem) {
  const old = ifReadable(savedDraw);
  showSetup({ old, problem, back: old ? "#drawn=" : undefined }, () => goOnTo("drawn="));
}

startTool(show, showProblem);
