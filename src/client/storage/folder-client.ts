import { FolderError } from "./errors.ts";

/** Browsers limit the total size of the pending requests that may outlive the page to this many bytes. */
const KEEPALIVE_BYTES = 64 * 1024;
const TIMEOUT_MS = 60_000;

interface RequestOptions {
  readonly query?: Record<string, string> | [string, string][];
  readonly body?: Uint8Array | string;
}

/** The HTTP client for the server's data folder routes. Every failure is a `FolderError`. */
export class FolderClient {
  private keepaliveBytes = 0;

  /** `address` is the URL of the game's page. */
  constructor(
    private readonly address: string,
    private readonly secret: string,
  ) {}

  urlOf(path: string): URL {
    return new URL(`player/${path}`, this.address);
  }

  async json<Answer>(path: string, options: RequestOptions = {}): Promise<Answer> {
    return JSON.parse(new TextDecoder().decode(await this.send("GET", path, options)));
  }

  /** The request starts before this returns, so it can be made from a page that is closing. */
  async send(method: string, path: string, { query = {}, body }: RequestOptions = {}): Promise<Uint8Array> {
    const url = Object.assign(this.urlOf(path), { search: String(new URLSearchParams(query)) });
    const bytes = typeof body === "string" ? new TextEncoder().encode(body) : body && new Uint8Array(body);
    const reserved = bytes && this.keepaliveBytes + bytes.length <= KEEPALIVE_BYTES ? bytes.length : 0;
    this.keepaliveBytes += reserved;
    try {
      const response = await fetch(url, {
        method,
        headers: { Authorization: `Bearer ${this.secret}` },
        body: bytes ?? null,
        keepalive: reserved > 0,
        cache: "no-store",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (!response.ok) throw new FolderError(response.status, await response.text());
      return new Uint8Array(await response.arrayBuffer());
    } catch (error) {
      throw error instanceof FolderError ? error : new FolderError(0, String(error));
    } finally {
      this.keepaliveBytes -= reserved;
    }
  }
}
