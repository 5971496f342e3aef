import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { PACKAGE_ROOT } from "../../src/server/packs.ts";
import type { ServerLimits } from "../../src/server/rooms/limits.ts";

const METER = new URL("meter.js", import.meta.url).href;

/** All the players have one address here. */
const LIMITS: Partial<ServerLimits> = {
  roomsPerAddress: 40,
  connectionsPerAddress: 300,
  requestsPerMinute: 10_000,
  lookUpsPerMinute: 10_000,
};

/** Starts the built `hulljack serve`, on loopback. */
export async function startServer() {
  const limits = Object.entries(LIMITS).map(([name, value]) => `--limit=${name}=${value}`);
  const child = fork(
    join(PACKAGE_ROOT, "dist", "cli", "hulljack.js"),
    ["serve", "--host=127.0.0.1", "--port=0", ...limits],
    {
      execArgv: ["--expose-gc", "--import", METER],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    },
  );
  const [printed] = await Promise.race([once(child.stdout as Readable, "data"), once(child, "close")]);
  const [address] = /http:\S+/.exec(String(printed)) ?? [];
  if (!address) throw new Error("The server did not start. Run `npm run build`.");
  const ask = async <Answer>(wanted: string): Promise<Answer> => {
    child.send(wanted);
    return (await once(child, "message"))[0];
  };
  return {
    address,
    stop: () => child.kill(),
    /** Of all its threads. */
    cpuSeconds: () => ask<number>("time"),
    /** In bytes, once it has its one worker. `resident` counts garbage too. */
    memory: () => ask<{ resident: number; live: number }>("memory"),
  };
}
