import type { Volume } from "../library.ts";
import { type Choices, including, overruling, reachedFrom } from "./choices.ts";
import { type Mod, modOf } from "./mod.ts";

/**
 * The ordered list of mods, one for each id: those given by `--mod`, then the bundled ones, then the rest in the
 * player's order.
 */
export class Lineup {
  readonly base: readonly Volume[];
  readonly mods: readonly Mod[];
  /** The mods whose order the player chooses. */
  readonly own: readonly Mod[];
  private readonly chosen: ReadonlyMap<string, boolean>;
  private readonly atHand: readonly Mod[];

  /** If two mods in `available` have the same id, the later one is used. */
  constructor(served: readonly Volume[], atHand: readonly Mod[], choices: Choices) {
    const fixed = served.slice(1).map((volume) => modOf(volume, "fixed"));
    const byId = new Map(atHand.map((mod) => [mod.id, mod]));
    for (const { id } of fixed) byId.delete(id);
    // A room names its bundled packs and uploads the rest, so bundled packs must have the same position on every
    // machine.
    const bundled = [...byId.values()].filter(({ origin }) => origin === "bundled");
    for (const { id } of bundled) byId.delete(id);
    this.atHand = atHand;
    this.base = served.slice(0, 1);
    this.own = including(choices, [...byId.keys()]).flatMap(({ id }) => byId.get(id) ?? []);
    this.mods = [...fixed, ...bundled, ...this.own];
    this.chosen = new Map(choices.map(({ id, on }) => [id, on]));
  }

  /** The mods to install, in addition to the served packs. */
  get wanted(): Mod[] {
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
  needsOf({ id }: Mod): Mod[] {
    return this.among(reachedFrom(id, (each) => [...(this.find(each)?.label.depends.keys() ?? [])]));
  }

  /** The player's enabled mods that depend on `mod`. */
  relyingOn(mod: Mod): Mod[] {
    return this.wanted.filter((other) => this.needsOf(other).includes(mod));
  }

  /** All the mods that a mod depends on or loads after. */
  seenBy({ id }: Mod): Mod[] {
    return this.among(reachedFrom(id, (each) => this.waitsFor(each)));
  }

  /** The mods that load before `mod` although they are listed after it. */
  overruling(mod: Mod): Mod[] {
    const order = this.mods.filter((other) => other === mod || this.isOn(other)).map(({ id }) => id);
    return this.among(overruling(mod.id, order, (each) => this.waitsFor(each)));
  }

  private waitsFor(id: string): string[] {
    const label = this.find(id)?.label;
    return label ? [...label.depends.keys(), ...label.after] : [];
  }

  private among(ids: readonly string[]): Mod[] {
    return this.mods.filter(({ id }) => ids.includes(id));
  }
}
