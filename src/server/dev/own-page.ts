import type { IncomingMessage } from "node:http";

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127\.\d+\.\d+\.\d+)$/;
const LOOPBACK_HOST = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?$/i;
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

/**
 * Whether a request comes from the game's own page, in a browser on this machine. The address keeps out other
 * machines, the host a foreign name that was pointed here, and the rest other sites' pages in the same browser.
 */
export function isFromOwnPage({ socket, headers }: IncomingMessage): boolean {
  const { host = "", origin, "sec-fetch-site": site = "same-origin" } = headers;
  return (
    LOOPBACK_ADDRESS.test(socket.remoteAddress ?? "") &&
    LOOPBACK_HOST.test(host) &&
    !PROXY_HEADERS.some((name) => name in headers) &&
    (origin === undefined || origin === `http://${host}`) &&
    site === "same-origin"
  );
}
