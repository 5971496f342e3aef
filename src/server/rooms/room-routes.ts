import type { IncomingMessage, ServerResponse } from "node:http";
import { type DisconnectReason, RoomError, TRANSPORT_VERSION } from "../../net/transport.ts";
import { assetTypeOf, pathOf, sendResponse } from "../site.ts";
import { callerOf, isFromTheGame } from "./callers.ts";
import type { Matchmaking } from "./matchmaking.ts";
import { AddressRateLimiter } from "./rate-limits.ts";
import {
  createBody,
  joinBody,
  jsonOf,
  ladderBody,
  lookUpBody,
  quickMatchBody,
  SOURCES_PART,
} from "./request-bodies.ts";
import type { HostingSettings } from "./settings.ts";
import type { UploadedModStore } from "./uploaded-mod-store.ts";

const PREFIX = "/coop/";
const JSON_TYPE = "application/json";
const STATUSES = new Map<DisconnectReason, number>([
  ["malformed", 400],
  ["unknown", 404],
  ["version", 409],
  ["busy", 429],
]);
/** A mod may have many sounds and pictures, so fetching one counts as only a fraction of a request. */
const ASSET_COST = 0.1;

function refuse(response: ServerResponse, { reason, message }: RoomError, status = STATUSES.get(reason) ?? 503): void {
  sendResponse(response, status, JSON_TYPE, JSON.stringify({ reason, detail: message }));
}

function spend(limiter: AddressRateLimiter, caller: string, amount = 1): void {
  if (!limiter.spend(caller, amount)) throw new RoomError("busy", "Too many requests. Wait a minute.");
}

/**
 * The HTTP routes under /coop/, for creating, finding and joining rooms and for transferring their mods. Colyseus's own
 * routes are not used, because they accept a body of any size from any origin.
 */
export class RoomRoutes {
  private readonly requests: AddressRateLimiter;
  private readonly lookUps: AddressRateLimiter;

  constructor(
    private readonly hosting: HostingSettings,
    private readonly rooms: Matchmaking,
    private readonly store: UploadedModStore,
  ) {
    this.requests = new AddressRateLimiter(hosting.limits.requestsPerMinute, 60);
    this.lookUps = new AddressRateLimiter(hosting.limits.lookUpsPerMinute, 60);
  }

  /** Returns whether the request was handled. */
  handleRequest(request: IncomingMessage, response: ServerResponse): boolean {
    const path = pathOf(request);
    if (!path?.startsWith(PREFIX)) return false;
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!isFromTheGame(request, this.hosting.origins)) {
      refuse(response, new RoomError("lost", "This page's origin may not use the server's rooms."), 403);
      return true;
    }
    this.reply(request, `${request.method} ${path.slice(PREFIX.length)}`).then(
      ([type, body]) => sendResponse(response, 200, type, body),
      (error) => {
        if (!(error instanceof RoomError)) console.error(error);
        refuse(response, error instanceof RoomError ? error : new RoomError("lost"));
      },
    );
    return true;
  }

  private async reply(request: IncomingMessage, route: string): Promise<[type: string, body: string | Buffer]> {
    const caller = callerOf(request, this.hosting.trustProxy);
    const [, hash, asset] = /^GET mods\/([0-9a-f]{64})(?:\/(\d+\/.+))?$/s.exec(route) ?? [];
    spend(this.requests, caller, asset ? ASSET_COST : 1);
    if (hash) return [asset ? assetTypeOf(asset) : JSON_TYPE, await this.store.get(hash, asset ?? SOURCES_PART)];
    if (new URLSearchParams(request.url?.split("?")[1]).get("version") !== TRANSPORT_VERSION)
      throw new RoomError("version", `The server's version is ${TRANSPORT_VERSION}.`);
    return [JSON_TYPE, JSON.stringify(await this.dispatch(request, route, caller))];
  }

  private async dispatch(request: IncomingMessage, route: string, caller: string): Promise<object> {
    switch (route) {
      case "GET addresses":
        return this.hosting.friendAddresses();
      case "GET rooms":
        return this.rooms.list();
      case "POST mods":
        return { hash: await this.store.accept(request, caller) };
      case "POST quick-match": {
        const { who, contest, optionsKey = "" } = await jsonOf(request, quickMatchBody);
        return { code: await this.rooms.quickMatch(who, contest, optionsKey, () => request.socket.destroyed) };
      }
      case "POST ladder": {
        const { who, contentHash } = await jsonOf(request, ladderBody);
        return this.rooms.ladder(who, contentHash);
      }
      case "POST create": {
        const { who, isPublic, hash, bundled = [] } = await jsonOf(request, createBody);
        return this.rooms.create(caller, who, isPublic, hash, bundled);
      }
      case "POST look-up":
        spend(this.lookUps, caller);
        return this.rooms.modsOf((await jsonOf(request, lookUpBody)).code);
      case "POST join": {
        spend(this.lookUps, caller);
        const { code, who } = await jsonOf(request, joinBody);
        return this.rooms.join(caller, code, who);
      }
      default:
        throw new RoomError("unknown", "There is no such route.");
    }
  }
}
