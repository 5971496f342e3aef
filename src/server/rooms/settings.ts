import type { ServerLimits } from "./limits.ts";

/** The settings with which a process hosts rooms. */
export interface HostingSettings {
  readonly limits: ServerLimits;
  /**
   * The origins of the pages that may play. If the list is empty, a page must come from the host that it sends requests
   * to.
   */
  readonly origins: readonly string[];
  /** Whether every connection comes through a proxy that sets `X-Forwarded-For`. */
  readonly trustProxy: boolean;
  /** The folder that ratings are kept in, unless there is a Redis. */
  readonly data: string;
  /** The URL of the Redis that is shared with other processes. */
  readonly redis?: string;
  /** Where a browser reaches this process and no other, as `HOST[:PORT][/PATH]`. */
  readonly publicAddress?: string;
  friendAddresses(): readonly string[];
}

/** The error for a Redis server that does not answer at start-up. */
export class RedisUnreachable extends Error {}
