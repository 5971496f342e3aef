// Another site can point its own name at this machine, and its page then counts as the game's own (DNS rebinding).
// So the server answers only to names that no stranger can point anywhere, and to those that its owner gave.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** Matches a single label, or a suffix that the public DNS does not have. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|home|internal|home\.arpa)$/;

/** `host` may have a port or a path. */
function nameIn(host: string): string {
  const url = `http://${host}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/^\[|[\].]$/g, "") : "";
}

/** A request with no `Host` header is allowed, because it cannot come from a browser. */
export function asksForKnownHost({ headers: { host } }: IncomingMessage, given: readonly string[]): boolean {
  if (host === undefined) return true;
  const name = nameIn(host);
  return name !== "" && (isIP(name) > 0 || LOCAL_NAME.test(name) || given.some((other) => nameIn(other) === name));
}
