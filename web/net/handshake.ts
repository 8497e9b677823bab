// Opens the page's sockets. Firefox waits half as long again after each handshake that fails, up to
// a minute. So once one has failed, the server is asked by plain HTTP until it answers.

import { address } from "../kit/site.ts";
import { ask } from "./ask.ts";

const ASKING_MS = 8000;

let opened = 0;
let failing = false;
let blocked = 0;

/** How many sockets in a row have failed although the server had just answered. */
export const blockedSockets = () => blocked;

/** Whether the server is up. It refuses plain HTTP at a socket's path, and that refusal counts. */
async function answers(path: string) {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), ASKING_MS);
  const { why } = await ask(path, { signal: asking.signal, cache: "no-store" });
  clearTimeout(timer);
  return why?.key !== undefined && why.key !== "home.no_server";
}

/**
 * @param wanted Asked last, since the server's answer may take a while.
 * @returns A socket that is still connecting, or null if the server is away or it is not wanted.
 */
export async function openSocket(path: string, wanted: () => boolean): Promise<WebSocket | null> {
  const asked = failing;
  if (asked && !(await answers(path))) {
    blocked = 0;
    return null;
  }
  if (!wanted()) return null;
  const socket = new WebSocket(address(path).replace(/^http/, "ws"));
  const before = opened;
  socket.addEventListener("open", () => {
    [opened, failing, blocked] = [opened + 1, false, 0];
  });
  socket.addEventListener("close", () => {
    // One that lost a race to another has not failed.
    if (opened === before) [failing, blocked] = [true, blocked + Number(asked)];
  });
  return socket;
}
