// Typed text, and the form that takes it.

import { type Signal, useSignal } from "@preact/signals";
import type { FormHTMLAttributes, InputHTMLAttributes, RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useDraft } from "./drafts.ts";
import { useId } from "./id.ts";
import { Naming } from "./name.tsx";

export type Field = {
  text: Signal<string>;
  problem: Signal<string>;
  input: RefObject<HTMLInputElement>;
  /** Says beside the field what is wrong with it, and focuses it. */
  complain: (problem: string) => void;
};

/** @param draft A name under which the text outlasts a reload. */
export function useField(start = "", draft?: string): Field {
  const [text, problem, input] = [useDraft(draft, start), useSignal(""), useRef<HTMLInputElement>(null)];
  function complain(said: string) {
    problem.value = said;
    input.current?.focus();
  }
  return useMemo(() => ({ text, problem, input, complain }), []);
}

type Props = InputHTMLAttributes<HTMLInputElement> & {
  field: Field;
  label: string;
  /** The names that appear in its label. */
  names?: string[];
};

export function TextField({ field, label, names = [], children, ...rest }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>
        <Naming names={names}>{label}</Naming>
      </label>
      <input
        id={id}
        ref={field.input}
        value={field.text.value}
        aria-invalid={field.problem.value !== ""}
        aria-describedby={`${id}-problem`}
        {...rest}
        onInput={(event) => {
          [field.text.value, field.problem.value] = [event.currentTarget.value, ""];
          rest.onInput?.(event);
        }}
      />
      <p class="problem" id={`${id}-problem`} aria-live="polite">
        {field.problem.value}
      </p>
      {children}
    </div>
  );
}

type FormProps = Omit<FormHTMLAttributes<HTMLFormElement>, "onSubmit"> & { onSubmit: () => unknown };

/** Its button has `type="submit"`. */
export const Form = ({ onSubmit, ...rest }: FormProps) => (
  <form
    class="stack"
    {...rest}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  />
);
