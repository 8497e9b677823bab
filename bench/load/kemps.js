// Seats a table's players at `kemps serve`.

import { randomBytes } from "node:crypto";
import { connect, post } from "./wire.js";

/** @param {number} port @param {import("./table.js").Player[]} players */
export async function seat(port, players) {
  await seatAt(port, (await post(port, "tables")).code, players);
}

/** @param {number} port @param {string} code @param {import("./table.js").Player[]} players */
export async function seatAt(port, code, players) {
  for (const player of players) {
    const token = randomBytes(16).toString("base64url");
    const hello = () => player.send({ do: "hello", protocol: 1, token, name: player.name });
    const hear = (data) => {
      const message = JSON.parse(data.toString());
      if (message.is === "ping") player.send({ do: "pong", nonce: message.nonce });
      else player.hear(message.is, message);
    };
    const send = connect(port, `t/${code}/socket`, player, hear, hello);
    player.send = (command) => send(JSON.stringify(command));
    await player.seated;
  }
}
