// All that is loaded when someone joins the call.

export { Call } from "./call.js";
export { controls, controlsKey } from "./controls.js";
export { drawCallers, drawSeats } from "./faces.js";
