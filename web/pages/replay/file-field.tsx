// Opens a match record from a file.

import { useSignal } from "@preact/signals";
import { useId } from "../../kit/id.ts";
import { say } from "../../kit/words.ts";
import { openFile } from "./opened.ts";

export function FileField() {
  const [id, wrong] = [useId(), useSignal("")];
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    wrong.value = await openFile(file);
    if (!wrong.peek()) return;
    // So that the same file, once mended, can be chosen again.
    input.value = "";
    input.focus();
  }
  return (
    <div class="field">
      <label for={id}>{say("replay.open")}</label>
      <input
        id={id}
        type="file"
        accept=".json,application/json"
        aria-invalid={wrong.value !== ""}
        aria-describedby={`${id}-problem`}
        onChange={(event) => open(event.currentTarget)}
      />
      <p class="problem" id={`${id}-problem`} aria-live="polite">
        {wrong.value}
      </p>
    </div>
  );
}
