// A bad line to a server on loopback.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { connect, createServer, type Socket } from "node:net";

const ONE_WAY_MS = 75;
const JITTER_MS = 25;

/** Passes on each chunk late, and in order, as TCP does. */
function delay(from: Socket, to: Socket): void {
  let passed: Promise<unknown> = Promise.resolve();
  const later = (pass: () => void) => {
    const due = new Promise((resolve) => setTimeout(resolve, ONE_WAY_MS + JITTER_MS * (2 * Math.random() - 1)));
    passed = passed.then(() => due).then(pass);
  };
  from.setNoDelay();
  from.on("data", (chunk) => later(() => to.write(chunk)));
  from.on("close", () => later(() => to.end()));
  from.on("error", () => {});
}

/** Adds 150 ± 50 ms to a round trip. */
export async function startProxy(address: string) {
  const { hostname, port } = new URL(address);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    delay(near, far);
    delay(far, near);
    for (const socket of [near, far]) sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    /** Ends every connection at once, and loses what is on its way. */
    cut,
    stop(): void {
      server.close();
      cut();
    },
  };
}
