import type { PackEntry } from "../../app/loaded-packs.ts";
import { type Mod, modOf } from "./mod.ts";
import { loadedOutOfOrder, type ModChoices, reachableFrom, withChoicesFor } from "./mod-choices.ts";

/**
 * The ordered list of mods, one for each id: those given by `--mod`, then the bundled ones, then the rest in the
 * player's order.
 */
export class ModList {
  readonly base: readonly PackEntry[];
  readonly mods: readonly Mod[];
  /** The mods whose order the player chooses. */
  readonly reorderable: readonly Mod[];
  private readonly chosen: ReadonlyMap<string, boolean>;
  private readonly atHand: readonly Mod[];

  /** If two mods in `available` have the same id, the later one is used. */
  constructor(served: readonly PackEntry[], available: readonly Mod[], choices: ModChoices) {
    const fixed = served.slice(1).map((entry) => modOf(entry, "fixed"));
    const byId = new Map(available.map((mod) => [mod.id, mod]));
    for (const { id } of fixed) byId.delete(id);
    // A room names its bundled packs and uploads the rest, so bundled packs must have the same position on every
    // machine.
    const bundled = [...byId.values()].filter(({ origin }) => origin === "bundled");
    for (const { id } of bundled) byId.delete(id);
    this.atHand = available;
    this.base = served.slice(0, 1);
    this.reorderable = withChoicesFor(choices, [...byId.keys()]).flatMap(({ id }) => byId.get(id) ?? []);
    this.mods = [...fixed, ...bundled, ...this.reorderable];
    this.chosen = new Map(choices.map(({ id, on }) => [id, on]));
  }

  /** The mods to install, in addition to the served packs. */
  get enabled(): Mod[] {
    return this.mods.filter((mod) => mod.origin !== "fixed" && this.isOn(mod));
  }

  find(id: string): Mod | undefined {
    return this.mods.find((mod) => mod.id === id);
  }

  /** The bundled pack or example with this id, even while an added mod takes its place. */
  shipped(id: string): Mod | undefined {
    return this.atHand.find((mod) => mod.id === id && mod.origin !== "added");
  }

  isOn({ id, origin }: Mod): boolean {
    return origin === "fixed" || (this.chosen.get(id) ?? origin === "bundled");
  }

  /** The available mods that a mod depends on, directly or indirectly. */
  dependenciesOf({ id }: Mod): Mod[] {
    return this.withIds(reachableFrom(id, (each) => [...(this.find(each)?.metadata.depends.keys() ?? [])]));
  }

  /** The player's enabled mods that depend on `mod`. */
  dependentsOf(mod: Mod): Mod[] {
    return this.enabled.filter((other) => this.dependenciesOf(other).includes(mod));
  }

  /** All the mods whose names a mod can see. Another mod's `before` does not make it one of them. */
  predecessorsOf({ id }: Mod): Mod[] {
    return this.withIds(reachableFrom(id, (each) => this.waitsFor(each)));
  }

  /** The mods that load before `mod` although they are listed after it. */
  loadedOutOfOrder(mod: Mod): Mod[] {
    const order = this.mods.filter((other) => other === mod || this.isOn(other)).map(({ id }) => id);
    const goingBefore = (id: string) =>
      this.mods.flatMap((other) => (other.metadata.before.includes(id) ? other.id : []));
    return this.withIds(loadedOutOfOrder(mod.id, order, (each) => [...this.waitsFor(each), ...goingBefore(each)]));
  }

  private waitsFor(id: string): string[] {
    const metadata = this.find(id)?.metadata;
    return metadata ? [...metadata.depends.keys(), ...metadata.after] : [];
  }

  private withIds(ids: readonly string[]): Mod[] {
    return this.mods.filter(({ id }) => ids.includes(id));
  }
}
