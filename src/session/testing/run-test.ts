// Runs YAML tests. Each test runs twice: once straight through, and once with the game saved and restored all along the
// way. Both runs must end in the same state.

import { hashOf } from "../../engine/core/hash.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { LoadResult, PackLoader } from "../../engine/packs/pack-loader.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { attach } from "../../engine/runtime/attach.ts";
import { type Content, events } from "../../engine/runtime/content.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { decodeValue, encodeValue } from "../../engine/runtime/encoding.ts";
import { faulted, Game, logged } from "../../engine/runtime/game.ts";
import { hashGame } from "../../engine/runtime/hash-game.ts";
import { restoreGame } from "../../engine/runtime/restore.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { takeSnapshot } from "../../engine/runtime/snapshot.ts";
import { announceAgent } from "../../engine/runtime/spawn.ts";
import { endTick, tick } from "../../engine/runtime/tick.ts";
import { openWorld } from "../../engine/runtime/travel.ts";
import type { Value } from "../../engine/runtime/value.ts";
import { runProgram } from "../../engine/script/actions/program.ts";
import { createFrame } from "../../engine/script/frame.ts";
import { playerValueOf, setPlayerOptions } from "../../engine/script/option-values.ts";
import { cellOf, cells, tileKinds } from "../../engine/space/cells.ts";
import { Floors } from "../../engine/space/floors.ts";
import { Grid } from "../../engine/space/grid.ts";
import { moveTo, position, spawnAt } from "../../engine/space/position.ts";
import { startPositionFor } from "../../features/levels/site.ts";
import { applyRules, playing } from "../../features/modes/mode.ts";
import { evaluateDisplay } from "../evaluate-display.ts";
import { optionsIn } from "../option-choices.ts";
import { AssertionFailure, expectReached } from "./assertion.ts";
import { joinGame, seatPlayerIn } from "./seats.ts";
import { type TestDefinition, tests } from "./section.ts";
import { gameOnLevel } from "./test-game.ts";
import { contentWithOptions, unmetOptions } from "./test-options.ts";
import { Transcript } from "./transcript.ts";

const MAX_MINUTES = 60;
const STOREY_METRES = 2;

/**
 * Creates a game with no players, on one map of `#` and `.`, or on a map for each tier from the lowest. Any cell that
 * the maps leave out is wall.
 */
export function emptyGame(
  content: Content,
  maps: readonly string[] | TestDefinition["floors"],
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
  const { root } = openWorld(game, "test", seed, (world) => world.setResource(cells, new Floors(floors)));
  if (mode) {
    attach(game.campaign, playing, { state: { mode } });
    applyRules(root.world);
  }
  for (const agent of [game.campaign, root]) game.runChain(() => announceAgent(agent));
  return game;
}

/** One run of a test. With `restoring`, the game is saved and restored after each step and each second. */
export class TestRun {
  private game: Game;
  private locals: Value[] = [];
  private step = 0;
  private checked = false;
  private fault: string | undefined;
  private readonly transcript = new Transcript();
  private readonly log: ((line: string) => void) | undefined;

  constructor(
    content: Content,
    protected test: TestDefinition,
    private readonly restoring: boolean,
    log?: (line: string) => void,
  ) {
    this.log = log;
    const [unmet] = unmetOptions(content, test.options);
    if (unmet) throw new AssertionFailure(`the packs were not loaded with its value for the option \`${unmet}\``);
    this.game = this.createGame(content);
  }

  /** Returns a hash of the final state, or throws an `AssertionFailure`. */
  execute(): string {
    const before = new Map(optionsIn(this.game.content, "player").map((option) => [option.id, playerValueOf(option)]));
    setPlayerOptions(new Map([...before, ...this.test.options]));
    try {
      return this.runSteps();
    } finally {
      setPlayerOptions(before);
    }
  }

  private createGame(content: Content): Game {
    const { test } = this;
    const listen = (game: Game) => this.listen(game);
    if (!test.level && !test.contract) return emptyGame(content, test.floors, test.seed, listen, test.mode);
    try {
      return gameOnLevel(content, test, listen);
    } catch (error) {
      throw error instanceof ScriptError ? new AssertionFailure(error.report) : error;
    }
  }

  private runSteps(): string {
    this.spawnAgents();
    this.seatPlayers();
    this.pause(0);
    this.transcript.looks.update(this.game);
    while (this.step < this.test.steps.steps.length) {
      const frame = { ...createFrame(this.game.world.root, this.locals), step: this.step };
      this.game.runChain(() => runProgram(this.test.steps, frame));
      this.step = frame.step;
      this.pause(frame.pause ?? 0);
    }
    this.checkDisplay();
    if (!this.checked) throw new AssertionFailure("no `expect` was reached, so it checked nothing");
    return hashOf([hashGame(this.game), encodeValue(this.locals)]);
  }

  private listen(game: Game): void {
    this.transcript.record(game);
    game.listen(faulted, (report) => {
      this.fault ??= report;
    });
    game.listen(expectReached, () => {
      this.checked = true;
    });
    if (this.log) game.listen(logged, this.log);
  }

  private spawnAgents(): void {
    const { game, test } = this;
    this.locals = new Array(test.steps.slots).fill(null);
    for (const [slot, { blueprint, at }] of test.agents.entries()) {
      const place = at ?? { ...startPositionFor(game.world, slot), ...blueprint.components.get(position)?.state };
      game.runChain(() => {
        this.locals[slot] = spawnAt(game.world, blueprint, place);
      });
    }
  }

  private seatPlayers(): void {
    const { game, test, locals } = this;
    for (const { name, slot, at } of test.players) {
      game.runChain(() => {
        const own = locals[slot] as Agent | null;
        if (own) {
          seatPlayerIn(own, name);
          emit(own, game.content.get(events, "base:joined"));
          return;
        }
        const given = joinGame(game, name);
        if (given && at) moveTo(given, at);
        locals[slot] = given;
      });
    }
  }

  private pause(ticks: number): void {
    endTick(this.game);
    if (ticks === 0) this.checkpoint();
    if (this.game.tick + ticks > MAX_MINUTES * 60 * TICKS_PER_SECOND) {
      throw new AssertionFailure(
        `${this.test.steps.sourceLines[this.step - 1]}: a test may last ${MAX_MINUTES} minutes at most`,
      );
    }
    for (let passed = 0; passed < ticks; passed++) {
      tick(this.game);
      this.transcript.looks.update(this.game);
      this.checkDisplay();
      if (this.fault !== undefined || this.game.tick % TICKS_PER_SECOND === 0) this.checkpoint();
    }
  }

  /** Only the straight run does this, so the two runs would end differently if showing something changed the game. */
  private checkDisplay(): void {
    if (this.restoring) return;
    evaluateDisplay(this.game);
    if (this.fault !== undefined) throw new AssertionFailure(this.fault);
  }

  protected contentToRestoreInto(current: Content): Content {
    return current;
  }

  private checkpoint(): void {
    if (this.fault !== undefined) throw new AssertionFailure(this.fault);
    if (!this.restoring) return;
    const saved = JSON.parse(JSON.stringify({ game: takeSnapshot(this.game), locals: encodeValue(this.locals) }));
    const game = restoreGame(this.contentToRestoreInto(this.game.content), saved.game);
    const find = (id: number): Agent | undefined =>
      [...game.worlds.values()].flatMap((world) => world.agent(id) ?? [])[0];
    this.locals = decodeValue(saved.locals, find) as Value[];
    this.game = game;
    this.listen(game);
  }
}

/** Runs a test on content that has its options. Returns why it failed, or undefined if it passed. */
export function runTest(content: Content, test: TestDefinition, log?: (line: string) => void): string | undefined {
  let pass = "";
  try {
    const straight = new TestRun(content, test, false, log).execute();
    pass = "when saved and restored along the way: ";
    return new TestRun(content, test, true).execute() === straight ? undefined : `${pass}it ends differently`;
  } catch (error) {
    if (error instanceof AssertionFailure) return pass + error.message;
    throw error;
  }
}

/** As `runTest`, for the test with this full name. If it has options, the packs are loaded again with them. */
export function runLoadedTest(
  loader: PackLoader,
  loaded: LoadResult,
  name: string,
  log?: (line: string) => void,
): string | undefined {
  try {
    const content = contentWithOptions(loader, loaded, (loaded.content as Content).get(tests, name).options);
    return runTest(content, content.get(tests, name), log);
  } catch (error) {
    if (error instanceof AssertionFailure) return error.message;
    throw error;
  }
}
