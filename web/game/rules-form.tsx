// The preset and house rules, for a lobby, a party and the score keeper.

import type { Ref } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { Choice, Select, Switch } from "../kit/controls.tsx";
import { TextField, useField } from "../kit/form.tsx";
import { useId } from "../kit/id.ts";
import { say, tell, text } from "../kit/words.ts";
import { LONGEST_NAME, readName } from "./names.ts";
import {
  DATA,
  inForce,
  needsCharacters,
  OF_NEW_TABLES,
  only,
  preset,
  type Rules,
  type Setting,
  type SettingName,
  summary,
  WORD,
} from "./rules.ts";

const { highest_target, longest_word } = DATA.limits;

/** tests/web/game/test_rules_form.py checks that each setting is in a section. */
const SECTIONS: Record<"score" | "calls" | "cards", SettingName[]> = {
  score: ["scoring", "target", "word", "wrong_call", "floor"],
  calls: ["cut", "signal_first", "name_signal", "doubles", "decoys", "kemps_call", "cut_call"],
  cards: ["decks", "deck_size", "reshuffle", "no_dealt_threes"],
};

function readTarget(typed: string) {
  const points = Number(typed.normalize("NFKC"));
  return Number.isInteger(points) && points >= 1 && points <= highest_target ? points : null;
}

/** People spell the word out, too: K-E-M-P-S. */
const readWord = (typed: string) =>
  typed
    .replace(/[\s.-]/g, "")
    .toUpperCase()
    .normalize()
    .match(WORD)?.[0] ?? null;

/** For each kind of setting that is typed, what reads it, and what to say if that gives null. */
const TYPED = {
  target: { read: readTarget, problem: text("error.bad_target", { limit: highest_target }) },
  word: { read: readWord, problem: text("error.bad_word", { limit: longest_word }) },
  call: {
    read: (typed: string) => readName(typed) || null,
    problem: text("error.bad_call_words", { limit: LONGEST_NAME }),
  },
};

/** Takes what is half typed, or points at what is wrong with it. Returns whether all is well. */
export type RulesCheck = () => boolean;

type RowProps = {
  name: SettingName;
  setting: Setting;
  value: Rules[SettingName];
  onChange: (value: unknown) => void;
  checks: Set<RulesCheck>;
};

function TypedRow({ name, setting: { kind, suggestions }, value, onChange, checks }: RowProps) {
  const { read, problem } = TYPED[kind as keyof typeof TYPED];
  const [field, typing, list] = [useField(`${value}`), useRef(false), useId()];

  function take() {
    const taken = typing.current ? read(field.text.value) : value;
    if (taken === null) {
      field.problem.value = tell(problem);
      return false;
    }
    [typing.current, field.text.value] = [false, `${value}`];
    if (taken !== value) onChange(taken);
    return true;
  }

  function check() {
    if (take()) return true;
    field.input.current?.closest("details")?.setAttribute("open", "");
    field.input.current?.focus();
    return false;
  }

  useLayoutEffect(() => {
    if (!typing.current) field.text.value = `${value}`;
    checks.add(check);
    return () => checks.delete(check);
  });
  return (
    <TextField
      field={field}
      label={say(`rules.${name}`)}
      inputmode={kind === "target" ? "numeric" : undefined}
      list={suggestions && list}
      autocomplete="off"
      onInput={() => {
        typing.current = true;
      }}
      onChange={take}
    >
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </TextField>
  );
}

type Option = string | number;

function Row(props: RowProps) {
  const {
    name,
    setting: { kind, values = [] },
    value,
    onChange,
  } = props;
  const label = say(`rules.${name}`);
  if (kind === "switch")
    return (
      <Switch checked={value === values[1]} onChange={(on) => onChange(values[Number(on)])}>
        {label}
      </Switch>
    );
  if (kind !== "choice") return <TypedRow {...props} />;
  // tests/game/test_settings.py checks that each value has words.
  const options = values.map((one) => [one as Option, tell({ key: `rules.${name}.${one}` })] as const);
  return <Choice label={label} options={options} value={value as Option} onChange={onChange} />;
}

type Props = {
  rules: Rules;
  /** Called only with valid rules. */
  onChange: (rules: Rules) => void;
  /** Whether characters make the signals, as some settings need. */
  characters?: boolean;
  /** Whether letters are left out, as a party's standings need. */
  onlyPoints?: boolean;
  /** Whether the house rules are shown from the start. */
  unfolded?: boolean;
  check?: Ref<RulesCheck>;
};

export function RulesForm({ rules, onChange, characters, onlyPoints, unfolded, check }: Props) {
  const checks = useRef(new Set<RulesCheck>()).current;
  useImperativeHandle(check ?? null, () => () => [...checks].every((one) => one()), []);
  const presets = Object.keys(DATA.presets).filter(
    (name) =>
      (characters || !needsCharacters(preset(name))) && (!onlyPoints || preset(name).scoring === "points"),
  );
  const offered = inForce(rules).filter(
    ([name, setting]) => (characters || !setting.needs_characters) && !(onlyPoints && name === "scoring"),
  );

  const choosePreset = (name: string) => onChange({ ...preset(name), ...only(rules, OF_NEW_TABLES) });

  return (
    <div class="stack">
      <Select
        label={say("rules.preset")}
        options={presets.map((name) => [name, say(`preset.${name}`)])}
        value={rules.preset}
        onChange={choosePreset}
      />
      <p class="note">{summary(rules)}</p>
      <details open={unfolded}>
        <summary>{say("rules.house")}</summary>
        <div class="stack" key={rules.preset}>
          {Object.entries(SECTIONS).map(([section, names]) => (
            <section key={section} class="stack">
              <h3>{say(`rules.section.${section as keyof typeof SECTIONS}`)}</h3>
              {offered
                .filter(([name]) => names.includes(name))
                .map(([name, setting]) => (
                  <Row
                    key={name}
                    name={name}
                    setting={setting}
                    value={rules[name]}
                    onChange={(value) => onChange({ ...rules, [name]: value })}
                    checks={checks}
                  />
                ))}
            </section>
          ))}
        </div>
      </details>
    </div>
  );
}
