// Identifies the network address and the origin that a request comes from.
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/** The key that limits are counted by. For IPv6 it is the /64 prefix, because one subscriber has a whole /64. */
export function networkOf(address = ""): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** Only the last address in `X-Forwarded-For` is used, because only that one was written by the proxy. */
export function callerOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim() : undefined;
  return networkOf(forwarded ?? socket.remoteAddress);
}

/**
 * Whether a request does not come from another site's page. If `origins` is empty, a page must come from the host that
 * it sends the request to. A browser leaves the origin out of a plain GET, and other programs always do.
 */
export function isFromTheGame({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin, host, "sec-fetch-site": site } = headers;
  if (origin === undefined) return site !== "cross-site";
  return (origins.length > 0 ? origins : [`http://${host}`, `https://${host}`]).includes(origin);
}
