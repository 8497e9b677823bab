// The home page and a table's page. A new table opens in the home page's own document, with nothing to load.

import { codeIn } from "../../game/addresses.ts";
import { addToHistory } from "../../kit/back.ts";
import { showPage } from "../../kit/page.tsx";
import { closeSheets } from "../../kit/sheet.tsx";
import { HOME } from "../../kit/site.ts";
import { toast } from "../../kit/toast.tsx";
import { say } from "../../kit/words.ts";
import { Home } from "./home.tsx";
import { goToTable } from "./table.tsx";

// The service worker sends here those whom it cannot take to another page.
if (location.search === "?no-server") {
  history.replaceState(null, "", HOME);
  toast(say("home.no_server"));
}

const place = () => location.pathname + location.search;

let shown = place();
let hangUp: (() => void) | undefined;

function moveToTable(url: string) {
  // A browser would look for the icon again under the new address.
  for (const link of document.querySelectorAll("link"))
    if (link.rel === "icon") link.setAttribute("href", link.href);
  closeSheets();
  addToHistory({}, url);
  shown = place();
  hangUp = goToTable(codeIn(location));
}

// Back and Forward between home and a table load no page, so we reload to clear the last table away.
addEventListener("popstate", () => {
  if (place() === shown) return;
  // The new page may be slow to come, and the microphone must not wait for it.
  hangUp?.();
  closeSheets();
  showPage(null);
  location.reload();
});

if (location.pathname.startsWith(`${HOME.pathname}t/`)) hangUp = goToTable(codeIn(location));
else showPage(<Home moveToTable={moveToTable} />);
