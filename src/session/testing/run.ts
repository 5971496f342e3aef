// Runs YAML tests. Each test runs twice: once straight through, and once with the game saved and restored all along the
// way. Both runs must end in the same state.

import { hashOf } from "../../core/hash.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { applyRules, playing } from "../../features/modes/mode.ts";
import type { Agent } from "../../runtime/agent.ts";
import { attach } from "../../runtime/attach.ts";
import type { Content } from "../../runtime/content.ts";
import { hashGame } from "../../runtime/digest.ts";
import { decode, encode } from "../../runtime/encoding.ts";
import { faulted, Game, logged } from "../../runtime/game.ts";
import { restore } from "../../runtime/restore.ts";
import { save } from "../../runtime/snapshot.ts";
import { announce } from "../../runtime/spawn.ts";
import { endTick, tick } from "../../runtime/tick.ts";
import { openWorld } from "../../runtime/travel.ts";
import type { Value } from "../../runtime/value.ts";
import { run } from "../../script/actions/program.ts";
import { frameOf } from "../../script/frame.ts";
import { cellOf, cells, firstFreeCell, tileKinds } from "../../space/cells.ts";
import { Floors } from "../../space/floors.ts";
import { Grid } from "../../space/grid.ts";
import { position, spawnAt } from "../../space/position.ts";
import { evaluateDisplay } from "../display.ts";
import { Disappointment, expected } from "./expect.ts";
import type { Test } from "./section.ts";

const MOST_MINUTES = 60;
const STOREY_METRES = 2;

/**
 * Creates a game with no players, on one map of `#` and `.`, or on a map for each tier from the lowest. Any cell that
 * the maps leave out is wall.
 */
export function emptyGame(
  content: Content,
  maps: readonly string[] | Test["floors"],
  seed: number,
  listen?: (game: Game) => void,
  mode?: string,
): Game {
  const game = new Game(content, seed);
  listen?.(game);
  const cellFor = (sign: string) => cellOf(content.get(tileKinds, sign === "#" ? "base:wall" : "base:floor"));
  const drawn = [...("get" in maps ? maps : new Map([[0, maps]]))];
  const width = drawn.flatMap(([, rows]) => rows).reduce((widest, { length }) => Math.max(widest, length), 1);
  const height = Math.max(...drawn.map(([, rows]) => rows.length));
  const floors = drawn.map(([tier, rows]) => {
    const signs = rows
      .map((row) => row.padEnd(width, "#"))
      .join("")
      .padEnd(width * height, "#");
    return { tier, rise: tier * STOREY_METRES, grid: new Grid(width, [...signs].map(cellFor)) };
  });
  const { root } = openWorld(game, "test", seed, (world) => world.setPart(cells, new Floors(floors)));
  if (mode) {
    attach(game.campaign, playing, { state: { mode } });
    applyRules(root.world);
  }
  for (const agent of [game.campaign, root]) game.chain(() => announce(agent));
  return game;
}

class Trial {
  private game: Game;
  private locals: Value[] = [];
  private step = 0;
  private checked = false;
  private fault: string | undefined;
  private readonly test: Test;
  private readonly restoring: boolean;
  private readonly log: ((line: string) => void) | undefined;

  constructor(content: Content, test: Test, restoring: boolean, log?: (line: string) => void) {
    this.test = test;
    this.restoring = restoring;
    this.log = log;
    this.game = emptyGame(content, test.floors, test.seed, (game) => this.listen(game), test.mode);
  }

  /** Returns a hash of the final state, or throws an `AssertionFailure`. */
  perform(): string {
    this.spawnCast();
    while (this.step < this.test.steps.steps.length) {
      const frame = { ...frameOf(this.game.world.root, this.locals), step: this.step };
      this.game.chain(() => run(this.test.steps, frame));
      this.step = frame.step;
      this.pause(frame.pause ?? 0);
    }
    this.checkDisplay();
    if (!this.checked) throw new Disappointment("no `expect` was reached, so it checked nothing");
    return hashOf([hashGame(this.game), encode(this.locals)]);
  }

  private listen(game: Game): void {
    game.listen(faulted, (report) => {
      this.fault ??= report;
    });
    game.listen(expected, () => {
      this.checked = true;
    });
    if (this.log) game.listen(logged, this.log);
  }

  private spawnCast(): void {
    const { game, test } = this;
    this.locals = new Array(test.steps.slots).fill(null);
    for (const [slot, { blueprint, at }] of test.cast.entries()) {
      const place = at ?? { ...firstFreeCell(game.world), ...blueprint.parts.get(position)?.state };
      game.chain(() => {
        this.locals[slot] = spawnAt(game.world, blueprint, place);
      });
    }
    this.pause(0);
  }

  private pause(ticks: number): void {
    endTick(this.game);
    if (ticks === 0) this.checkpoint();
    if (this.game.tick + ticks > MOST_MINUTES * 60 * TICKS_PER_SECOND) {
      throw new Disappointment(
        `${this.test.steps.places[this.step - 1]}: a test may last ${MOST_MINUTES} minutes at most`,
      );
    }
    for (let passed = 0; passed < ticks; passed++) {
      tick(this.game);
      this.checkDisplay();
      if (this.fault !== undefined || this.game.tick % TICKS_PER_SECOND === 0) this.checkpoint();
    }
  }

  /** Only the straight run does this, so the two runs would end differently if showing something changed the game. */
  private checkDisplay(): void {
    if (this.restoring) return;
    evaluateDisplay(this.game);
    if (this.fault !== undefined) throw new Disappointment(this.fault);
  }

  private checkpoint(): void {
    if (this.fault !== undefined) throw new Disappointment(this.fault);
    if (!this.restoring) return;
    const saved = JSON.parse(JSON.stringify({ game: save(this.game), locals: encode(this.locals) }));
    const game = restore(this.game.content, saved.game);
    const find = (id: number): Agent | undefined =>
      [...game.worlds.values()].flatMap((world) => world.agent(id) ?? [])[0];
    this.locals = decode(saved.locals, find) as Value[];
    this.game = game;
    this.listen(game);
  }
}

/** Runs a test. Returns why it failed, or undefined if it passed. */
export function failureOf(content: Content, test: Test, log?: (line: string) => void): string | undefined {
  let pass = "";
  try {
    const straight = new Trial(content, test, false, log).perform();
    pass = "when saved and restored along the way: ";
    return new Trial(content, test, true).perform() === straight ? undefined : `${pass}it ends differently`;
  } catch (error) {
    if (error instanceof Disappointment) return pass + error.message;
    throw error;
  }
}
