// Decides which connections and WebSockets are let in.
import type { IncomingMessage, Server } from "node:http";
import { matchMaker, Room } from "@colyseus/core";
import { type TransportOptions, WebSocketTransport } from "@colyseus/ws-transport";
import { MAX_MESSAGE_BYTES } from "../../net/messages.ts";
import { callerOf, isFromTheGame, networkOf } from "./callers.ts";
import { FRAMING_BYTES } from "./player-socket.ts";
import { Quota } from "./rate-limits.ts";
import type { HostingSettings } from "./settings.ts";

/** A browser opens up to six HTTP connections, in addition to its WebSocket. */
const CONNECTIONS_PER_PLAYER = 8;
const PING_MS = 5000;
const MAX_MISSED_PINGS = 3;
const HEADERS_MS = 15_000;
const REQUEST_MS = 120_000;

/**
 * A transport that ignores the HTTP server's errors. `listen` reports or skips a port that is taken, and Colyseus would
 * print a stack trace for each.
 */
class QuietTransport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super(options);
    this.wss.removeAllListeners("error").on("error", () => {});
  }
}

/**
 * A wrong room code and a wrong reservation get the same answer, so that sockets cannot be used to guess codes. The
 * whole URL is matched, or Colyseus could find a different code in it.
 */
function hasReservation({ url = "" }: IncomingMessage): boolean {
  const [, code = "", session = ""] = /^[\w./-]*\/(\w+)\?sessionId=([\w-]+)$/.exec(url) ?? [];
  const room = matchMaker.getLocalRoomById(code);
  return room instanceof Room && room.hasReservedSeat(session);
}

function limitConnections(server: Server, { limits, trustProxy }: HostingSettings): void {
  const most = limits.connections * CONNECTIONS_PER_PLAYER;
  const connections = new Quota(most, trustProxy ? most : limits.connectionsPerAddress * CONNECTIONS_PER_PLAYER);
  server.headersTimeout = HEADERS_MS;
  // With Node's five seconds, a client that has been busy loading mods may send its next request on a closed connection.
  server.keepAliveTimeout = HEADERS_MS;
  server.requestTimeout = REQUEST_MS;
  server.timeout = REQUEST_MS;
  server.on("connection", (socket) => {
    const giveBack = connections.take(networkOf(socket.remoteAddress));
    if (giveBack) socket.once("close", giveBack);
    else socket.destroy();
  });
}

/** Call this before the server listens. */
export function acceptSockets(server: Server, hosting: HostingSettings, players: Quota): void {
  const { origins, trustProxy } = hosting;
  limitConnections(server, hosting);
  new QuietTransport({
    server,
    maxPayload: MAX_MESSAGE_BYTES + FRAMING_BYTES,
    pingInterval: PING_MS,
    pingMaxRetries: MAX_MISSED_PINGS,
    verifyClient: ({ req: request }, decide) => {
      if (!isFromTheGame(request, origins) || !hasReservation(request)) return decide(false, 403);
      const giveBack = players.take(callerOf(request, trustProxy));
      if (giveBack) request.socket.once("close", giveBack);
      decide(giveBack !== undefined, 429);
    },
  });
}
