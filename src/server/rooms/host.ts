// Adds rooms to an HTTP server. Colyseus keeps its matchmaker in a module, so a process can do this only once.
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { PackSource } from "../../packs/source.ts";
import { readBundled } from "../examples.ts";
import { HOME } from "../packs.ts";
import { FileStore } from "../ratings/file-store.ts";
import { Ratings } from "../ratings/ratings.ts";
import { RedisStore } from "../ratings/redis-store.ts";
import { published } from "../served.ts";
import { Quota } from "./allowance.ts";
import { LocalClaims, RedisClaims } from "./claims.ts";
import { Halls } from "./halls.ts";
import { Matchmaking } from "./matchmaking.ts";
import { ModStore } from "./mod-store.ts";
import { Routes } from "./routes.ts";
import type { Hosting } from "./settings.ts";
import { acceptSockets } from "./sockets.ts";

/**
 * This is always the built file, because a worker cannot run TypeScript. Any process that serves the game has been
 * built.
 */
const WORKER = join(HOME, "dist", "cli", "worker.js");
/** Without this timeout, shutdown would wait for ever for a Redis that is down. */
const LEAVING_MS = 2000;

export interface Rooms {
  /** Returns whether the request was handled. */
  answer(request: IncomingMessage, response: ServerResponse): boolean;
  /** Gives every room the server's packs as they are now. */
  reload(sources: readonly PackSource[]): void;
  /** Closes the rooms, and removes them from the lists of other processes. */
  close(): Promise<void>;
}

/** Call this before the server listens. */
export async function hostRooms(server: Server, sources: readonly PackSource[], hosting: Hosting): Promise<Rooms> {
  const redis = hosting.redis ? await (await import("./redis.ts")).connectRedis(hosting.redis) : undefined;
  await matchMaker.setup(redis?.presence, redis?.driver, hosting.publicAddress);
  matchMaker.setHealthChecksEnabled(redis !== undefined);
  await matchMaker.accept();
  const halls = new Halls(WORKER, published(sources), hosting.limits, published(readBundled()));
  const store = new ModStore(hosting.limits, redis?.client);
  const players = new Quota(hosting.limits.connections, hosting.limits.connectionsPerAddress);
  const ratings = new Ratings(
    redis ? new RedisStore(redis.client) : new FileStore(hosting.data),
    hosting.limits.ratings,
  );
  const claims = redis ? new RedisClaims(redis.client) : new LocalClaims();
  const routes = new Routes(hosting, new Matchmaking(halls, store, hosting.limits, players, ratings, claims), store);
  acceptSockets(server, hosting, players);
  return {
    answer: (request, response) => routes.answer(request, response),
    reload: (changed) => halls.reload(published(changed)),
    async close() {
      const leave = async () => {
        await matchMaker.gracefullyShutdown();
        await Promise.all([redis?.client.quit(), redis?.presence.shutdown(), redis?.driver.shutdown()]);
      };
      await Promise.race([leave(), sleep(LEAVING_MS, undefined, { ref: false })]);
    },
  };
}
