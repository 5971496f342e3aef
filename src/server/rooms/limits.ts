import { MEGABYTE } from "../../engine/packs/limits.ts";

const KILOBYTE = 1024;

/** The limits apply to one process. `hulljack serve --limit` changes them, and docs/hosting.md says what each means. */
export const DEFAULT_LIMITS = {
  rooms: 40,
  roomsPerAddress: 4,
  modSets: 8,
  connections: 300,
  connectionsPerAddress: 24,
  requestsPerMinute: 240,
  lookUpsPerMinute: 120,
  messagesPerSecond: 120,
  bytesPerSecond: 32 * KILOBYTE,
  unreadBytes: 4 * MEGABYTE,
  uploadMegabytes: 32,
  storedMegabytes: 512,
  modHeapMegabytes: 512,
  ratings: 20_000,
  stallSeconds: 20,
};

export type ServerLimits = Readonly<typeof DEFAULT_LIMITS>;
