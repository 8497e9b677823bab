// A finger on the table: a touch, and a drag.

import { boxOf, scaleOf } from "./flights.js";

/**
 * Acts the moment a finger lands, since the first to touch wins. A click that no finger began, from
 * a keyboard or a screen reader, acts too.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {() => void} act
 */
export function onTouch(element, act) {
  let touched = false;
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || element.matches(":disabled")) return;
    touched = true;
    act();
  });
  element.addEventListener("click", (event) => {
    if (!touched || event.detail === 0) act();
    touched = false;
  });
  return element;
}

const SLOP = 8;

/**
 * Lets the card in a slot be dragged onto one of the targets.
 * @param {HTMLElement} slot
 * @param {HTMLElement[]} targets
 * @param {(target: number) => void} dropped
 */
export function draggable(slot, targets, dropped) {
  /** @type {PointerEvent | null} */
  let start = null;

  /** @param {PointerEvent} event */
  const targetAt = ({ clientX, clientY }) =>
    targets
      .map(boxOf)
      .findIndex(({ x, y, w, h }) => clientX >= x && clientX <= x + w && clientY >= y && clientY <= y + h);

  /** @param {number} target */
  function highlight(target) {
    for (const [i, element] of targets.entries()) element.classList.toggle("target", i === target);
  }

  /** @param {string} offset */
  function shift(offset) {
    slot.classList.toggle("dragged", offset !== "");
    slot.style.setProperty("--drag", offset);
  }

  slot.addEventListener("pointerdown", (event) => {
    start = event;
    slot.setPointerCapture(event.pointerId);
  });
  slot.addEventListener("pointermove", (event) => {
    if (start?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(dx, dy) < SLOP && !slot.classList.contains("dragged")) return;
    const scale = scaleOf(slot);
    shift(`${dx / scale}px ${dy / scale}px`);
    highlight(targetAt(event));
  });
  slot.addEventListener("pointerup", (event) => {
    const target = start ? targetAt(event) : -1;
    if (target >= 0) dropped(target);
  });
  slot.addEventListener("lostpointercapture", () => {
    start = null;
    shift("");
    highlight(-1);
  });
}
