// Who a request is from.
import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/** What limits are counted by. One IPv6 subscriber has a whole /64. */
export function networkOf(address = ""): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

/** Only the last address in `X-Forwarded-For` is the proxy's own word. */
export function callerOf({ headers, socket }: IncomingMessage, trustProxy: boolean): string {
  const forwarded = trustProxy ? headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim() : undefined;
  return networkOf(forwarded ?? socket.remoteAddress);
}

/**
 * Whether no other site's page is behind a request. With no `origins`, a page must be from the host that it asks.
 * A browser leaves the origin out of a plain GET, and other programs always do.
 */
export function isFromTheGame({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin, host, "sec-fetch-site": site } = headers;
  if (origin === undefined) return site !== "cross-site";
  return (origins.length > 0 ? origins : [`http://${host}`, `https://${host}`]).includes(origin);
}
