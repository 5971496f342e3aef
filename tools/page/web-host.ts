// A web host that knows nothing of the game: it has the built folder under a path, and 404 for all else.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { listen } from "../../src/server/listen.ts";
import { PACKAGE_ROOT } from "../../src/server/packs.ts";

const FOLDER = join(PACKAGE_ROOT, "dist", "client");
const UNDER = "/games/space%20heist/";
const TEXT_TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".json", "application/json"],
  [".svg", "image/svg+xml"],
]);

/** With a `gzipLevel`, it compresses text as it sends it. */
export async function hostFiles(gzipLevel?: number): Promise<{ address: string; stop(): void }> {
  const server = createServer(async ({ url = "" }, response) => {
    const { pathname } = new URL(url, "http://host");
    const path = pathname.slice(UNDER.length) || "index.html";
    const bytes = pathname.startsWith(UNDER) && (await readFile(join(FOLDER, decodeURI(path))).catch(() => undefined));
    if (!bytes) return response.writeHead(404).end();
    const type = TEXT_TYPES.get(extname(path));
    response.setHeader("Content-Type", type ?? "application/octet-stream");
    if (!type || !gzipLevel) return response.end(bytes);
    return response.setHeader("Content-Encoding", "gzip").end(gzipSync(bytes, { level: gzipLevel }));
  });
  const address = new URL(UNDER, await listen(server, "127.0.0.1", 0)).href;
  return { address, stop: () => server.close().closeAllConnections() };
}
