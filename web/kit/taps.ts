// Keeps a touch from pressing a control that has only just come under the finger.
//
// After each change to the page, its controls are compared with those before. An unseen shield then
// takes any touch, for a moment, where the wrong control would get it:
// - on the spot of the last tap, if what was tapped is no longer there: a double tap;
// - wherever one control has taken another's place through no act of the user's: a late touch.
// A control that stays, or is drawn again the same, gets no shield, and nor does the keyboard.

import { recall, remember, tabShelf } from "./storage.ts";

/** As Android counts a double tap. */
const DOUBLE_TAP_MS = 300;
/** A flurry of taps counts as one for this long. Someone who goes on tapping means it. */
const FLURRY_MS = 600;
/** Time to see that the screen has changed, and to stop a finger that is on its way. */
const LATE_TOUCH_MS = 500;
/** How far apart the two touches of a double tap may land, in pixels. */
const WANDER = 24;
/** A control that has moved by less is still in its place. */
const NUDGE = 8;

const CONTROLS = "button, a[href], input, select, textarea, summary, label";
/** Controls that stay, but that nobody means to press twice running. */
const ONCE = "[data-once], a[target=_blank], a[download]";
const USERS_ACTS = ["pointerdown", "pointerup", "click", "keydown", "keyup", "input", "change", "hashchange"];

type Box = { left: number; top: number; right: number; bottom: number };
type Control = { element: Element; name: string; box: Box };
type Tap = { x: number; y: number; control?: Control; liftedAt?: number; spent?: boolean; shield?: Element };

let shown: Control[] = [];
/** From a finger's landing until a second tap is no longer a double. */
let tap: Tap | null = null;
let tapTimer = 0;
let userIsActing = false;

/** While a dialog is open, nothing outside it can be touched. */
const topLayer = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

function overlap(one: Box, other: Box) {
  const [left, right] = [Math.max(one.left, other.left), Math.min(one.right, other.right)];
  const [top, bottom] = [Math.max(one.top, other.top), Math.min(one.bottom, other.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

const around = ({ x, y }: { x: number; y: number }, by: number) => ({
  left: x - by,
  top: y - by,
  right: x + by,
  bottom: y + by,
});

function controlsInView(): Control[] {
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return [...topLayer().querySelectorAll(CONTROLS)].flatMap((element) => {
    // Measuring a row that the browser has put off laying out would lay it out.
    // eslint-disable-next-line -- a browser without it puts no layout off either
    if (element.checkVisibility?.({ contentVisibilityAuto: true }) === false) return [];
    const box = element.getBoundingClientRect();
    if (!overlap(box, view)) return [];
    const label = element.getAttribute("aria-label") ?? element.textContent;
    return [{ element, name: `${element.tagName} ${label}`, box }];
  });
}

/** The same element, or one that has been made again. Two that merely say the same are two. */
const same = (one: Control, other: Control) =>
  one.element === other.element ||
  (one.name === other.name && !(one.element.isConnected && other.element.isConnected));

const unmoved = (one: Control, other: Control) =>
  same(one, other) && Math.hypot(one.box.left - other.box.left, one.box.top - other.box.top) < NUDGE;

/** Whether a touch on this part would reach the control. A fixed bar may cover it. */
const isExposed = ({ element }: Control, part: Box | null) =>
  part !== null &&
  document
    .elementsFromPoint((part.left + part.right) / 2, (part.top + part.bottom) / 2)
    .find((hit) => hit.className !== "shield")
    ?.closest(CONTROLS) === element;

function raiseShield({ left, top, right, bottom }: Box, ms: number) {
  const shield = document.createElement("div");
  shield.className = "shield";
  shield.style.cssText = `position:fixed;z-index:1000;touch-action:manipulation;left:${left}px;top:${top}px;width:${right - left}px;height:${bottom - top}px`;
  // Or a finger that lifts once the shield has gone would click what lay under it.
  shield.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  setTimeout(() => shield.remove(), ms);
  return topLayer().appendChild(shield);
}

function stopDoubleTap(last: Tap, arrivals: Control[]) {
  const { control, spent, shield } = last;
  if (shield?.parentNode === topLayer()) return;
  const gone = control && !shown.some((other) => same(other, control));
  const covered = arrivals.some(
    (other) =>
      !(control && same(other, control)) && isExposed(other, overlap(other.box, around(last, NUDGE))),
  );
  if (spent || gone || covered) last.shield = raiseShield(around(last, WANDER), DOUBLE_TAP_MS);
}

function stopLateTouches(before: Control[], arrivals: Control[]) {
  const boxes = arrivals.flatMap((arrival) =>
    before.flatMap((old) => {
      const box = !same(old, arrival) && overlap(old.box, arrival.box);
      return box && isExposed(arrival, box) ? [box] : [];
    }),
  );
  for (const box of boxes) raiseShield(box, LATE_TOUCH_MS);
}

function look() {
  shown = controlsInView();
}

function changed() {
  const before = shown;
  look();
  const arrivals = shown.filter((control) => !before.some((old) => unmoved(old, control)));
  if (!userIsActing) stopLateTouches(before, arrivals);
  if (tap) stopDoubleTap(tap, arrivals);
}

function landed({ target, clientX: x, clientY: y }: PointerEvent) {
  if (!(target instanceof Element) || target.className === "shield") return;
  clearTimeout(tapTimer);
  tap?.shield?.remove();
  look();
  const touched = target.closest(CONTROLS);
  tap = { x, y, control: shown.find(({ element }) => element === touched) };
}

function lifted({ type, timeStamp }: Event) {
  if (!tap) return;
  tap.liftedAt ??= timeStamp;
  if (timeStamp - tap.liftedAt > FLURRY_MS) return;
  if (type === "click") tap.spent = tap.control?.element.matches(ONCE);
  if (tap.spent) stopDoubleTap(tap, []);
  clearTimeout(tapTimer);
  tapTimer = setTimeout(() => {
    tap = null;
  }, DOUBLE_TAP_MS);
}

function acting() {
  userIsActing = true;
  setTimeout(() => {
    userIsActing = false;
  });
}

/** A link can bring its page between the two touches of a double tap. */
function guardAcrossPages() {
  const last = recall("tap", { x: 0, y: 0, at: 0 }, tabShelf);
  if (Math.abs(Date.now() - last.at) < DOUBLE_TAP_MS) raiseShield(around(last, WANDER), DOUBLE_TAP_MS);
  addEventListener("pagehide", () => {
    if (tap) remember("tap", { x: tap.x, y: tap.y, at: Date.now() }, tabShelf);
  });
}

export function guardTaps() {
  const first = { capture: true, passive: true };
  addEventListener("pointerdown", landed, first);
  for (const type of ["pointerup", "pointercancel", "click"]) addEventListener(type, lifted, first);
  for (const type of USERS_ACTS) addEventListener(type, acting, first);
  for (const type of ["scroll", "resize", "animationend"]) addEventListener(type, look, first);
  new MutationObserver(changed).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "hidden"],
  });
  guardAcrossPages();
}
