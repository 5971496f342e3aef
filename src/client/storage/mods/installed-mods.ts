import { fetchPackGroup, type PackEntry } from "../../app/loaded-packs.ts";
import { type StorageErrorKind, storageErrorKindOf } from "../errors.ts";
import { addedMod, type Mod, shippedMod } from "./mod.ts";
import type { ModChoices } from "./mod-choices.ts";
import { ModList } from "./mod-list.ts";
import type { StoredMod } from "./mod-records.ts";
import type { InstalledMod, ModStore, ModStoreEdit } from "./mod-store.ts";

/**
 * The player's mods and choices. They are kept in step with a `ModStore`, or only in memory for this visit if the store
 * fails.
 */
export class InstalledMods {
  /** Why a change was not stored. From then on this page holds more than the store, and does not read it again. */
  private writeError: StorageErrorKind | undefined;
  private readError: StorageErrorKind | undefined;
  examplesMissing = false;
  private choices: ModChoices = [];
  private stored: readonly InstalledMod[] = [];
  private bundled: readonly Mod[] = [];
  private examples: readonly Mod[] = [];
  private fetching: Promise<void> | undefined;
  /** Mods by id and stamp, so that a mod which has not changed is not loaded again. */
  private modCache = new Map<string, Mod>();

  private constructor(
    private readonly served: readonly PackEntry[],
    private readonly modStore: ModStore,
  ) {}

  /** Waits for the example mods only if one of them may be on. */
  static async open(served: readonly PackEntry[], modStore: ModStore): Promise<InstalledMods> {
    const installed = new InstalledMods(served, modStore);
    [installed.bundled] = await Promise.all([installed.fetchShipped("bundled"), installed.read()]);
    const isAvailable = (id: string) => installed.has(id) || installed.bundled.some((mod) => mod.id === id);
    if (installed.choices.some(({ id, on }) => on && !isAvailable(id))) await installed.fetchExamples();
    return installed;
  }

  /** Why the store cannot be used, if it cannot. */
  get storageError(): StorageErrorKind | undefined {
    return this.writeError ?? this.readError;
  }

  /**
   * The ids of the mods that were copied into the data folder, and that have a bundled pack's id. They are not loaded,
   * since only a mod that is added in the game, after a question, takes the place of a bundled pack.
   */
  get clashingIds(): string[] {
    const copied = this.stored.filter((mod) => "wasCopiedIn" in mod && mod.wasCopiedIn).map(({ id }) => id);
    return copied.filter((id) => this.bundled.some((mod) => mod.id === id));
  }

  private get usable(): InstalledMod[] {
    const { clashingIds } = this;
    return this.stored.filter(({ id }) => !clashingIds.includes(id));
  }

  get anyOn(): boolean {
    return this.choices.some(({ on }) => on);
  }

  has(id: string): boolean {
    return this.stored.some((mod) => mod.id === id);
  }

  /** The stored copy of a mod, even if a mod from `--mod` overrides it. */
  storedCopyOf(id: string): Mod | undefined {
    const stored = this.usable.find((mod) => mod.id === id);
    return stored && addedMod(stored, this.served);
  }

  /** `served` changes under `hulljack dev`. `offered` are listed as if they had been added. */
  modList(served: readonly PackEntry[], offered: readonly StoredMod[] = []): ModList {
    const added = [...this.usable, ...offered];
    this.modCache = new Map(
      added.map((mod) => [keyOf(mod), this.modCache.get(keyOf(mod)) ?? addedMod(mod, this.served)] as const),
    );
    return new ModList(served, [...this.bundled, ...this.examples, ...this.modCache.values()], this.choices);
  }

  fetchExamples(): Promise<void> {
    this.fetching ??= this.fetchShipped("examples").then((mods) => {
      this.examples = mods;
    });
    return this.fetching;
  }

  async read(): Promise<void> {
    if (this.writeError) return;
    try {
      ({ mods: this.stored, choices: this.choices } = await this.modStore.read());
      this.readError = undefined;
    } catch (error) {
      this.readError = storageErrorKindOf(error);
    }
  }

  /** Applies an edit, and returns whether it was stored. */
  async change(edit: ModStoreEdit): Promise<boolean> {
    const { put = [], remove, choose } = edit;
    this.stored = [...this.stored.filter(({ id }) => id !== remove && !put.some((mod) => mod.id === id)), ...put];
    this.choices = choose(this.choices);
    if (this.storageError === "later") return false;
    try {
      await this.modStore.write(edit);
      return true;
    } catch (error) {
      this.writeError = storageErrorKindOf(error);
      return false;
    }
  }

  private async fetchShipped(group: "bundled" | "examples"): Promise<Mod[]> {
    try {
      return (await fetchPackGroup(group)).entries.map((entry) => shippedMod(entry, this.served));
    } catch {
      this.examplesMissing = true;
      return [];
    }
  }
}

function keyOf({ id, stamp }: InstalledMod): string {
  return `${id} ${stamp}`;
}
