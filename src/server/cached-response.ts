import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/**
 * A large HTTP response body that many clients request. It is gzipped only once, and its ETag avoids resending it to a
 * browser that has it.
 */
export class CachedResponse {
  private readonly etag: string;
  private compressed: Promise<Buffer> | undefined;

  constructor(
    private readonly type: string,
    private readonly plain: Buffer,
  ) {
    this.etag = `W/"${createHash("sha256").update(plain).digest("base64url")}"`;
  }

  async send({ headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const common = { "Cache-Control": "no-cache", ETag: this.etag, Vary: "Accept-Encoding" };
    if (headers["if-none-match"] === this.etag) {
      response.writeHead(304, common).end();
      return;
    }
    const takesGzip = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/i.test(headers["accept-encoding"] ?? "");
    const body = takesGzip ? await this.compress() : this.plain;
    const encoding = takesGzip && { "Content-Encoding": "gzip" };
    response.writeHead(200, { ...common, ...encoding, "Content-Type": this.type, "Content-Length": body.length });
    response.end(body);
  }

  private compress(): Promise<Buffer> {
    this.compressed ??= promisify(gzip)(this.plain);
    return this.compressed;
  }
}
