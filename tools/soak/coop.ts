// Many heists side by side on one real server, each with its players in a process of their own.
import { fork } from "node:child_process";
import { once } from "node:events";
import { startServer } from "../coop/server.ts";

const HEISTS = Number(process.env.HEISTS ?? 20);

export async function soakCoop(): Promise<boolean> {
  const server = await startServer();
  const heists = Array.from({ length: HEISTS }, (_, index) =>
    fork(new URL("coop-heist.ts", import.meta.url), [server.address, String(index + 1)]),
  );
  const endings = Promise.all(heists.map((heist) => once(heist, "exit")));
  await Promise.race([endings, Promise.all(heists.map((heist) => once(heist, "message")))]);
  for (const heist of heists) if (heist.connected) heist.send("begin");
  return (await endings.finally(server.stop)).every(([status]) => status === 0);
}
