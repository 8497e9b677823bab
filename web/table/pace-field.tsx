import type { View } from "../game/view.ts";
import { Choice } from "../kit/controls.tsx";
import { remember } from "../kit/storage.ts";
import { say } from "../kit/words.ts";
import type { ScreenProps } from "./screen.ts";

const PACES: View["pace"][] = ["normal", "relaxed", "untimed"];

export const PaceField = ({ table, view }: ScreenProps) => (
  <Choice
    label={say("pace.label")}
    options={PACES.map((pace) => [pace, say(`pace.${pace}`)])}
    value={view.pace}
    onChange={(pace) => {
      remember("pace", pace);
      table.send({ do: "set_pace", pace });
    }}
  />
);
