// Adds rooms to an HTTP server. Colyseus keeps its matchmaker in a module, so a process can do this only once.

import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import type { CompiledCode } from "../code-mods/compile.ts";
import { readBundled } from "../examples.ts";
import { PACKAGE_ROOT } from "../packs.ts";
import { toPublicSources } from "../public-sources.ts";
import { FileRatingStore } from "../ratings/file-rating-store.ts";
import { Ratings } from "../ratings/ratings.ts";
import { RedisRatingStore } from "../ratings/redis-rating-store.ts";
import { LocalClaims, RedisClaims } from "./claims.ts";
import { Matchmaking } from "./matchmaking.ts";
import { Quota } from "./rate-limits.ts";
import { RoomRoutes } from "./room-routes.ts";
import { RoomWorkerPool } from "./room-worker-pool.ts";
import type { HostingSettings } from "./settings.ts";
import { acceptSockets } from "./sockets.ts";
import { UploadedModStore } from "./uploaded-mod-store.ts";

/**
 * This is always the built file, because a worker cannot run TypeScript. Any process that serves the game has been
 * built.
 */
const WORKER_FILE = join(PACKAGE_ROOT, "dist", "cli", "worker.js");
/** Without this timeout, shutdown would wait for ever for a Redis that is down. */
const SHUTDOWN_TIMEOUT_MS = 2000;

export interface RoomHost {
  /** Returns whether the request was handled. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean;
  /** Gives every room the server's packs as they are now. */
  reload(sources: readonly PackSource[]): void;
  /** Closes the rooms, and removes them from the lists of other processes. */
  close(): Promise<void>;
}

/** Call this before the server listens. */
export async function hostRooms(
  server: Server,
  sources: readonly PackSource[],
  hosting: HostingSettings,
  code: readonly CompiledCode[] = [],
): Promise<RoomHost> {
  const redis = hosting.redis ? await (await import("./redis.ts")).connectRedis(hosting.redis) : undefined;
  await matchMaker.setup(redis?.presence, redis?.driver, hosting.publicAddress);
  matchMaker.setHealthChecksEnabled(redis !== undefined);
  await matchMaker.accept();
  const workers = new RoomWorkerPool(
    WORKER_FILE,
    toPublicSources(sources),
    hosting.limits,
    toPublicSources(readBundled()),
    code,
  );
  const store = new UploadedModStore(hosting.limits, redis?.client);
  const players = new Quota(hosting.limits.connections, hosting.limits.connectionsPerAddress);
  const ratings = new Ratings(
    redis ? new RedisRatingStore(redis.client) : new FileRatingStore(hosting.data),
    hosting.limits.ratings,
  );
  const claims = redis ? new RedisClaims(redis.client) : new LocalClaims();
  const routes = new RoomRoutes(
    hosting,
    new Matchmaking(workers, store, hosting.limits, players, ratings, claims),
    store,
  );
  acceptSockets(server, hosting, players);
  return {
    handleRequest: (request, response) => routes.handleRequest(request, response),
    reload: (changed) => workers.reload(toPublicSources(changed)),
    async close() {
      const leave = async () => {
        await matchMaker.gracefullyShutdown();
        await Promise.all([redis?.client.quit(), redis?.presence.shutdown(), redis?.driver.shutdown()]);
      };
      await Promise.race([leave(), sleep(SHUTDOWN_TIMEOUT_MS, undefined, { ref: false })]);
    },
  };
}
