// Small things that this browser remembers. If it refuses to store, they last until the page closes.

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @param {"localStorage" | "sessionStorage"} [where] sessionStorage belongs to one tab.
 * @returns {T}
 */
export function recall(name, otherwise, where = "localStorage") {
  try {
    return (
      unstored.get(where + name) ?? JSON.parse(window[where].getItem(`kemps.${name}`) ?? "null") ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets.
 * @param {"localStorage" | "sessionStorage"} [where]
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(name, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(`kemps.${name}`);
    else window[where].setItem(`kemps.${name}`, JSON.stringify(value));
    unstored.delete(where + name);
    return true;
  } catch {
    unstored.set(where + name, value);
    return false;
  }
}

/** @param {string} name A channel to this browser's other tabs. Firefox gives none where storage is blocked. */
export function tabChannel(name) {
  try {
    return new BroadcastChannel(`kemps.${name}`);
  } catch {
    return null;
  }
}
