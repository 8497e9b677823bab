// A player's name, typed.

import { type Field, TextField, useField } from "../kit/form.tsx";
import { recall, remember } from "../kit/storage.ts";
import { say } from "../kit/words.ts";
import { LONGEST_NAME, readName } from "./names.ts";

/** This player's own name: as they last gave it, unless `typed` says otherwise. */
export const useOwnName = (typed = recall("name", "")) => useField(typed, "name");

/** Returns the name, or says beside the field what is wrong with it. */
export function checkName(field: Field) {
  const name = readName(field.text.value);
  if (!name)
    field.complain(say(name === null ? "error.name_too_long" : "error.name_empty", { limit: LONGEST_NAME }));
  return name || null;
}

/** As `checkName`, and remembers it as this player's own. */
export function takeOwnName(field: Field) {
  const name = checkName(field);
  if (name) remember("name", name);
  return name;
}

export const NameField = ({ field, label = say("home.name") }: { field: Field; label?: string }) => (
  <TextField field={field} label={label} autocomplete="nickname" enterkeyhint="go" />
);
