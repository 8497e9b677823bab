// Which of two entries under one key is kept. Each rule is a total order, so files merge alike in any order.

/** @typedef {import("./database.js").Stores} Stores */

/** @type {{[Name in keyof Stores]: (entry: Stores[Name]) => number[]}} The lower rank is kept. */
const RANKS = {
  // Of two players who share a browser, the one who came to the table first has the lower id.
  matches: ({ me, left, tally, at }) => [me, +left, +!tally, at],
  unfinished: ({ summary, called }) => [summary.me, -summary.at, +called],
  dailies: ({ at, over, guesses }) => [at, +!over, -guesses.length],
  records: () => [],
  due: () => [],
};

/** @param {unknown} entry The same text whatever the order of its keys. */
const spelled = (entry) =>
  JSON.stringify(entry, (_, value) => (value?.constructor === Object ? Object.entries(value).sort() : value));

/**
 * @template {keyof Stores} Name
 * @param {Name} store @param {Stores[Name]} fresh @param {Stores[Name] | undefined} old
 */
export function replaces(store, fresh, old) {
  if (old === undefined) return true;
  // A match has one record, so a second can only be a copy.
  if (store === "records") return false;
  const [ours, theirs] = [fresh, old].map(RANKS[store]);
  const at = ours.findIndex((rank, i) => rank !== theirs[i]);
  return at < 0 ? spelled(fresh) < spelled(old) : ours[at] < theirs[at];
}
