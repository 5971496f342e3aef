import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";

export function isPortTaken(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "EADDRINUSE";
}

/** Listens on the first free port from `first` to `last`, and gives the address to open. */
export async function listen(server: Server, host: string, first: number, last = first): Promise<string> {
  try {
    await once(server.listen(first, host), "listening");
  } catch (error) {
    if (isPortTaken(error) && first < last) return listen(server, host, first + 1, last);
    throw error;
  }
  const { address, port } = server.address() as AddressInfo;
  // A browser cannot open "every interface".
  const name = address === "0.0.0.0" || address === "::" ? "localhost" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}
