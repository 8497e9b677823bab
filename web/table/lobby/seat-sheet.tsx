// What the host can do about whoever is in a seat.

import { Portrait } from "../../art/portrait.tsx";
import { type Level, levelOptions } from "../../game/level.ts";
import { NameTile } from "../../game/marks.tsx";
import { isBuiltInBot, isHost, type Seat, sitter, teamOf } from "../../game/view.ts";
import { Button } from "../../kit/button.tsx";
import { Choice } from "../../kit/controls.tsx";
import { closeThen, openSheet } from "../../kit/sheet.tsx";
import { say } from "../../kit/words.ts";
import type { Table } from "../../net/table.ts";
import { Offers } from "../people/actions.tsx";

type Props = { table: Table; seat: number; close: () => void };

function BotChoices({ table, seat, close }: Props) {
  const view = table.view.value;
  const order = (command: "sit" | "remove") => closeThen(close, () => table.send({ do: command, seat }));
  return (
    <>
      <Choice
        label={say("lobby.level", { name: sitter(view, seat).name })}
        options={levelOptions()}
        value={sitter(view, seat).level as Level}
        onChange={(level) => table.send({ do: "set_bot", seat, level })}
      />
      <div class="choices pair">
        {view.you && (
          <Button look="small" onClick={order("sit")}>
            {say("lobby.sit_here")}
          </Button>
        )}
        <Button look="small red" onClick={order("remove")}>
          {say("people.remove")}
        </Button>
      </div>
    </>
  );
}

function SeatSheet({ table, seat, close }: Props) {
  const view = table.view.value;
  const [player, team] = [sitter(view, seat), teamOf(view, seat)];
  const person = view.people.find(({ id }) => id === player.id);
  return (
    <>
      <div class="sitter">
        {view.real_faces ? (
          <NameTile name={player.name} team={team} />
        ) : (
          <Portrait character={player.character} team={team} mood={null} />
        )}
      </div>
      {isBuiltInBot(player) ? (
        <BotChoices table={table} seat={seat} close={close} />
      ) : (
        person && <Offers table={table} person={person} onChoose={close} />
      )}
    </>
  );
}

/** The sheet follows them from seat to seat, and closes when they get up. */
export function openSeat(table: Table, { id, name }: Seat) {
  const seat = () => table.view.value.seats.findIndex((player) => player?.id === id);
  openSheet(name, (close) => <SeatSheet table={table} seat={seat()} close={close} />, {
    names: [name],
    when: () => isHost(table.view.value) && seat() >= 0,
  });
}
