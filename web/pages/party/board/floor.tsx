// The middle of the board: who has come, and from the first round on, the tables.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Portrait } from "../../../art/portrait.tsx";
import { Badge } from "../../../art/teams.tsx";
import { Button } from "../../../kit/button.tsx";
import { Name } from "../../../kit/name.tsx";
import { say } from "../../../kit/words.ts";
import { TableCard } from "../table-card.tsx";
import { looksOf, type Named, type PartyTable, scoreOf, tableName, teamNames, type View } from "../view.ts";
import { fit, type Size } from "./fit.ts";

const PAGE_MS = 7000;
/** As many as can be read from the back of a room. More take turns. */
const MOST = { faces: 24, names: 75, cards: 12 };
/** The sizes of text, in the board's ems. */
const [SMALLEST, LARGEST] = [0.9, 2.2];

/** `widthOf` measures words in the floor's font. */
type Room = Size & { widthOf: (words: string) => number };

/** Null until it is on the page. */
function useRoom() {
  const [element, room] = [useRef<HTMLElement>(null), useSignal<Room | null>(null)];
  useLayoutEffect(() => {
    const floor = element.current as HTMLElement;
    const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    function measure() {
      const { fontSize, fontFamily } = getComputedStyle(floor);
      const em = Number.parseFloat(fontSize);
      ruler.font = `800 100px ${fontFamily}`;
      // Small text is a little wider, for its size, than text at 100px.
      const widthOf = (words: string) => (ruler.measureText(words).width / 100) * 1.04;
      room.value = { width: floor.clientWidth / em, height: floor.clientHeight / em, widthOf };
    }
    const watch = new ResizeObserver(measure);
    measure();
    watch.observe(floor);
    document.fonts.addEventListener("loadingdone", measure);
    return () => {
      watch.disconnect();
      document.fonts.removeEventListener("loadingdone", measure);
    };
  }, []);
  return [element, room.value] as const;
}

/** Each shape is a class, with the sizes that its cells have under that class in board.css. */
function Grid({
  room,
  shapes,
  children,
}: {
  room: Room;
  shapes: [string, Size[]][];
  children: ComponentChildren;
}) {
  const { shape, columns, scale } = fit(room, shapes, SMALLEST, LARGEST);
  return (
    <ul class={shape} style={{ "--columns": columns, fontSize: `${scale}em` }}>
      {children}
    </ul>
  );
}

function Guests({ room, guests, faces }: { room: Room; guests: Named[]; faces: boolean }) {
  const sizeOf = ({ name }: Named) =>
    faces
      ? { width: Math.max(4.6, room.widthOf(name)), height: 6 }
      : { width: room.widthOf(name) + 0.8, height: 1.6 };
  return (
    <Grid room={room} shapes={[[faces ? "faces" : "names", guests.map(sizeOf)]]}>
      {guests.map((guest) => (
        <li key={guest.id}>
          {faces && <Portrait {...looksOf(guest)} />}
          <Name>{guest.name}</Name>
        </li>
      ))}
    </Grid>
  );
}

function Cards({ room, tables }: { room: Room; tables: PartyTable[] }) {
  const { widthOf } = room;
  // Room for "Finished" and for two digits is kept, so that nothing moves as the round goes on.
  const state = Math.max(widthOf(say("party.table.done")), widthOf(say("party.table.void")));
  const sizeOf = (table: PartyTable, lines: string[][], lineHeight: number) => ({
    width: Math.max(
      widthOf(tableName(table)) + 0.85 * state + 1.6,
      ...lines.map((names) => widthOf(names.join(" & ")) + 5),
    ),
    height: 2 + 0.2 * table.teams.length + lineHeight * lines.length,
  });
  const sideBySide = (table: PartyTable) => sizeOf(table, table.teams.map(teamNames), 1.3);
  const stacked = (table: PartyTable) =>
    sizeOf(
      table,
      table.teams.flatMap(teamNames).map((name) => [name]),
      1.2,
    );
  return (
    <Grid
      room={room}
      shapes={[
        ["cards stacked", tables.map(stacked)],
        ["cards", tables.map(sideBySide)],
      ]}
    >
      {tables.map((table) => (
        <li key={table.number}>
          <TableCard table={table} />
        </li>
      ))}
    </Grid>
  );
}

/** The scores alone, so that fifty fit. */
function Tiles({ room, tables }: { room: Room; tables: PartyTable[] }) {
  const sizeOf = (table: PartyTable) => ({
    width: Math.max(room.widthOf(`${tableName(table)} ✓`), 2.8 * table.teams.length) + 0.6,
    height: 3.2,
  });
  return (
    <Grid room={room} shapes={[["tiles", tables.map(sizeOf)]]}>
      {tables.map((table) => (
        <li key={table.number} class={table.done ? "tile paper done" : "tile paper"}>
          <small>
            {tableName(table)}
            {table.done && (
              <span role="img" aria-label={say("party.table.done")}>
                {" ✓"}
              </span>
            )}
          </small>
          <p>
            {table.teams.map((_, team) => (
              <span>
                <Badge team={team} />
                {scoreOf(table, team)}
              </span>
            ))}
          </p>
        </li>
      ))}
    </Grid>
  );
}

type PagesProps<T> = { items: T[]; most: number; children: (page: T[]) => ComponentChildren };

/** Shows its items a page at a time. Pressing the page's number holds it. */
function Pages<T>({ items, most, children }: PagesProps<T>) {
  const [turn, held] = [useSignal(0), useSignal(false)];
  const pages = Math.ceil(items.length / most);
  const [page, each] = [turn.value % pages, Math.ceil(items.length / pages)];
  const turning = pages > 1 && !held.value;
  useLayoutEffect(() => {
    const timer = turning ? setInterval(() => turn.value++, PAGE_MS) : 0;
    return () => clearInterval(timer);
  }, [turning]);
  return (
    <>
      {pages > 0 && children(items.slice(page * each, (page + 1) * each))}
      {pages > 1 && (
        <Button
          look="bare pager"
          aria-pressed={held.value}
          title={say("party.hold")}
          onClick={() => (held.value = !held.value)}
        >
          {say("party.page", { page: page + 1, pages })}
        </Button>
      )}
    </>
  );
}

function Filled({ room, view: { round, guests, tables } }: { room: Room; view: View }) {
  if (!round)
    return (
      <Pages key="guests" items={guests} most={MOST.names}>
        {(page) => <Guests room={room} guests={page} faces={guests.length <= MOST.faces} />}
      </Pages>
    );
  // With real decks, people look here to find their table.
  if (tables.length > MOST.cards && !(round.real_decks || round.real_faces))
    return <Tiles room={room} tables={tables} />;
  return (
    <Pages key="tables" items={tables} most={MOST.cards}>
      {(page) => <Cards room={room} tables={page} />}
    </Pages>
  );
}

export function Floor({ view }: { view: View }) {
  const [element, room] = useRoom();
  return (
    <section ref={element} class="floor">
      {room && <Filled room={room} view={view} />}
    </section>
  );
}
