import { subtle } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Redis } from "ioredis";
import { formatMegabytes, MEGABYTE } from "../../engine/packs/limits.ts";
import { RoomError } from "../../net/transport.ts";
import type { ServerLimits } from "./limits.ts";
import { AddressRateLimiter } from "./rate-limits.ts";
import { bodyOf, declaredLengthOf, splitUpload } from "./request-bodies.ts";

/** How long mods are kept after their upload, or after their last room ends. */
const KEPT_SECONDS = 300;
/** How many uploads of the largest size one address may make within `KEPT_SECONDS`. */
const UPLOADS_PER_ADDRESS = 4;

interface Entry {
  readonly size: number;
  /** Absent if the parts are stored in Redis. */
  readonly parts: ReadonlyMap<string, Buffer> | undefined;
  readonly expiry: NodeJS.Timeout;
}

const keyOf = (hash: string) => `hulljack:mods:${hash}`;

/**
 * The server's temporary store for the mods that hosts have uploaded, by hash. It keeps them in memory, or in Redis if
 * there is one.
 */
export class UploadedModStore {
  private readonly redis: Redis | undefined;
  private readonly entries = new Map<string, Entry>();
  private readonly uploads: AddressRateLimiter;
  /** The total size of the stored entries, and of the uploads that are in progress. */
  private bytes = 0;

  constructor(
    private readonly limits: ServerLimits,
    redis?: Redis,
  ) {
    this.redis = redis;
    this.uploads = new AddressRateLimiter(UPLOADS_PER_ADDRESS * limits.uploadMegabytes * MEGABYTE, KEPT_SECONDS);
  }

  /**
   * Stores an upload, and returns its hash. A full store refuses the upload, and never drops a room's mods to make
   * space.
   */
  async accept(request: IncomingMessage, caller: string): Promise<string> {
    const size = declaredLengthOf(request, Number.POSITIVE_INFINITY);
    const { uploadMegabytes, storedMegabytes } = this.limits;
    if (size > uploadMegabytes * MEGABYTE)
      throw new RoomError(
        "malformed",
        `These mods are ${formatMegabytes(size)}, and the limit is ${uploadMegabytes} MB.`,
      );
    if (this.bytes + size > storedMegabytes * MEGABYTE || !this.uploads.spend(caller, size))
      throw new RoomError("busy", "The server has no space for more mods.");
    this.bytes += size;
    try {
      const upload = await bodyOf(request);
      const hash = Buffer.from(await subtle.digest("SHA-256", upload)).toString("hex");
      await this.put(hash, splitUpload(upload), size);
      return hash;
    } finally {
      this.bytes -= size;
    }
  }

  async get(hash: string, part: string): Promise<Buffer> {
    const bytes = await (this.redis?.hgetBuffer(keyOf(hash), part) ?? this.entries.get(hash)?.parts?.get(part));
    if (!bytes) throw new RoomError("unknown", "The server does not have these mods.");
    return bytes;
  }

  /** Keeps the mods stored until the returned function is called. */
  retain(hash: string): () => void {
    const renew = () => {
      this.entries.get(hash)?.expiry.refresh();
      this.redis?.expire(keyOf(hash), KEPT_SECONDS).catch(console.error);
    };
    renew();
    const timer = setInterval(renew, (KEPT_SECONDS * 1000) / 3);
    return () => {
      clearInterval(timer);
      renew();
    };
  }

  private async put(hash: string, parts: ReadonlyMap<string, Buffer>, size: number): Promise<void> {
    await this.redis?.multi().hset(keyOf(hash), parts).expire(keyOf(hash), KEPT_SECONDS).exec();
    this.forget(hash);
    const expiry = setTimeout(() => this.forget(hash), KEPT_SECONDS * 1000).unref();
    this.entries.set(hash, { size, parts: this.redis ? undefined : parts, expiry });
    this.bytes += size;
  }

  private forget(hash: string): void {
    const entry = this.entries.get(hash);
    clearTimeout(entry?.expiry);
    this.bytes -= entry?.size ?? 0;
    this.entries.delete(hash);
  }
}
