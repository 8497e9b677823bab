// Controls for the table's settings that more than one screen shows.

import { field, select } from "../kit/fields.js";
import { remember } from "../kit/remembered.js";
import { say } from "../kit/words.js";

/** @type {import("./view.js").View["pace"][]} */
const PACES = ["normal", "relaxed", "untimed"];

/** @param {import("./view.js").View} view @param {import("./view.js").Send} send */
export const paceField = (view, send) =>
  field(
    say("pace.label"),
    select(
      PACES.map((pace) => [pace, say(`pace.${pace}`)]),
      view.pace,
      (pace) => {
        remember("pace", pace);
        send({ do: "set_pace", pace });
      },
      { "data-key": "pace" },
    ),
  );
