// The HTTP requests that a page makes about rooms. `address` is always the URL of the game's page. Each function throws
// only `RoomError`.
import { withoutScreenshots } from "../../../engine/packs/assets/manifest-pictures.ts";
import type { PackSource } from "../../../engine/packs/pack-source.ts";
import {
  type DisconnectReason,
  type LadderRow,
  type PlayerCredentials,
  type PublicRoom,
  RoomError,
  TRANSPORT_VERSION,
  type UploadHeader,
} from "../../../net/transport.ts";
import { type PackEntry, servedEntries } from "../../app/loaded-packs.ts";
import { download } from "../../assets/download.ts";

/** A server may have to load packs before it answers. */
const TIMEOUT_MS = 40_000;
const TRANSFER_TIMEOUT_MS = 120_000;

async function request<Answer>(address: string, path: string, init: RequestInit, timeoutMs: number): Promise<Answer> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const url = new URL(`coop/${path}?version=${encodeURIComponent(TRANSPORT_VERSION)}`, address);
    const response = await fetch(url, { ...init, signal: timeout.signal });
    const answer: Answer & { reason?: DisconnectReason; detail?: string } = await response.json();
    if (!response.ok) throw new RoomError(answer.reason ?? "lost", answer.detail);
    return answer;
  } catch (error) {
    throw error instanceof RoomError ? error : new RoomError("lost", String(error));
  } finally {
    clearTimeout(timer);
  }
}

export function post<Answer>(address: string, path: string, body: object, timeoutMs = TIMEOUT_MS): Promise<Answer> {
  const headers = { "Content-Type": "application/json" };
  return request(address, path, { method: "POST", headers, body: JSON.stringify(body) }, timeoutMs);
}

export function listRooms(address: string): Promise<PublicRoom[]> {
  return request(address, "rooms", {}, TIMEOUT_MS);
}

export function fetchLadder(address: string, who: PlayerCredentials, contentHash: string): Promise<LadderRow[]> {
  return post(address, "ladder", { who, contentHash });
}

/** Where friends can open the game. It is empty if the server does not say: the page's own address is then the best. */
export function friendAddresses(address: string): Promise<string[]> {
  return request(address, "addresses", {}, TIMEOUT_MS);
}

async function bundledAmong(address: string, names: readonly string[]): Promise<PackEntry[]> {
  if (names.length === 0) return [];
  const sources = await request<PackSource[]>(address, "../bundled.json", {}, TRANSFER_TIMEOUT_MS);
  return servedEntries(sources, "bundled").filter(({ source }) => names.includes(source.root));
}

/** The host's bundled packs and mods, to show and load before joining. They come after the packs that the server has itself. */
export async function lookUpRoom(address: string, code: string): Promise<{ mods: PackEntry[] }> {
  const { hash, bundled = [] } = await post<{ hash?: string; bundled?: string[] }>(address, "look-up", { code });
  const sources = hash ? await request<PackSource[]>(address, `mods/${hash}`, {}, TRANSFER_TIMEOUT_MS) : [];
  const entryOf = (source: PackSource, index: number): PackEntry => ({
    source,
    assetUrl: (path) => new URL(`coop/mods/${hash}/${index}/${encodeURIComponent(path)}`, address).href,
  });
  return { mods: [...(await bundledAmong(address, bundled)), ...sources.map(entryOf)] };
}

/** Returns the hash under which the server stores the mods. */
export async function uploadMods(address: string, mods: readonly PackEntry[]): Promise<string> {
  const sent = mods.map((mod) => ({ ...mod, source: withoutScreenshots(mod.source) }));
  const urls = sent.flatMap(({ source, assetUrl }) => (source.assets ?? []).map(({ path }) => assetUrl(path)));
  // A file that cannot be read is uploaded empty, so the guests go without it as the host does.
  const read = (url: string) => download(url && new URL(url, address)).catch(() => new Uint8Array());
  const files = await Promise.all(urls.map(read));
  const header: UploadHeader = {
    sources: sent.map(({ source }) => source),
    assetSizes: files.map(({ length }) => length),
  };
  const body = new Blob([JSON.stringify(header), "\n", ...files], { type: "application/octet-stream" });
  return (await request<{ hash: string }>(address, "mods", { method: "POST", body }, TRANSFER_TIMEOUT_MS)).hash;
}
