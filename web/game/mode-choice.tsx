// The choice of Classic, Quick or Spies, wherever a game starts.

import { useChange } from "../kit/controls.tsx";
import { Icon, type IconName } from "../kit/icon.tsx";
import { useId } from "../kit/id.ts";
import { say } from "../kit/words.ts";
import { MODES, type Mode } from "./modes.ts";
import { needsCharacters, preset } from "./rules.ts";

const ICONS: Record<Mode, IconName> = { classic: "cards", quick: "bolt", spies: "search" };

type Props = {
  value: Mode;
  onChange: (mode: Mode) => void;
  /** Whether characters make the signals, as Spies needs. */
  characters?: boolean;
  /** Whether a sentence under them says what the chosen one is. */
  explained?: boolean;
};

export function ModeChoice({ value, onChange, characters = true, explained }: Props) {
  const [name, change] = [useId(), useChange(onChange)];
  return (
    <fieldset class="choice modes">
      <legend class="unseen">{say("mode.label")}</legend>
      <div>
        {MODES.filter((mode) => characters || !needsCharacters(preset(mode))).map((mode) => (
          <label key={mode} title={say(`mode.${mode}.about`)}>
            <input type="radio" name={name} checked={mode === value} onChange={() => change(mode)} />
            <span>
              <Icon name={ICONS[mode]} />
              {say(`preset.${mode}`)}
            </span>
          </label>
        ))}
      </div>
      {explained && <p class="note centred">{say(`mode.${value}.about`)}</p>}
    </fieldset>
  );
}
