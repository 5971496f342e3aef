import { mkdir } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { MEGABYTE, PACK_LIMITS } from "../../engine/packs/limits.ts";
import { DOCUMENT_NAMES, fieldsOf, NewerFormatError } from "../../session/player-data/documents.ts";
import { SAVE_AREAS } from "../../session/player-data/listings.ts";
import { MAX_SAVE_BYTES } from "../../session/saves/file.ts";
import { isFromThisMachine } from "../request-origin.ts";
import { assetTypeOf, pathOf, sendResponse } from "../site.ts";
import { DocumentFiles } from "./document-files.ts";
import { ModFolder } from "./mod-folder.ts";
import { SaveFolder } from "./save-folder.ts";
import { carriesSecret, secretOf } from "./secret.ts";

const MOD_ASSET = /^\/player\/mod-files\/(\w+)\/(.+)$/s;
/** The extra allows for a zip's directory, on top of the limit on a pack's files. */
const MAX_ZIP_BYTES = PACK_LIMITS.bytes + 16 * MEGABYTE;
const LATEST_TIME = Date.UTC(9999, 0);
const FORBIDDEN_MESSAGE = "Only the page that Hulljack opened on this machine may use the player's data.";

class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A handler returns bytes, a value to send as JSON, or nothing. */
type Handler = (request: IncomingMessage, query: URLSearchParams) => Promise<unknown>;

/** Checking the declared length is enough, because Node reads no more of a body than its request declares. */
async function bodyOf(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  if (Number(request.headers["content-length"]) <= maxBytes) return buffer(request);
  throw new HttpError(413, `This request must declare its length, which may be ${maxBytes} bytes at most.`);
}

function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new HttpError(404, "Not found");
  return value;
}

function statusOf(error: unknown): number {
  if (error instanceof HttpError) return error.status;
  if (error instanceof SyntaxError) return 400;
  if (error instanceof NewerFormatError) return 409;
  return ["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "") ? 507 : 500;
}

function documentRoutes(documents: DocumentFiles): [string, Handler][] {
  return DOCUMENT_NAMES.flatMap((name): [string, Handler][] => [
    [`GET /player/documents/${name}`, () => documents.read(name)],
    [
      `PATCH /player/documents/${name}`,
      async (request) => documents.change(name, fieldsOf(JSON.parse(String(await bodyOf(request, MEGABYTE))))),
    ],
  ]);
}

function saveRoutes(path: string, saves: SaveFolder): [string, Handler][] {
  const write: Handler = async (request, query) => {
    const savedAt = Number(query.get("savedAt") ?? Number.NaN);
    if (!Number.isInteger(savedAt) || savedAt < 0 || savedAt > LATEST_TIME)
      throw new HttpError(400, "`savedAt` must be a time in milliseconds.");
    await saves.write(await bodyOf(request, MAX_SAVE_BYTES), savedAt, query.getAll("replaces"));
  };
  return [
    [`GET ${path}`, () => saves.list()],
    [`GET ${path}/backups`, (_, query) => saves.backupsOf(query.get("key") ?? "")],
    [`GET ${path}/file`, async (_, query) => found(await saves.read(query.get("key") ?? ""))],
    [`POST ${path}`, write],
    [`DELETE ${path}`, (_, query) => saves.remove(query.get("key") ?? "")],
  ];
}

function modRoutes(mods: ModFolder): [string, Handler][] {
  return [
    ["GET /player/mods", () => mods.list()],
    ["POST /player/mods", async (request) => mods.add(await bodyOf(request, MAX_ZIP_BYTES))],
    ["DELETE /player/mods", (_, query) => mods.remove(query.get("handle") ?? "")],
  ];
}

/**
 * The HTTP routes under /player/, through which the player's own page uses the data folder. Only `play` and `dev` serve
 * them.
 */
export class PlayerDataRoutes {
  private readonly mods: ModFolder;
  private readonly handlers: ReadonlyMap<string, Handler>;

  private constructor(
    readonly folder: string,
    readonly secret: string,
  ) {
    this.mods = new ModFolder(folder, secret);
    this.handlers = new Map([
      ["GET /player/folder", async () => ({ folder })],
      ...documentRoutes(new DocumentFiles(folder)),
      ...SAVE_AREAS.flatMap((area) => saveRoutes(`/player/${area}`, new SaveFolder(join(folder, area)))),
      ...modRoutes(this.mods),
    ]);
  }

  /** Creates the data folder if necessary, with a `mods/` that the player can copy mods into. */
  static async open(dataFolder: string): Promise<PlayerDataRoutes> {
    const folder = resolve(dataFolder);
    const routes = new PlayerDataRoutes(folder, await secretOf(folder));
    await mkdir(routes.mods.root, { recursive: true });
    return routes;
  }

  /** Returns whether the request was handled. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    const isLocal = isFromThisMachine(request);
    // This lets a page on this machine that lacks the secret tell its player how to reach their saves.
    if (isLocal) response.setHeader("X-Hulljack-Data-Folder", "1");
    const path = pathOf(request) ?? "";
    if (!path.startsWith("/player/")) return false;
    response.setHeader("X-Content-Type-Options", "nosniff");
    this.respond(request, path, isLocal).then(
      ([type, body]) => sendResponse(response, 200, type, body),
      (error: Error) => {
        const status = statusOf(error);
        if (status >= 500) console.error(`The data folder could not be used: ${error.message}`);
        sendResponse(response, status, "text/plain", error.message);
      },
    );
    return true;
  }

  private async respond(
    request: IncomingMessage,
    path: string,
    isLocal: boolean,
  ): Promise<[string, string | Uint8Array]> {
    const [, handle, asset] = MOD_ASSET.exec(path) ?? [];
    // A mod's file is fetched by its URL alone, without the secret. The handle in that URL is known only to the player's own
    // page.
    if (isLocal && handle && asset) return [assetTypeOf(asset), found(await this.mods.readAsset(handle, asset))];
    if (!isLocal || !carriesSecret(request, this.secret)) throw new HttpError(403, FORBIDDEN_MESSAGE);
    const handler = found(this.handlers.get(`${request.method} ${path}`));
    const result = await handler(request, new URLSearchParams(request.url?.split("?")[1]));
    if (result instanceof Uint8Array) return ["application/octet-stream", result];
    return ["application/json", JSON.stringify(result ?? null)];
  }
}
