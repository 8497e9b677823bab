// Keeps keys from pressing what they were not meant for: the rest of a sentence whose field has gone,
// and an Enter that is held down. Such a key has its default prevented, and shortcuts must heed that.

/** Someone who has pressed no key for this long has stopped typing. */
const PAUSE_MS = 2000;
/** If a field disappears this soon after a press, that press removed it. */
const OWN_DOING_MS = 100;

const FIELDS =
  "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=submit])";

export const takesText = (target: unknown): target is Element =>
  target instanceof Element && target.matches(FIELDS);

let field: Element | null = null;
let pressedAt = -OWN_DOING_MS;
let typingUntil = 0;

/** Whether someone is still typing for a field that has disappeared. */
export const stillTyping = () => performance.now() < typingUntil;

function checkField() {
  if (!field || field.getClientRects().length > 0) return;
  field = null;
  if (performance.now() - pressedAt > OWN_DOING_MS) typingUntil = performance.now() + PAUSE_MS;
}

/** Whoever points, tabs or escapes is looking at the screen. */
function looked() {
  [pressedAt, typingUntil] = [performance.now(), 0];
}

function pressed(event: KeyboardEvent) {
  const { key, target, repeat, ctrlKey, metaKey } = event;
  if (key === "Tab" || key === "Escape") return looked();
  if (key === "Enter" && repeat && !(target instanceof HTMLTextAreaElement)) event.preventDefault();
  if (takesText(target)) {
    if (key === "Enter") pressedAt = performance.now();
  } else if (stillTyping() && !ctrlKey && !metaKey && !/^F\d/.test(key)) {
    typingUntil = performance.now() + PAUSE_MS;
    event.preventDefault();
  } else if (key === "Enter" || key === " ") {
    pressedAt = performance.now();
  }
}

export function guardTyping() {
  addEventListener("keydown", pressed, true);
  // Space presses a button as it comes up.
  addEventListener("keyup", (event) => event.key === " " && stillTyping() && event.preventDefault(), true);
  // Not `click`, which a key can make too.
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, looked, true);
  addEventListener("focusin", ({ target }) => {
    checkField();
    field = takesText(target) ? target : null;
  });
  new MutationObserver(checkField).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "hidden"],
  });
}
