import { line, picture } from "../art/pen.js";

const MICROPHONE =
  "M10 2.5A2.5 2.5 0 0 0 7.5 5v4a2.5 2.5 0 0 0 5 0V5A2.5 2.5 0 0 0 10 2.5zM4.5 9.5a5.5 5.5 0 0 0 11 0M10 15v3";
const ICONS = {
  microphone: MICROPHONE,
  muted: `${MICROPHONE}M3 3l14 14`,
  camera: "M2 6h11v9H2zM13 9l5-3v9l-5-3",
  chat: "M3 4h14v10H9l-4 3v-3H3z",
  huddle: "M5 9h10v8H5zM7 9V6a3 3 0 0 1 6 0v3",
};

/** @param {keyof typeof ICONS} name */
export const talkIcon = (name) => picture("icon", "0 0 20 20", line(ICONS[name], 1.8, "currentColor"));
