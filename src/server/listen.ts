import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export function isPortTaken(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "EADDRINUSE";
}

function urlOf(name: string, port: number): string {
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}

/** Listens on the first free port from `first` to `last`, and returns the URL to open. */
export async function listen(server: Server, host: string, first: number, last = first): Promise<string> {
  try {
    await once(server.listen(first, host), "listening");
  } catch (error) {
    if (isPortTaken(error) && first < last) return listen(server, host, first + 1, last);
    throw error;
  }
  const { address, port } = server.address() as AddressInfo;
  // A browser cannot open the address that means every interface, so use `localhost` for it.
  return urlOf(address === "0.0.0.0" || address === "::" ? "localhost" : host, port);
}

/** The addresses at which other machines can reach a server that is listening, IPv4 first. */
export function addressesBeyondLoopback(server: Server): string[] {
  const { address: bound, port } = server.address() as AddressInfo;
  const isBound = (address: string) => bound === "::" || address === bound || (bound === "0.0.0.0" && !isIPv6(address));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ address, internal, scopeid }) => !internal && !scopeid && isBound(address))
    .sort((a, b) => a.family.localeCompare(b.family))
    .map(({ address }) => urlOf(address, port));
}
