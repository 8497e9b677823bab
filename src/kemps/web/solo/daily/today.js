// Which puzzle is today's. Days go by the player's own calendar.

const DAY_MS = 86_400_000;
const FIRST = Date.parse("2026-01-01");

/** @param {number} days From today. @returns {Date} The start of that day. */
function dayFromNow(days) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days);
}

/** @param {Date} day */
const asText = (day) =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((n) => `${n}`.padStart(2, "0")).join("-");

/** As "YYYY-MM-DD". */
export const today = () => asText(dayFromNow(0));

export const yesterday = () => asText(dayFromNow(-1));

/** A day is not always 24 hours long. */
export const msUntilTomorrow = () => dayFromNow(1).getTime() - Date.now();

/** @param {string} date */
export const puzzleNumber = (date) => (Date.parse(date) - FIRST) / DAY_MS + 1;
