// Tells requests from the game's page in a browser on this machine apart from all others.
import type { IncomingMessage } from "node:http";

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127\.\d+\.\d+\.\d+)$/;
const LOOPBACK_HOST = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])(:\d+)?$/i;
const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

/**
 * Whether a request comes from the game's page in a browser on this machine. The socket's address and the proxy headers
 * keep out other machines, and `Origin` and `Sec-Fetch-Site` keep out other sites' pages in the same browser.
 */
export function isFromThisMachine({ socket, headers }: IncomingMessage): boolean {
  const { host = "", origin, "sec-fetch-site": site = "same-origin" } = headers;
  const { remoteAddress = "", localAddress } = socket;
  return (
    (LOOPBACK_ADDRESS.test(remoteAddress) || remoteAddress === localAddress) &&
    !PROXY_HEADERS.some((name) => name in headers) &&
    (origin === undefined || origin === `http://${host}`) &&
    site === "same-origin"
  );
}

/** As `isFromThisMachine`, and the page was also opened by a loopback name, which no other site can have. */
export function isFromLoopbackPage(request: IncomingMessage): boolean {
  return (
    isFromThisMachine(request) &&
    LOOPBACK_ADDRESS.test(request.socket.remoteAddress ?? "") &&
    LOOPBACK_HOST.test(request.headers.host ?? "")
  );
}
