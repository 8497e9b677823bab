// A list of people, at a table or a party.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../kit/button.tsx";
import { type Field, TextField } from "../kit/form.tsx";
import { Icon } from "../kit/icon.tsx";
import { Name, Naming } from "../kit/name.tsx";

type SearchProps = { field: Field; label: string; needed: boolean };

/** Once it has been shown it stays, since someone may be about to type in it. `isFound` does the matching. */
export function PeopleSearch({ field, label, needed }: SearchProps) {
  if (!needed && !field.input.current) return null;
  return <TextField field={field} label={label} type="search" autocomplete="off" />;
}

type ListProps = {
  title?: ComponentChildren;
  /** What stands under the rows. */
  foot?: ComponentChildren;
  /** Rows, each with the person's id as its key. */
  children: ComponentChildren;
};

export function PeopleList({ title, foot, children }: ListProps) {
  // A browser drops the focus of a row that moves up or down.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (document.activeElement === document.body && focused instanceof HTMLElement)
      focused.focus({ preventScroll: true });
  });
  return (
    <section class="people-list">
      {title && <h3>{title}</h3>}
      <ul>{children}</ul>
      {foot}
    </section>
  );
}

type RowProps = {
  name: string;
  face?: ComponentChildren;
  /** Short facts, under the name. */
  marks: (string | false | null | undefined)[];
  /** The names that appear in `marks`. */
  names?: string[];
  /** Makes the person a button. */
  onOpen?: () => void;
  /** That button's name for a screen reader, if not all that it shows. */
  label?: string;
  /** Whether the children are shown, if that is what `onOpen` changes. */
  expanded?: boolean;
  /** A button beside the person. */
  action?: ComponentChildren;
  children?: ComponentChildren;
};

export function PersonRow(props: RowProps) {
  const { name, face, marks, names = [], onOpen, label, expanded, action, children } = props;
  const shown = (
    <>
      {face && <span class="face">{face}</span>}
      <span class="about">
        <b class="who">
          <Name>{name}</Name>
        </b>{" "}
        <small class="note">
          <Naming names={names}>{marks.filter(Boolean).join(" · ")}</Naming>
        </small>
      </span>
    </>
  );
  return (
    <li>
      <div class="row">
        {onOpen ? (
          <Button look="bare person" aria-label={label} aria-expanded={expanded} onClick={onOpen}>
            {shown}
            <Icon name="more" />
          </Button>
        ) : (
          <div class="person">{shown}</div>
        )}
        {action}
      </div>
      {expanded && children}
    </li>
  );
}
