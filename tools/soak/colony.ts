// A full station, a day at a time. Each is ten minutes of catching up, and then one in which raiders may come.
import { fileURLToPath } from "node:url";
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import type { Agent } from "../../src/engine/runtime/agent.ts";
import { type Content, components, events } from "../../src/engine/runtime/content.ts";
import { emit } from "../../src/engine/runtime/dispatch.ts";
import { faulted, type Game } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { haste } from "../../src/engine/runtime/haste.ts";
import { destroy } from "../../src/engine/runtime/spawn.ts";
import { endTick, tick } from "../../src/engine/runtime/tick.ts";
import type { FieldValues } from "../../src/engine/runtime/value.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { readSave, writeSave } from "../../src/session/saves/file.ts";
import { openSave } from "../../src/session/saves/open.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { soundContent } from "../fuzz/packs.ts";

const EVENING_TICKS = 60 * TICKS_PER_SECOND;
/** It falls at another moment of the catching up each day. */
const TICKS_PER_SAVE = 331;

export interface Day {
  readonly hash: string;
  /** Of those who were there from the start. */
  readonly alive: number;
  /** The producers that finished nothing. */
  readonly idle: readonly string[];
  /** Seconds. */
  readonly longestWait: number;
}

export function colonyContent(): Content {
  return soundContent(gameLoader().load(readPacks(["station", fileURLToPath(new URL("colony", import.meta.url))])));
}

export class Colony {
  game: Game;
  readonly faults = new Set<string>();
  private readonly saving: boolean;
  private readonly settlers: readonly number[];

  constructor(content: Content, seed: number, saving = false) {
    this.saving = saving;
    this.game = newGame(content, {
      seed,
      mode: "base:campaign",
      crew: ["Ada"],
      onFault: (one) => this.faults.add(one),
    });
    for (let passed = 0; passed < 2 * TICKS_PER_SECOND; passed++) tick(this.game);
    this.settlers = this.game.world.ofKind("station:colonist").map(({ id }) => id);
  }

  remove(kind: string): void {
    for (const agent of [...this.game.world.ofKind(kind)]) this.act(() => destroy(agent));
  }

  liveDay(): Day {
    const batchesOf = () => new Map(this.statesOf("station:producer").map(([{ id }, { batches }]) => [id, batches]));
    const before = batchesOf();
    let longestWait = 0;
    this.act(({ world, content }) => emit(world.root, content.get(events, "base:day_began")));
    for (let evening = 0; evening < EVENING_TICKS; evening += Number(this.game.world.resource(haste).left === 0)) {
      this.step();
      const now = this.game.world.tick / TICKS_PER_SECOND;
      for (const [, { since }] of this.statesOf("station:chore"))
        longestWait = Math.max(longestWait, now - Number(since));
    }
    const idle = this.statesOf("station:producer").filter(([{ id }, { batches }]) => batches === before.get(id));
    return {
      hash: hashGame(this.game),
      alive: this.statesOf("base:health").filter(([{ id }, { dead }]) => this.settlers.includes(id) && !dead).length,
      idle: idle.map(([agent]) => String(agent)),
      longestWait,
    };
  }

  private act(work: (game: Game) => void): void {
    this.game.runChain(work, this.game);
    endTick(this.game);
  }

  private step(): void {
    tick(this.game);
    if (!this.saving || this.game.tick % TICKS_PER_SAVE !== 0) return;
    this.game = openSave(this.game.content, readSave(writeSave(saveOf(this.game, { seat: 1, history: [] }))));
    this.game.listen(faulted, (one) => this.faults.add(one));
  }

  private statesOf(id: string): [Agent, FieldValues][] {
    const type = this.game.content.get(components, id);
    return this.game.world.having(type).map((agent) => [agent, agent.need(type).state]);
  }
}
