// Sheets over the page. Each closes by its button, Escape, Back, or a tap outside.

import { computed, signal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "./back.ts";
import { Button, IconButton } from "./button.tsx";
import { stillness } from "./motion.ts";
import { Naming } from "./name.tsx";
import { Toasts } from "./toast.tsx";
import { say } from "./words.ts";

type Options = {
  /** It stays when the screen under it changes. */
  lasting?: boolean;
  /** It closes by itself once this is false, as when the person whom it is about has gone. */
  when?: () => boolean;
  onClose?: () => void;
  class?: string;
  /** The names that appear in its title. */
  names?: string[];
};
/** It is a component: it may use hooks, and is drawn again when a signal that it reads changes. */
type Content = (close: () => void) => ComponentChildren;
/** A function, for a sheet that asks one question after another. A screen reader starts again at each. */
type Title = string | (() => string);
type Entry = Options & { title: Title; content: Content; close: () => void };

const RISE = { duration: 160, easing: "ease-out" };

const stack = signal<Entry[]>([]);
export const sheetIsOpen = computed(() => stack.value.length > 0);

function back() {
  const top = stack.peek().at(-1);
  top?.close();
  return top !== undefined;
}

/** Returns a function that closes it. */
export function openSheet(title: Title, content: Content, options: Options = {}) {
  function close() {
    if (!stack.peek().includes(entry)) return;
    stack.value = stack.peek().filter((other) => other !== entry);
    options.onClose?.();
  }
  const entry = { ...options, title, content, close };
  stack.value = [...stack.peek(), entry];
  catchBack(stack.peek().length, back);
  return close;
}

export function closeSheets(which: "all" | "of the screen" = "all") {
  for (const { lasting, close } of stack.peek()) if (which === "all" || !lasting) close();
}

/**
 * Asks before something that cannot be taken back.
 * @param about What would be lost.
 */
export const confirmFirst = (
  question: string,
  yes: string,
  act: () => unknown,
  about?: string,
  options?: Options,
) =>
  openSheet(
    question,
    (close) => (
      <>
        {about && <p>{about}</p>}
        <Button look="red" onClick={closeThen(close, act)}>
          {yes}
        </Button>
        <Button onClick={close}>{say("dialog.cancel")}</Button>
      </>
    ),
    options,
  );

const onTop = signal<ComponentChildren>(null);

/** For a strip that no sheet may cover. Returns a function that removes it. */
export function showOnTop(strip: ComponentChildren) {
  onTop.value = strip;
  return () => {
    if (onTop.peek() === strip) onTop.value = null;
  };
}

const Topmost = () => (
  <>
    {onTop.value}
    <Toasts />
  </>
);

const Inside = ({ entry }: { entry: Entry }) =>
  entry.when?.() === false ? null : entry.content(entry.close);

function Sheet({ entry, top }: { entry: Entry; top: boolean }) {
  const [element, pressedOutside] = [useRef<HTMLDialogElement>(null), useRef(false)];
  useSignalEffect(() => void (entry.when?.() === false && entry.close()));
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    // Not with a transform, which would move the shields of taps.ts too.
    if (!stillness.matches) dialog.animate({ top: ["16px", "0px"], bottom: ["-16px", "0px"] }, RISE);
    // This puts the focus back where it was.
    return () => dialog.close();
  }, []);
  const [title, asks] = typeof entry.title === "string" ? [entry.title, false] : [entry.title(), true];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (asks && heading.current?.focus()), [title]);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it
    <dialog
      ref={element}
      class={entry.class}
      aria-label={title}
      onClose={entry.close}
      // Escape's `close` comes a frame late. A file picker's `cancel` bubbles up to here.
      onCancel={(event) => event.target === element.current && entry.close()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === element.current;
      }}
      // Closed any sooner, a finger's click would land on whatever lay behind.
      onClick={(event) => pressedOutside.current && event.target === element.current && entry.close()}
    >
      <div class="stack">
        <header>
          <h2 ref={heading} tabIndex={asks ? -1 : undefined}>
            <Naming names={entry.names ?? []}>{title}</Naming>
          </h2>
          <IconButton icon="close" label={say("dialog.close")} onClick={entry.close} />
        </header>
        <Inside entry={entry} />
      </div>
      {top && <Topmost />}
    </dialog>
  );
}

/** All that lies over the page. A toast must be inside the top sheet to be seen and heard. */
export const Overlays = () => (
  <>
    {stack.value.map((entry) => (
      <Sheet key={entry} entry={entry} top={entry === stack.value.at(-1)} />
    ))}
    {!sheetIsOpen.value && <Topmost />}
  </>
);

/** For a button in a sheet. It closes first, so that another sheet can take its place. */
export const closeThen = (close: () => void, act: () => unknown) => () => {
  close();
  act();
};
