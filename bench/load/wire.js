// The load goes to loopback and nowhere else.

import { randomBytes } from "node:crypto";
import { createConnection } from "node:net";

const HOST = "127.0.0.1";
const [TEXT, BINARY, CLOSE, PING, PONG] = [1, 2, 8, 9, 10];
const MASK = randomBytes(4);
const readBuffer = Buffer.alloc(65536);

/** @param {number} port @param {string} path @param {object} [body] */
export async function post(port, path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  const url = `http://${HOST}:${port}/${path}`;
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/**
 * Just enough of a WebSocket client: whole frames, under 64 KiB. With the `ws` package the
 * generator costs as much as the servers do, and so could never fill one.
 * @param {number} port @param {string} path @param {import("./table.js").Player} player
 * @param {(data: Buffer) => void} onMessage The data is good only during the call.
 * @returns {(message: string | Buffer) => void} Sends a message.
 */
export function connect(port, path, player, onMessage, onOpen = () => {}) {
  let open = false;
  let unread = null;

  function read(size) {
    const data = unread ? Buffer.concat([unread, readBuffer.subarray(0, size)]) : readBuffer;
    const end = unread ? data.length : size;
    let at = 0;
    if (!open) {
      const head = data.toString("latin1", 0, end);
      open = head.startsWith("HTTP/1.1 101") && head.includes("\r\n\r\n");
      if (open) {
        at = head.indexOf("\r\n\r\n") + 4;
        onOpen();
      }
    }
    while (open && at + 2 <= end) {
      const long = data[at + 1] === 126;
      const from = at + (long ? 4 : 2);
      if (from > end) break;
      const to = from + (long ? data.readUInt16BE(at + 2) : data[at + 1]);
      if (to > end) break;
      const kind = data[at] & 15;
      if (kind === PING) write(PONG, data.subarray(from, to));
      else if (kind === CLOSE) socket.destroy();
      else onMessage(data.subarray(from, to));
      at = to;
    }
    unread = at < end ? Buffer.from(data.subarray(at, end)) : null;
  }

  function write(kind, payload) {
    const from = payload.length < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(from + payload.length);
    frame[0] = 128 | kind;
    frame[1] = 128 | Math.min(payload.length, 126);
    if (from === 8) frame.writeUInt16BE(payload.length, 2);
    frame.set(MASK, from - 4);
    for (let i = 0; i < payload.length; i++) frame[from + i] = payload[i] ^ MASK[i & 3];
    socket.write(frame);
  }

  const onread = { buffer: readBuffer, callback: read };
  const socket = createConnection({ host: HOST, port, noDelay: true, onread });
  socket.on("error", (error) => player.fail(error.code));
  socket.on("close", () => player.fail("socket closed"));
  socket.write(
    `GET /${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
      `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
  );
  player.hangUp = () => socket.destroy();
  return (message) =>
    typeof message === "string" ? write(TEXT, Buffer.from(message)) : write(BINARY, message);
}
