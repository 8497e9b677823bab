import { icon } from "../art/icons.js";
import { openDialog } from "../kit/dialog.js";
import { html } from "../kit/dom.js";
import { shareRow } from "../kit/share.js";
import { address } from "../kit/site.js";
import { say } from "../kit/words.js";
import { askInvitation, linkPanel } from "../table/invitation.js";
import { recordLink } from "../table/records.js";

/**
 * Offers a link and the record. A server that others cannot reach has a link for this computer only.
 * @param {string} code @param {string} match Both ready for a URL.
 */
export async function showShare(code, match) {
  const fragment = `#replay=${match}`;
  const page = address(`t/${code}${fragment}`);
  const { url, why } = await askInvitation(`t/${code}`, fragment);
  const about = html("p", {}, say(url || why ? "replay.share.about" : "replay.share.local"));
  openDialog(
    say("replay.share"),
    url ? linkPanel(`t/${code}`, [about], fragment) : [about, shareRow(page, say("invite.link"))],
    html("a", { class: "button", ...recordLink(code, match) }, icon("download"), say("ending.download")),
  );
}
