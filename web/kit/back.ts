// This tab's entry in the browser's history, and a way for Back to close what lies over the page.
//
// `catchBack` adds an entry for each layer, for Back to use up. They are added as the layers open: Chrome
// skips one that is added in answer to Back. Taking one away again would race with any link that is
// followed next, so one that is no longer needed stays, and Back passes through it.

/** A page's entry and those added for its layers share a `pile`. The page's own has `depth` 0. */
type Position = { pile?: number; depth?: number };

let here: { state: Position | null; url: string } = { state: history.state, url: location.href };
let onBack = () => false;

function note() {
  here = { state: history.state, url: location.href };
}

/** Changes this entry's state, and perhaps its address. */
export function keepInHistory(change: object, url?: string) {
  history.replaceState({ ...history.state, ...change }, "", url);
  note();
}

/** Adds a step for Back, with no new page. */
export function addToHistory(change: object, url?: string) {
  history.pushState({ ...history.state, pile: undefined, depth: undefined, ...change }, "", url);
  note();
}

/** @param close Called at each Back. It returns whether there was a layer to close. */
export function catchBack(layers: number, close: () => boolean) {
  onBack = close;
  if (!history.state?.pile) keepInHistory({ pile: Date.now(), depth: 0 });
  const { pile, depth } = history.state;
  for (let next = depth + 1; next <= layers; next++) addToHistory({ pile, depth: next });
}

addEventListener("popstate", (event) => {
  const [left, { pile, depth = 0 }]: [typeof here, Position] = [here, event.state ?? {}];
  if (!pile || pile !== left.state?.pile || depth >= (left.state.depth ?? 0)) return note();
  // To the rest of the page, the entries of a pile are one.
  event.stopImmediatePropagation();
  history.replaceState({ ...left.state, depth }, "", left.url);
  note();
  if (!onBack()) history.back();
});
