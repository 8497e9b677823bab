// What was typed in a page's forms outlasts a reload, such as a change of language, and a trip to another page.

import { recall, remember } from "./remembered.js";

/** @typedef {[type: string, value: string | null, checked: boolean]} Entered */

const controls = () =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("form input, form select")]);

/** @param {Entered[]} entered Entered again in order, since one control may change those after it. */
function enter(entered) {
  for (const [at, [type, value, checked]] of entered.entries()) {
    const control = controls()[at];
    if (control?.type !== type) return;
    if (type === "checkbox" || type === "radio") {
      if (control.checked !== checked && (checked || type === "checkbox")) control.click();
    } else if (value !== null && control.value !== value && type !== "file") {
      control.value = value;
      for (const event of ["input", "change"]) control.dispatchEvent(new Event(event, { bubbles: true }));
    }
  }
}

export function keepDrafts() {
  const name = `draft.${location.pathname}`;
  addEventListener("pagehide", () => {
    // A field that was left blank must not blank what the page has learned since, such as a name.
    const entered = controls().map(({ type, value, defaultValue, checked }) => [
      type,
      value === "" && defaultValue === "" ? null : value,
      checked,
    ]);
    remember(name, entered.length ? { hash: location.hash, entered } : null, "sessionStorage");
  });

  const draft = recall(
    name,
    /** @type {{hash: string, entered: Entered[]} | null} */ (null),
    "sessionStorage",
  );
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (draft?.hash !== location.hash || arrival?.type === "navigate") return;
  // A table's form comes only once the server has answered.
  const watch = new MutationObserver(() => {
    if (!controls().length) return;
    watch.disconnect();
    if (draft.hash === location.hash) enter(draft.entered);
  });
  watch.observe(document.body, { childList: true, subtree: true });
}
