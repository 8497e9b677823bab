// The table and the card back that this browser has chosen, from those that it has won.

import { effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { StillCard } from "../../art/cards.tsx";
import { recall, remember } from "../../kit/storage.ts";

/** Each is the id of the pair that it was won from. */
export type Looks = { table?: string; back?: string };

const stored = () => recall<Looks>("looks", {});

export const looks = signal(stored());
// Another tab may choose or delete them, even while this page is in the back-forward cache.
for (const type of ["storage", "pageshow"]) addEventListener(type, () => (looks.value = stored()));

export function chooseLooks(change: Looks) {
  const chosen = { ...stored(), ...change };
  remember("looks", chosen.table || chosen.back ? chosen : null);
  looks.value = chosen;
}

/** Keeps the chosen looks on this page. Returns what takes them off. */
export const wearLooks = () =>
  effect(() => {
    const { dataset } = document.documentElement;
    const { table, back } = looks.value;
    Object.assign(dataset, table && { table }, back && { back });
    return () => {
      delete dataset.table;
      delete dataset.back;
    };
  });

/** With no `id`, the usual table. */
export const TableSample = ({ id, children }: { id?: string; children?: ComponentChildren }) => (
  <span class="sample" data-table={id}>
    <span class="felt">{children}</span>
  </span>
);

export const BackSample = ({ id }: { id?: string }) => (
  <span class="back-sample" data-back={id}>
    <StillCard card={null} />
  </span>
);
