// Same Wi-Fi and Anywhere, for the person at the server's own computer.

import { signal } from "@preact/signals";
import { HOME, SERVERLESS } from "../kit/site.ts";
import { ask } from "./ask.ts";

export type Way = "lan" | "tunnel";
export type Status = {
  state: "closed" | "missing" | "opening" | "open" | "no_network" | "closing" | "failed" | "dead";
  /** The line that installs cloudflared, or its last error. */
  detail: string;
};
export type Sharing = Record<Way, Status>;

const RETRY_MS = 1000;
const mayOwn = !SERVERLESS && ["127.0.0.1", "localhost"].includes(HOME.hostname);

/** Null for anyone but the owner, and undefined while that is not known. */
export const sharing = signal<Sharing | null | undefined>(mayOwn ? undefined : null);

/** It changes when invitations do, and only while the server is there to be asked for one. */
export const sharedLink = signal<string | null>(null);

let socket: WebSocket | undefined;
let started = false;

async function connect() {
  const { switches, why } = await ask("features");
  if (why && socket) return void setTimeout(connect, RETRY_MS);
  if (!switches) {
    sharing.value = sharedLink.value = null;
    // If the server was only away, the next screen asks again.
    started = !why;
    return;
  }
  socket = new WebSocket(switches);
  socket.onmessage = ({ data }) => {
    const { link, ...ways } = JSON.parse(data);
    [sharing.value, sharedLink.value] = [ways, link];
  };
  socket.onclose = () => {
    // If the socket sent nothing, it was refused. Otherwise the server has stopped.
    if (sharing.peek()) setTimeout(connect, RETRY_MS);
    sharing.value = sharing.peek() ? undefined : null;
  };
}

/** Keeps `sharing` up to date from now on. */
export function watchSharing() {
  if (!mayOwn || started) return;
  started = true;
  connect();
}

export const switchWay = (way: Way, on: boolean) => socket?.send(JSON.stringify({ way, on }));
