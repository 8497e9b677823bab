import { codeIn } from "../../game/addresses.ts";
import { address, HOME } from "../../kit/site.ts";
import { browserTokens } from "../../net/tab.ts";

/** The page of the table or party that the lesson was opened from. */
export const cameFrom = ["t/", "p/"].some((folder) => document.referrer.startsWith(address(folder)))
  ? new URL(document.referrer)
  : null;

/** The props of a link out of the lesson, to where the learner came from. */
export const wayBack = {
  href: (cameFrom ?? HOME).href,
  // Their seat is in the tab behind, so close this one. If the browser refuses, the link is followed.
  onClick: () => cameFrom && browserTokens(codeIn(cameFrom)).length > 0 && close(),
};
