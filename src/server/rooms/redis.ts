import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { RedisUnreachable } from "./settings.ts";

/** Throws `RedisUnreachable`, and leaves nothing open, unless Redis answers now. */
export async function connectRedis(url: string) {
  // Commands wait through an outage and do not fail. Colyseus awaits few of its own commands, so one that failed would
  // end the process.
  const client = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let trouble: Error | undefined;
  client.on("error", (error) => {
    trouble = error;
  });
  await client.connect().catch((error: Error) => {
    client.disconnect();
    throw new RedisUnreachable(`Redis cannot be reached: ${(trouble ?? error).message}`);
  });
  const options = { ...client.options, lazyConnect: false };
  return { client, presence: new RedisPresence(options), driver: new RedisDriver(options) };
}
