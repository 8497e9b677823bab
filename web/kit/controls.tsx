// Controls that show a value. Each shows the value that it is given, even if a change was refused.

import type { ComponentChildren, Ref } from "preact";
import { useReducer } from "preact/hooks";
import { useId } from "./id.ts";

type Option<V> = readonly [value: V, label: string];
type Chooses<V> = {
  label: string;
  options: readonly Option<V>[];
  value: V;
  onChange: (value: V) => void;
  disabled?: boolean;
};

/** A browser changes a control before `onChange` runs. Drawing it again undoes a refused change. */
export function useChange<V>(onChange: (value: V) => void) {
  const [, draw] = useReducer<object, void>(() => ({}), {});
  return (value: V) => {
    onChange(value);
    draw();
  };
}

type SwitchProps = {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ComponentChildren;
};

export function Switch({ checked, onChange, disabled, children }: SwitchProps) {
  const change = useChange(onChange);
  return (
    <label class="toggle">
      <span>{children}</span>
      <input
        type="checkbox"
        // biome-ignore lint/a11y/useAriaPropsForRole: a checkbox tells its own state
        role="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A row of options, of which one is chosen. */
export function Choice<V extends string | number>({ label, options, value, onChange, disabled }: Chooses<V>) {
  const [name, change] = [useId(), useChange(onChange)];
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>{label}</legend>
      <div>
        {options.map(([option, words]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => change(option)} />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

type ListProps = {
  /** Only a screen reader gets its label. */
  bare?: boolean;
  /** Its options are never translated. */
  names?: boolean;
  /** Said beside it. Give "" while there is none, so that a screen reader tells of one that comes. */
  problem?: string;
  element?: Ref<HTMLSelectElement>;
};

/** A drop-down list. */
export function Select<V extends string | number>(props: Chooses<V> & ListProps) {
  const { label, options, value, onChange, disabled, bare, names, problem, element } = props;
  const [id, change] = [useId(), useChange(onChange)];
  const list = (
    <select
      id={id}
      ref={element}
      aria-label={bare ? label : undefined}
      aria-invalid={problem ? true : undefined}
      aria-describedby={problem ? `${id}-problem` : undefined}
      translate={names ? false : undefined}
      value={value}
      disabled={disabled}
      onChange={(event) => change(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </select>
  );
  if (bare) return list;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {list}
      {problem !== undefined && (
        <p class="problem" id={`${id}-problem`} aria-live="polite">
          {problem}
        </p>
      )}
    </div>
  );
}
