// Serves what a browser may fetch: the built client, the text of the packs and the examples, and the audio, pictures
// and models that they list.
import { readFile } from "node:fs/promises";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { basename, extname, join } from "node:path";
import sirv from "sirv";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { CachedResponse } from "./cached-response.ts";
import { readBundled, readExamples } from "./examples.ts";
import { readAsset } from "./packs.ts";
import { toPublicSources } from "./public-sources.ts";

const ASSET_TYPES = new Map([
  [".ogg", "audio/ogg"],
  [".mp3", "audio/mpeg"],
  [".wav", "audio/wav"],
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".jfif", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
]);

/** The build names these files by a hash of their contents, so one that has been read never changes. */
const HASHED_ASSET = /^\/assets\/[\w-]+\.(js|css)$/;

export function assetTypeOf(path: string): string {
  return ASSET_TYPES.get(extname(path).toLowerCase()) ?? "application/octet-stream";
}

export function sendResponse(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, {
    "Content-Type": type,
    "Content-Length": Buffer.byteLength(body),
    "Cache-Control": "no-cache",
    // The body may be a mod's file. Whatever it holds, a browser that opens its address must not run it as a page.
    "Content-Security-Policy": "sandbox",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(body);
}

function notFound(response: ServerResponse): void {
  sendResponse(response, 404, "text/plain", "Not found");
}

export function pathOf({ url = "" }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.split("?")[0] ?? "");
  } catch {
    return undefined;
  }
}

/**
 * `client` is the folder of the built client. A pack's binary files are at `/packs/INDEX/PATH`, and likewise under `/bundled/`
 * and `/examples/`.
 */
export function createSiteHandler(client: string, packs: () => readonly PackSource[]): RequestListener {
  // With `dev`, sirv checks the disk on each request, so a new build is served without restarting the server.
  const serveClient = sirv(client, { dev: true, etag: true });
  let examples: readonly PackSource[] | undefined;
  const bundled = readBundled();
  const packsIn = (group: string | undefined) => {
    if (group === "bundled") return bundled;
    if (group !== "examples") return packs();
    examples ??= readExamples();
    return examples;
  };
  const lists = new WeakMap<readonly PackSource[], CachedResponse>();
  const listOf = (sources: readonly PackSource[]) => {
    const list =
      lists.get(sources) ??
      new CachedResponse("application/json", Buffer.from(JSON.stringify(toPublicSources(sources))));
    lists.set(sources, list);
    return list;
  };
  const code = new Map<string, CachedResponse>();
  const codeAt = async (path: string) => {
    const type = path.endsWith(".js") ? "text/javascript" : "text/css";
    const text = code.get(path) ?? new CachedResponse(type, await readFile(join(client, path)));
    code.set(path, text);
    return text;
  };

  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    const path = pathOf(request);
    const [, group, index, file = ""] = /^\/(packs|bundled|examples)\/(\d+)\/(.+)$/s.exec(path ?? "") ?? [];
    const pack = packsIn(group)[Number(index)];
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.setHeader("Allow", "GET, HEAD");
      sendResponse(response, 405, "text/plain", "Method not allowed");
    } else if (path === undefined) {
      sendResponse(response, 400, "text/plain", "Bad request");
    } else if (path === "/packs.json" || path === "/bundled.json" || path === "/examples.json") {
      // A static web host sends no such header, and the page then offers no co-op.
      response.setHeader("X-Hulljack-Rooms", "1");
      void listOf(packsIn(basename(path, ".json"))).send(request, response);
    } else if (HASHED_ASSET.test(path)) {
      codeAt(path).then(
        (text) => text.send(request, response),
        () => notFound(response),
      );
    } else if (pack) {
      readAsset(pack, file).then(
        (bytes) => sendResponse(response, 200, assetTypeOf(file), bytes),
        () => notFound(response),
      );
    } else {
      serveClient(request, response, () => notFound(response));
    }
  };
}
