// Labelled form controls.

import { html } from "./dom.js";
import { keepDrafts } from "./drafts.js";

// Here, because every form is made with this module.
keepDrafts();

let fields = 0;

/**
 * A control with its label, and room beside it for a message.
 * @param {string} label
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
export function field(label, control) {
  control.id = `field-${++fields}`;
  control.setAttribute("aria-describedby", `${control.id}-problem`);
  control.addEventListener("input", () => complain(control, ""));
  return html(
    "div",
    { class: "field" },
    html("label", { for: control.id }, label),
    control,
    html("p", { class: "problem", id: `${control.id}-problem`, "aria-live": "polite" }),
  );
}

/**
 * Shows a message beside a control made with `field`. An empty one clears it.
 * @param {HTMLElement} control
 * @param {string} problem
 */
export function complain(control, problem) {
  control.setAttribute("aria-invalid", `${problem !== ""}`);
  control.parentElement?.querySelector(".problem")?.replaceChildren(problem);
}

/**
 * @template {string} V
 * @param {[value: V, label: string][]} options
 * @param {V} chosen
 * @param {(value: V) => void} change
 * @param {import("./dom.js").Props} [props]
 */
export function select(options, chosen, change, props = {}) {
  return html(
    "select",
    { ...props, onchange: (event) => change(event.target.value) },
    options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * A row of options of which one is chosen.
 * @template {string | number} V
 * @param {string} label
 * @param {[value: V, label: string][]} options
 * @param {V} chosen
 * @param {(value: V) => void} change
 */
export function choice(label, options, chosen, change) {
  const name = `field-${++fields}`;
  /** @param {[V, string]} option */
  const radio = ([value, words]) =>
    html(
      "label",
      {},
      html("input", {
        type: "radio",
        name,
        checked: value === chosen,
        "data-key": `${label}-${value}`,
        onchange: () => change(value),
      }),
      html("span", {}, words),
    );
  return html(
    "fieldset",
    { class: "choice" },
    html("legend", {}, label),
    html("div", {}, options.map(radio)),
  );
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 */
export function toggle(label, on, change) {
  const box = html("input", {
    type: "checkbox",
    checked: on,
    "data-key": label,
    onchange: (event) => change(event.target.checked),
  });
  return html("label", { class: "toggle" }, html("span", {}, label), box);
}
