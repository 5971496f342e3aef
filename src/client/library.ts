// The packs that this page has, and what they load to.

import type { Loaded, Loader } from "../packs/load.ts";
import { describeProblems } from "../packs/problems.ts";
import { loadWhatWorks, problemsIn, type Salvaged } from "../packs/salvage.ts";
import type { PackSource } from "../packs/source.ts";
import type { Content, PackLabel } from "../runtime/content.ts";
import { gameLoader, isPlayable, type Playable } from "../session/loader.ts";
import { Trouble } from "../ui/trouble.tsx";

/** A pack, and where to fetch its audio. Roots must differ, since they tell packs apart. */
export interface Volume {
  readonly source: PackSource;
  /** For a bundled pack: its name on the server, which therefore need not be sent it. */
  readonly bundled?: string;
  assetUrl(path: string): string;
}

type Group = "packs" | "bundled" | "examples";

export function servedVolumes(sources: readonly PackSource[], group: Group = "packs"): Volume[] {
  return sources.map((source, index) => {
    const query = source.audioChangedAt === undefined ? "" : `?${source.audioChangedAt}`;
    return {
      source,
      ...(group === "bundled" && { bundled: source.root }),
      assetUrl: (path) => `${group}/${index}/${path.split("/").map(encodeURIComponent).join("/")}${query}`,
    };
  });
}

/** A web host may let browsers keep a file for days, and the packs must be as new as the code. */
export async function fetchGroup(group: Group): Promise<{ volumes: Volume[]; headers: Headers }> {
  const response = await fetch(`${group}.json`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  return { volumes: servedVolumes(await response.json(), group), headers: response.headers };
}

interface Site {
  readonly served: Volume[];
  /** Under `hulljack dev`, on the developer's own page. */
  readonly developing: boolean;
  /** False on a web host that only has the files. */
  readonly hasRooms: boolean;
  /** Under `hulljack dev`, on any page: a game here may be hot-reloaded. */
  readonly hotReloads: boolean;
  /** Whether the server keeps a player's data folder, and this page is on the same machine. */
  readonly nearDataFolder: boolean;
}

export async function fetchSite(): Promise<Site> {
  try {
    const { volumes, headers } = await fetchGroup("packs");
    return {
      served: volumes,
      developing: headers.has("X-Hulljack-Developer"),
      hasRooms: headers.has("X-Hulljack-Rooms"),
      hotReloads: headers.has("X-Hulljack-Hot-Reload"),
      nearDataFolder: headers.has("X-Hulljack-Data-Folder"),
    };
  } catch (error) {
    throw new Trouble("fetch", String(error));
  }
}

export class Library {
  readonly loader: Loader;
  /** The base game, then the mods that the server was started with. */
  served: readonly Volume[];
  /** The mods that the player has turned on. */
  installed: readonly Volume[];
  /** Whether `installed` are the mods of a room that this page is in, which stay as they are until it leaves. */
  heldByRoom = false;
  /** What came of the last try to load them. */
  latest: Salvaged;
  /** Each of its problems, with its line of code. */
  report: readonly string[] = [];
  /** The last that loaded well enough. */
  playable: Playable;

  /** Throws a `Trouble` unless they make a game. `ownWords` is what translations are checked against. */
  constructor(served: readonly Volume[], installed: readonly Volume[] = [], ownWords?: string) {
    this.loader = gameLoader(ownWords);
    this.served = served;
    this.installed = installed;
    this.latest = this.load();
    const loaded = this.bestOf(this.latest);
    if (!isPlayable(loaded))
      throw loaded.content ? new Trouble("modes") : new Trouble("content", this.report.join("\n\n"));
    this.playable = loaded;
  }

  get sources(): PackSource[] {
    return [...this.served, ...this.installed].map(({ source }) => source);
  }

  /** Those that are broken are left out. */
  install(volumes: readonly Volume[]): void {
    this.installed = volumes;
    this.latest = this.load();
    const loaded = this.bestOf(this.latest);
    if (isPlayable(loaded)) this.playable = loaded;
  }

  /** A pack that was working is not left out for a slip: the last good content stays. Says whether it has changed. */
  follow(served: readonly Volume[]): boolean {
    this.served = served;
    this.latest = this.load();
    const { loaded, leftOut } = this.latest;
    const working = new Set(this.playable.sources.map(({ root }) => root));
    if (!isPlayable(loaded) || [...leftOut.keys()].some(({ root }) => working.has(root))) return false;
    const changed = loaded.content !== this.playable.content;
    this.playable = loaded;
    return changed;
  }

  /** For a recording: what is playable, less the bundled packs that it was made without. */
  contentFor(madeWith: readonly PackLabel[] = []): Content {
    const { content, sources } = this.playable;
    const spare = this.installed.filter(({ bundled }) => bundled && !madeWith.some(({ id }) => id === bundled));
    const needed = sources.filter(({ root }) => !spare.some(({ source }) => source.root === root));
    return spare.length > 0 ? (this.loader.load(needed).content ?? content) : content;
  }

  assetUrl(pack: string, path: string): string {
    const root = this.playable.packs.find(({ id }) => id === pack)?.source.root;
    return [...this.served, ...this.installed].find(({ source }) => source.root === root)?.assetUrl(path) ?? "";
  }

  /** If the player's mods leave nothing to play, the game does without them all. */
  private bestOf({ loaded }: Salvaged): Loaded {
    if (isPlayable(loaded) || this.installed.length === 0) return loaded;
    return loadWhatWorks(
      this.loader,
      this.served.map(({ source }) => source),
    ).loaded;
  }

  private load(): Salvaged {
    const salvaged = loadWhatWorks(this.loader, this.sources);
    this.report = describeProblems(problemsIn(salvaged), this.sources);
    return salvaged;
  }
}
