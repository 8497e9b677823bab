// More tables than a kemps server can hold: node rush.js PORT TABLES ARRIVING_SECONDS SECONDS
//
// Each plays as soon as it is seated. One that is turned away tries again, as its people would.
// It ends by printing a line of JSON, which counts the play after the last table's arrival.

import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { seatAt } from "./kemps.js";
import { Table } from "./table.js";
import { Tally } from "./tally.js";

const RETRY_MS = 5000;

const [port, tables, arrivingSeconds, seconds] = process.argv.slice(2).map(Number);
const tally = new Tally();
let [admitted, refusals] = [0, 0];

/** A new table's code, if there is room. `fetch` would cost more than the server does. */
const askForTable = () =>
  new Promise((resolve) => {
    request({ host: "127.0.0.1", port, path: "/tables", method: "POST" }, async (response) => {
      let body = "";
      for await (const piece of response) body += piece;
      const { code, why } = JSON.parse(body);
      if (!code && why.key !== "error.server_full") tally.error(why.key);
      resolve(code);
    }).end();
  });

/** @param {number} ms */
async function arrive(ms) {
  await sleep(ms);
  let code = await askForTable();
  while (!code) {
    refusals++;
    await sleep(RETRY_MS);
    code = await askForTable();
  }
  admitted++;
  await seatAt(port, code, new Table(4, tally).players);
}

for (let n = 0; n < tables; n++) arrive((n / tables) * arrivingSeconds * 1000);
await sleep(arrivingSeconds * 1000);
const early = tally.take();
await sleep((seconds - arrivingSeconds) * 1000);
console.log(JSON.stringify({ admitted, refusals, early_errors: early.errors, ...tally.take() }));
process.exit(0);
