// The saves that this page knows of: those that are stored, and those that could not be.
import { descendsFrom, type Progress } from "../../session/saves/history.ts";
import { type Hitch, hitchOf } from "../hitch.ts";
import type { SaveStore, Slot } from "./store.ts";

type Store = Pick<SaveStore, "read" | "write">;

export class Slots {
  /** Why the last write failed, if it did. */
  hitch: Hitch | undefined;
  onChange = () => {};
  private stored: readonly Slot[] = [];
  /** Each with the keys that it is to replace. Until the page closes, it can be played or exported like any other. */
  private readonly unstored = new Map<Slot, readonly string[]>();
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** The latest first. */
  get all(): Slot[] {
    return [...this.unstored.keys(), ...this.stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** The furthest save that a game descends from, which is the one that the game may replace. */
  nearestAncestorOf(game: Progress): Slot | undefined {
    const ancestors = this.all.filter(({ history, summary }) => descendsFrom(game, { history, tick: summary.ticks }));
    return ancestors.sort((a, b) => b.summary.ticks - a.summary.ticks)[0];
  }

  isStored(slot: Slot): boolean {
    return !this.unstored.has(slot);
  }

  /** Another tab may have changed them. */
  async refresh(): Promise<void> {
    this.stored = await this.store.read().catch(() => this.stored);
    this.onChange();
  }

  /** Puts a save in place of the one with the key `before`, which stays if that fails. */
  async put(slot: Slot, before?: string): Promise<void> {
    const [waiting, earlier = []] = [...this.unstored].find(([{ key }]) => key === before) ?? [];
    const replaced = before === undefined ? [] : [...earlier, before];
    if (waiting) this.unstored.delete(waiting);
    this.unstored.set(slot, replaced);
    await this.keep(slot);
    this.onChange();
  }

  /** That may make room for those that could not be stored. */
  async remove(slot: Slot): Promise<void> {
    if (this.unstored.delete(slot)) this.hitch = undefined;
    else await this.write(undefined, [slot.key]);
    for (const waiting of [...this.unstored.keys()]) await this.keep(waiting);
    await this.refresh();
  }

  private async keep(slot: Slot): Promise<void> {
    const replaced = this.unstored.get(slot);
    if (!replaced || !(await this.write(slot, replaced))) return;
    this.unstored.delete(slot);
    this.stored = [slot, ...this.stored.filter(({ key }) => key !== slot.key && !replaced.includes(key))];
  }

  private async write(slot: Slot | undefined, replaced: readonly string[]): Promise<boolean> {
    try {
      await this.store.write(slot, replaced);
      this.hitch = undefined;
    } catch (error) {
      this.hitch = hitchOf(error);
    }
    return this.hitch === undefined;
  }
}
