// What a developer may do to a game and a player may not: reload packs and run actions. Both enter as intents, so
// recordings still replay.

import type { Loader, LoadResult } from "../../engine/packs/pack-loader.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { faulted, type Game } from "../../engine/runtime/game.ts";
import { checkPrunable, countPrunedAgents, pruneSnapshot } from "../../engine/runtime/prune.ts";
import { restoreInto } from "../../engine/runtime/restore.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { takeSnapshot } from "../../engine/runtime/snapshot.ts";
import { endTick } from "../../engine/runtime/tick.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import { runProgram } from "../../engine/script/actions/program.ts";
import { createFrame } from "../../engine/script/frame.ts";
import { adaptGame } from "../../features/modes/adapt.ts";
import { haveSamePersonalMods } from "../personal-mods.ts";
import { followPhrases } from "../saves/stored-phrases.ts";
import { type PackChange, packChangesType, withChanges } from "./pack-changes.ts";

const { exactRecord, integer, record, text, union } = Types;

export type DevIntent = Infer<typeof devIntentType>;
export const devIntentType = union(
  exactRecord({ seat: integer, reload: packChangesType }),
  /**
   * YAML for one action or a list of them. It is read as if it were in `pack`, and run with the agent whose id is `as`
   * as `self`.
   */
  exactRecord({ seat: integer, act: record({ as: integer, pack: text, yaml: text }) }),
);

/**
 * The holder of a game's current packs, which applies dev intents: hot reloads, and actions from the workshop. A game
 * with no `DevSession` ignores dev intents.
 */
export class DevSession {
  /** Why the last reload was refused, if it was. */
  reloadError: string | undefined;
  /** How many agents the last reload removed, for each definition that is gone. */
  removed: ReadonlyMap<string, number> = new Map();

  constructor(
    readonly loader: Loader,
    /** The packs that the game is running on. */
    public loaded: LoadResult,
  ) {}

  /** An error is reported on the game's `faulted` topic, and changes nothing. */
  apply(game: Game, intent: DevIntent): void {
    if ("reload" in intent) this.reload(game, intent.reload);
    else game.runChain(() => this.runActions(game, intent.act));
  }

  /**
   * Call this between ticks, when the loader's personal mods have changed. It is not an intent, because the game's state
   * and its content hash stay as they are.
   */
  reloadPersonalMods(game: Game): void {
    const next = this.loader.load(this.loaded.sources);
    if (next.content?.hash !== game.content.hash || haveSamePersonalMods(next, this.loaded)) return;
    restoreInto(game, next.content, takeSnapshot(game));
    this.loaded = next;
  }

  private runActions({ world }: Game, { as, pack, yaml }: Extract<DevIntent, { act: unknown }>["act"]): void {
    const { program, problems } = this.loaded.inspector.compileActionText(yaml, pack);
    const self = world.agent(as);
    if (!self) throw new ScriptError(`there is no agent ${as} in this world`);
    if (problems[0] && !program) throw new ScriptError(problems[0].message, `${problems[0].file}:${problems[0].line}`);
    if (program) runProgram(program, createFrame(self));
  }

  /** A reload saves the game and restores it into the new content, so state is kept just as it is in any snapshot. */
  private reload(game: Game, changes: readonly PackChange[]): void {
    const next = this.loader.load(withChanges(this.loaded.sources, changes));
    this.reloadError = undefined;
    this.removed = new Map();
    if (!next.content) {
      this.refuse(game, "the changed packs do not load, so the game keeps the old ones");
      return;
    }
    // An earlier intent of this tick may have asked to travel.
    endTick(game);
    const before = takeSnapshot(game);
    try {
      checkPrunable(game, next.content);
      const reworded = followPhrases(before, game.content.phrases, next.content);
      restoreInto(game, next.content, pruneSnapshot(reworded, next.content));
      if (next.content.hash !== this.loaded.content?.hash) adaptGame(game);
      this.loaded = next;
      this.removed = countPrunedAgents(before, next.content);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      restoreInto(game, this.loaded.content as Content, before);
      this.refuse(game, `the game keeps its old packs, because it is using what is gone: ${error.message}`);
    }
  }

  private refuse(game: Game, reason: string): void {
    this.reloadError = reason;
    game.publish(faulted, reason);
  }
}
