import { strFromU8 } from "fflate";
import { TICKS_PER_SECOND } from "../engine/core/time.ts";
import type { LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import { matchesType } from "../engine/runtime/value-checks.ts";
import { loadWithOptions, type OptionChoices, optionChoicesType, usableChoices } from "../session/option-choices.ts";
import { isPlayable } from "../session/playable.ts";

/** A load holds up the other rooms on the same thread, so a room gets this many at once, and then one every 5 s. */
const MAX_LOADS_AT_ONCE = 10;
const TICKS_PER_LOAD = 5 * TICKS_PER_SECOND;

/** Returns undefined unless the bytes are the JSON of option choices. */
export function checkedChoices(bytes: Uint8Array): OptionChoices | undefined {
  try {
    const choices: unknown = JSON.parse(strFromU8(bytes));
    return matchesType(choices, optionChoicesType) ? choices : undefined;
  } catch {
    return undefined;
  }
}

/** The server's record of the game options that a room's host has chosen. It loads the room's packs with them. */
export class RoomOptions {
  /** Whether there are choices that have not been loaded yet. */
  isPending = false;
  private chosen: OptionChoices = {};
  private savedTicks = MAX_LOADS_AT_ONCE * TICKS_PER_LOAD;

  constructor(
    private readonly loader: PackLoader,
    /** The room's packs, without the host's choices. */
    private plain: LoadResult,
  ) {}

  /** Adds to the earlier choices. If any value does not fit one of the room's game options, all are ignored. */
  choose(choices: OptionChoices): void {
    const usable = this.plain.content ? usableChoices(this.plain.content, choices, "game") : {};
    if (Object.keys(usable).length < Object.keys(choices).length) return;
    this.chosen = { ...this.chosen, ...usable };
    this.isPending = true;
  }

  /** Call this once in each tick. Returns the packs with the latest choices, if they have just been loaded. */
  tick(): LoadResult | undefined {
    this.savedTicks = Math.min(this.savedTicks + 1, MAX_LOADS_AT_ONCE * TICKS_PER_LOAD);
    return this.loadIfDue();
  }

  loadIfDue(): LoadResult | undefined {
    if (!this.isPending || this.savedTicks < TICKS_PER_LOAD) return undefined;
    this.savedTicks -= TICKS_PER_LOAD;
    return this.loadOnto(this.plain);
  }

  /** Applies the choices to packs that may have changed on disk. */
  loadOnto(plain: LoadResult): LoadResult {
    this.plain = plain;
    this.isPending = false;
    const loaded = loadWithOptions(this.loader, plain, this.chosen);
    return isPlayable(loaded) ? loaded : plain;
  }
}
