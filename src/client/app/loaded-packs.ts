import { isPersonalSource } from "../../engine/packs/manifest.ts";
import type { LoadResult, PackLoader } from "../../engine/packs/pack-loader.ts";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import { loadSkippingBrokenMods, type PartialLoad, problemsIn } from "../../engine/packs/partial-load.ts";
import { describeProblems } from "../../engine/packs/problems.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { loadWithOptions, type OptionChoices, usableChoices } from "../../session/option-choices.ts";
import { PersonalModLoader } from "../../session/personal-mods.ts";
import { isPlayable, type PlayableLoad } from "../../session/playable.ts";
import type { Recording } from "../../session/replay/recording.ts";
import { UserFacingError } from "./user-facing-error.ts";

/** A pack, and where to fetch its binary files. Roots must differ, since they tell packs apart. */
export interface PackEntry {
  readonly source: PackSource;
  /** For a bundled pack, its name on the server. The server already has such a pack, so it is never uploaded. */
  readonly bundled?: string;
  assetUrl(path: string): string;
}

export function isPersonal({ source }: PackEntry): boolean {
  return isPersonalSource(source);
}

type PackGroup = "packs" | "bundled" | "examples";

export function servedEntries(sources: readonly PackSource[], group: PackGroup = "packs"): PackEntry[] {
  return sources.map((source, index) => {
    // The digest in the address keeps a browser or a web host's cache from giving an older file.
    const digests = new Map(source.assets?.map(({ path, digest }) => [path, digest]));
    return {
      source,
      ...(group === "bundled" && { bundled: source.root }),
      assetUrl: (path) =>
        `${group}/${index}/${path.split("/").map(encodeURIComponent).join("/")}?${digests.get(path) ?? ""}`,
    };
  });
}

/** A web host may let browsers keep a file for days, and the packs must be as new as the code. */
export async function fetchPackGroup(group: PackGroup): Promise<{ entries: PackEntry[]; headers: Headers }> {
  const response = await fetch(`${group}.json`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  return { entries: servedEntries(await response.json(), group), headers: response.headers };
}

export interface ServerInfo {
  readonly served: PackEntry[];
  /** True on the developer's own page under `hulljack dev`. */
  readonly developing: boolean;
  /** False on a web host that only has the files. */
  readonly hasRooms: boolean;
  /** Whether the server was started with code mods. */
  readonly hasCode: boolean;
  /** True on any page under `hulljack dev`, where a game may be hot-reloaded. */
  readonly hotReloads: boolean;
  /** Whether the server keeps a player's data folder, and this page is on the same machine. */
  readonly nearDataFolder: boolean;
}

export async function fetchServerInfo(): Promise<ServerInfo> {
  try {
    const { entries, headers } = await fetchPackGroup("packs");
    return {
      served: entries,
      developing: headers.has("X-Hulljack-Developer"),
      hasRooms: headers.has("X-Hulljack-Rooms"),
      hasCode: headers.has("X-Hulljack-Code"),
      hotReloads: headers.has("X-Hulljack-Hot-Reload"),
      nearDataFolder: headers.has("X-Hulljack-Data-Folder"),
    };
  } catch (error) {
    throw new UserFacingError("fetch", String(error));
  }
}

/** The packs that this page has, both served and installed, and the content that they load to. */
export class LoadedPacks {
  /** Whether `installed` are the mods of a room that this page is in, which stay as they are until it leaves. */
  heldByRoom = false;
  /** The mods that a room has brought, until the player's own are installed again. */
  roomMods: readonly PackEntry[] | undefined;
  /** The personal mods that the player has turned on. They stay on in a room. */
  personalMods: readonly PackEntry[];
  /** The loader for a match or a replay. It adds `personalMods` to the packs that it is given. */
  readonly matchLoader: PersonalModLoader;
  /** The result of the latest attempt to load the packs, without the chosen game options. */
  latest: PartialLoad;
  /** The problems of the latest load, each formatted with its line of code. */
  problemReports: readonly string[] = [];
  /** The last load that gave a playable game, with the chosen game options. Its `sources` omit `personalMods`. */
  playable: PlayableLoad;
  /** The same packs without the chosen game options. */
  private plain: PlayableLoad;
  private choices: OptionChoices = {};

  /** Throws a `UserFacingError` unless the packs make a playable game. */
  constructor(
    readonly loader: PackLoader,
    /** The base game, then the mods that the server was started with. */
    public served: readonly PackEntry[],
    /** The mods that the player has turned on. */
    public installed: readonly PackEntry[] = [],
  ) {
    this.personalMods = installed.filter(isPersonal);
    this.matchLoader = new PersonalModLoader(loader, () => this.personalMods.map(({ source }) => source));
    this.latest = this.load();
    const loaded = this.withFallback(this.latest);
    if (!isPlayable(loaded))
      throw loaded.content
        ? new UserFacingError("modes")
        : new UserFacingError("content", this.problemReports.join("\n\n"));
    this.plain = this.withoutOwnSources(loaded);
    this.playable = this.plain;
  }

  get sources(): PackSource[] {
    return [...this.served, ...this.installed].map(({ source }) => source);
  }

  /** Replaces the player's mods. Broken mods are left out. */
  install(entries: readonly PackEntry[]): void {
    this.roomMods = undefined;
    this.personalMods = entries.filter(isPersonal);
    this.reinstall(entries);
  }

  /** Replaces the player's mods with a room's, but keeps the personal ones. Where both have a mod, the room's copy is used. */
  installForRoom(mods: readonly PackEntry[]): void {
    this.roomMods = mods;
    this.reinstall(this.withPersonalMods(mods));
  }

  /** Takes up the personal mods among these, and leaves the other mods as they are. Returns whether any has changed. */
  installPersonal(entries: readonly PackEntry[]): boolean {
    const [before, now] = [this.personalMods, entries.filter(isPersonal)];
    if (now.length === before.length && now.every(({ source }, index) => source === before[index]?.source))
      return false;
    this.personalMods = now;
    this.reinstall(this.withPersonalMods(this.roomMods ?? this.installed.filter((entry) => !before.includes(entry))));
    return true;
  }

  /** Loads the packs with these game options. Where the sets disagree, the later one wins. */
  useOptions(...sets: readonly (OptionChoices | undefined)[]): void {
    const { content } = this.plain;
    const choices = Object.assign({}, ...sets.map((set = {}) => usableChoices(content, set, "game")));
    if (JSON.stringify(choices) === JSON.stringify(this.choices)) return;
    this.choices = choices;
    this.usePlain(this.plain);
  }

  /**
   * Loads the served packs after a change on disk. If the change breaks a pack that was working, the last good content
   * stays. Returns whether the content has changed.
   */
  updateServed(served: readonly PackEntry[]): boolean {
    this.served = served;
    this.latest = this.load();
    const { loaded, leftOut } = this.latest;
    const working = new Set(this.playable.sources.map(({ root }) => root));
    if (!isPlayable(loaded) || [...leftOut.keys()].some(({ root }) => working.has(root))) return false;
    const changed = loaded.content !== this.plain.content;
    this.usePlain(loaded);
    return changed;
  }

  /**
   * The content for replaying a recording: the playable packs, minus the bundled packs that it was made without, and
   * with its game options.
   */
  contentFor({ madeWith = [], options }: Pick<Recording, "madeWith" | "options">): Content {
    const { content, sources } = this.plain;
    const spare = this.installed.filter(({ bundled }) => bundled && !madeWith.some(({ id }) => id === bundled));
    const needed = sources.filter(({ root }) => !spare.some(({ source }) => source.root === root));
    const loaded = spare.length > 0 ? this.matchLoader.load(needed) : this.plain;
    return loadWithOptions(this.matchLoader, loaded, options).content ?? content;
  }

  assetUrl(pack: string, path: string): string {
    const root = this.playable.packs.find(({ id }) => id === pack)?.source.root;
    return [...this.served, ...this.installed].find(({ source }) => source.root === root)?.assetUrl(path) ?? "";
  }

  private withPersonalMods(others: readonly PackEntry[]): PackEntry[] {
    const roots = others.map(({ source }) => source.root);
    return [...others, ...this.personalMods.filter(({ source }) => !roots.includes(source.root))];
  }

  private reinstall(entries: readonly PackEntry[]): void {
    this.installed = entries;
    this.latest = this.load();
    const loaded = this.withFallback(this.latest);
    if (isPlayable(loaded)) this.usePlain(loaded);
  }

  /** A load's `sources` go into reloads and recordings, so the player's own personal mods are taken out of them. */
  private withoutOwnSources(loaded: PlayableLoad): PlayableLoad {
    const isIn = (entries: readonly PackEntry[] | undefined, root: string) =>
      entries?.some(({ source }) => source.root === root);
    const personal = loaded.packs.flatMap(({ isPersonal, source }) => (isPersonal ? source.root : []));
    const isOwn = (root: string) => isIn(this.personalMods, root) && !isIn(this.roomMods, root);
    const sources = loaded.sources.filter(({ root }) => !personal.includes(root) || !isOwn(root));
    return { ...loaded, sources };
  }

  private usePlain(whole: PlayableLoad): void {
    const plain = this.withoutOwnSources(whole);
    const loaded = loadWithOptions(this.matchLoader, plain, this.choices);
    this.plain = plain;
    this.playable = isPlayable(loaded) ? loaded : plain;
  }

  /** If the player's mods leave nothing to play, the game does without them all. */
  private withFallback({ loaded }: PartialLoad): LoadResult {
    if (isPlayable(loaded) || this.installed.length === 0) return loaded;
    return loadSkippingBrokenMods(
      this.loader,
      this.served.map(({ source }) => source),
    ).loaded;
  }

  private load(): PartialLoad {
    const salvaged = loadSkippingBrokenMods(this.loader, this.sources);
    this.problemReports = describeProblems(problemsIn(salvaged), this.sources);
    return salvaged;
  }
}
