// The room in a page's address, and what a page remembers of its lobby when it is loaded again.

const ROOM = "room";

/** It is kept in the tab's history, so it outlasts a reload and does not go along with a copy of the address. */
export interface LobbyMemory {
  readonly lobby: string;
  /** The key of the save that was chosen. */
  readonly save?: string | undefined;
}

function addressWith(code: string | undefined, page: string): URL {
  const url = new URL(page);
  if (code) url.searchParams.set(ROOM, code);
  else url.searchParams.delete(ROOM);
  return url;
}

/** A link for other players. It has none of the page's own query, nor its fragment, which may hold a secret. */
export function invitationTo(code: string, page: string): string {
  const { origin, pathname } = new URL(page);
  return addressWith(code, origin + pathname).href;
}

/** The code of the room that a link leads to, if it leads to one. */
export function roomIn(link: string): string | undefined {
  const [beforeFragment = ""] = link.trim().split("#");
  return new URLSearchParams(beforeFragment.split("?")[1]).get(ROOM) || undefined;
}

/** Puts a room into this page's address, or takes it out, and leaves the rest of the address as it is. */
export function rememberRoom(code: string | undefined, memory?: LobbyMemory): void {
  history.replaceState(memory ?? null, "", addressWith(code, location.href));
}

/** What this tab remembers, if it was in that room's lobby before it was loaded again. */
export function memoryOf(code: string): LobbyMemory | undefined {
  const memory: LobbyMemory | null = history.state;
  return memory?.lobby === code ? memory : undefined;
}
