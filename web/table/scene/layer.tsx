// The parts from which a phase makes its layer.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useKeptFocus } from "../../kit/focus.ts";
import { Screen } from "../../kit/page.tsx";
import type { Table } from "../../net/table.ts";
import { useTableTitle } from "../menu.tsx";
import { placed } from "./layout.ts";
import { placeOf, useScene } from "./scene.ts";

const MAIN = ".button:not(.small, :disabled)";

type Part = { class?: string; children?: ComponentChildren };
type Titled = { table: Table; title: string };

function Title({ table, title }: Titled) {
  useTableTitle(table, title);
  return null;
}

/** A phase's root. A new one takes the focus, and closes the last one's sheets. */
export const Layer = ({ table, title, class: look = "", children }: Part & Titled) => (
  <Screen class={`layer ${look}`}>
    {/* The guided hand has no code, and a title of its own. */}
    {table.code && <Title table={table} title={title} />}
    <h1 class="unseen">{title}</h1>
    {children}
  </Screen>
);

/** The main button, and then at most two that are "small". It comes first in a layer, for the keyboard. */
export const Foot = ({ class: look = "", children }: Part) => (
  <div
    ref={useKeptFocus(MAIN)}
    class={`foot ${look}`}
    tabIndex={-1}
    style={placed(useScene().plan.rest.boxes.foot)}
  >
    {children}
  </div>
);

/** The free felt. Its text follows the browser's font, so size what is in it in `em`. */
export function Centre({ class: look = "", children }: Part) {
  const { plan, busy } = useScene();
  return busy ? null : (
    <div class={`centre ${look}`} style={placed(plan.rest.boxes.centre)}>
      {children}
    </div>
  );
}

/** Room for a small button beside the player's own seat. After a hand, the left one holds the Details button. */
export function Wing({ side, class: look = "", children }: Part & { side: "left" | "right" }) {
  const { plan, busy } = useScene();
  return busy ? null : (
    <div class={`wing ${look}`} style={placed(plan.rest.boxes[side])}>
      {children}
    </div>
  );
}

/** A box that lies over a seat, wherever that is. */
export function AtSeat({ seat, class: look = "", children }: Part & { seat: number }) {
  const scene = useScene();
  const at = placeOf(scene, seat);
  if (!at) return null;
  return (
    <div
      class={`at-seat ${look}`}
      data-at={seat}
      style={{ ...placed(at), "--across": `${at.x / (scene.plan.width - at.w)}` }}
    >
      {children}
    </div>
  );
}

/** In an `AtSeat`, it makes the whole seat a button. */
export const Cover = ({ label, ...rest }: ButtonHTMLAttributes & { label: string }) => (
  <button type="button" class="cover" aria-label={label} {...rest} />
);
