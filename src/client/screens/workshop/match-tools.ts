import { bareName } from "../../../engine/core/names.ts";
import { compareText } from "../../../engine/core/order.ts";
import type { Point } from "../../../engine/core/point.ts";
import { secondsToTicks } from "../../../engine/core/time.ts";
import { BASE_PACK_ID } from "../../../engine/packs/manifest.ts";
import { describeProblems } from "../../../engine/packs/problems.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { faulted, type Game, logged } from "../../../engine/runtime/game.ts";
import { behaviour } from "../../../engine/script/behaviours/component.ts";
import type { DevSession } from "../../../session/dev/dev-session.ts";
import type { App } from "../../app/app.ts";
import { EventTracer } from "./event-tracer.ts";
import { agentListItem, inspectAgent } from "./inspect-agent.ts";
import { inspectBehaviours } from "./inspect-behaviours.ts";
import type { SettingSaver } from "./setting-saver.ts";
import type { TimeControls } from "./time-controls.ts";
import type { FieldRow, WorkshopChoices, WorkshopOutcome, WorkshopTools } from "./view-model.ts";

/** An operation that is waiting for a click in the world. */
export interface PendingPlacement {
  readonly what: string;
  place(at: Point): void;
}

/** What the workshop needs from the `DevClient` that opens it. */
export interface WorkshopHost {
  readonly app: Pick<App, "presenter" | "input" | "solo">;
  readonly time: TimeControls;
  runActions(self: Agent, pack: string, yaml: string): void;
}

export interface MatchToolsOwner {
  readonly developer: WorkshopHost;
  readonly saver: SettingSaver;
  readonly choices: WorkshopChoices;
  choose(change: Partial<WorkshopChoices>): void;
  report(outcome: WorkshopOutcome | undefined): void;
  expectClick(placing: PendingPlacement): void;
}

function pointText({ x, y }: Point): string {
  return `"point(${x.toFixed(2)}, ${y.toFixed(2)})"`;
}

/**
 * The workshop's operations on one match. It changes the game only through actions, steps and rewinds, so recordings
 * still replay.
 */
export class MatchTools implements WorkshopTools {
  readonly tracer: EventTracer;

  constructor(
    readonly game: Game,
    private readonly devSession: DevSession,
    private readonly owner: MatchToolsOwner,
  ) {
    this.tracer = new EventTracer(game, () => owner.choices);
  }

  get agent(): Agent | undefined {
    const { selected } = this.owner.choices;
    return selected === undefined ? undefined : this.game.world.agent(selected);
  }

  get tick() {
    return this.game.tick;
  }

  get frozen() {
    return this.owner.developer.time.frozen;
  }

  get selected() {
    return this.agent && agentListItem(this.agent);
  }

  get trace() {
    return this.tracer.entries;
  }

  /**
   * `world` and `campaign` come first, then the players and the agents with a behaviour, because a ship is mostly
   * furniture.
   */
  agents() {
    const { world, campaign } = this.game;
    const players = [...this.game.seats.values()].flatMap(({ agents }) => agents.filter(({ present }) => present));
    return [...new Set([world.root, campaign, ...players, ...world.having(behaviour), ...world.agents])].map(
      agentListItem,
    );
  }

  inspectSelected() {
    return this.agent && inspectAgent(this.agent, this.devSession.loaded.inspector);
  }

  selectedBehaviours() {
    return this.agent ? inspectBehaviours(this.agent, this.devSession.loaded.inspector) : [];
  }

  names(section: string) {
    const ids = [...this.game.content.all({ name: section }).keys()];
    const counts = new Map<string, number>();
    for (const name of ids.map(bareName)) counts.set(name, (counts.get(name) ?? 0) + 1);
    const isAlone = (name: string) => counts.get(name) === 1;
    return ids
      .map((id) => [id, isAlone(bareName(id)) ? bareName(id) : id] as const)
      .sort(([, a], [, b]) => compareText(a, b));
  }

  freeze(frozen: boolean): void {
    this.owner.developer.time.frozen = frozen;
    this.owner.report(undefined);
  }

  step(): void {
    this.owner.developer.time.step();
    this.freeze(true);
  }

  rewind(seconds: number): void {
    this.tracer.forgetFrom(this.tick - secondsToTicks(seconds));
    this.owner.developer.time.rewind(secondsToTicks(seconds));
    this.owner.report(undefined);
  }

  clearTrace(): void {
    this.tracer.entries = [];
    this.owner.report(undefined);
  }

  spawn(name: string): void {
    const spawning = (at: Point) => `spawn: { agent: ${JSON.stringify(name)}, at: ${pointText(at)} }`;
    if (!this.packFor(spawning({ x: 0, y: 0 }))) return;
    const place = (at: Point) => {
      const { nextId, world } = this.game;
      if (this.runActions(spawning(at), `Spawned ${name}.`, world.root)) this.owner.choose({ selected: nextId });
    };
    this.owner.expectClick({ what: `spawn ${name}`, place });
  }

  teleport(): void {
    const place = (at: Point) => this.agent && this.runActions(`teleport: { to: ${pointText(at)} }`, "Moved.");
    this.owner.expectClick({ what: "move it", place });
  }

  attach(name: string): void {
    this.runActions(`attach: ${JSON.stringify(name)}`, `Attached ${name}.`);
  }

  run(yaml: string): void {
    this.runActions(yaml, "Done.");
  }

  async edit(component: string, { name: field, kind }: FieldRow, yaml: string): Promise<boolean> {
    const { agent, owner } = this;
    const { mod } = owner.choices;
    if (!agent) return false;
    if (kind === "state")
      return this.runActions(`set:\n  self['${component}'].${field}: ${yaml}`, `Set ${bareName(component)}.${field}.`);
    const outcome = mod
      ? await owner.saver.save({ mod, agent: agent.definition.id, component, field, yaml })
      : { bad: true, text: "The base game and zips are never written. `hulljack new my_mod` makes a mod to save in." };
    owner.report(outcome);
    return !outcome.bad;
  }

  /** Runs actions and returns whether they succeeded. Reports what they logged, and any script errors in their tick. */
  private runActions(yaml: string, done: string, self = this.agent ?? this.game.world.root): boolean {
    const pack = this.packFor(yaml);
    if (!pack) return false;
    const [faults, lines]: [string[], string[]] = [[], []];
    const stops = [
      this.game.listen(faulted, (report) => faults.push(report)),
      this.game.listen(logged, (line) => lines.push(line)),
    ];
    this.owner.developer.runActions(self, pack, yaml);
    for (const stop of stops) stop();
    this.owner.report({ bad: faults.length > 0, text: [...lines, ...faults].join("\n") || done });
    return faults.length === 0;
  }

  /**
   * A pack sees only its own names and its dependencies', so this finds a pack in which the action compiles, trying the
   * chosen mod first. If there is none, it reports the problems from the first pack tried.
   */
  private packFor(yaml: string): string | undefined {
    const { packs, inspector } = this.devSession.loaded;
    const chosen = packs.filter(({ source }) => source.root === this.owner.choices.mod);
    const ids = [...chosen, ...[...packs].reverse()].map(({ id }) => id);
    const found = ids.find((id) => inspector.compileActionText(yaml, id).program);
    if (found) return found;
    const problems = inspector.compileActionText(yaml, ids[0] ?? BASE_PACK_ID).problems;
    const named = problems.map((problem) => ({ ...problem, file: "workshop/action" }));
    const described = describeProblems(named, [{ root: "workshop", files: [{ path: "action", text: yaml }] }]);
    this.owner.report({ bad: true, text: described.join("\n") || "There is no action here." });
    return undefined;
  }
}
