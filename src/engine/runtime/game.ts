import type { Agent, BoundHandler } from "./agent.ts";
import type { Content } from "./content.ts";
import { ControlLinks, controlledAgentOf } from "./control-chain.ts";
import type { Dispatch } from "./event.ts";
import type { DormantData } from "./saved-types.ts";
import { BudgetExceeded, ScriptError } from "./script-error.ts";
import { WorkBudget } from "./work-budget.ts";
import type { World } from "./world.ts";

/** A player's place in the game. It commands one agent, several or none. */
export interface Seat {
  readonly number: number;
  readonly name: string;
  agents: readonly Agent[];
  /** Identifies the seat's owner in a room that saves. It is derived from a secret, but is not secret itself. */
  readonly badge?: string;
}

/** A typed channel of notifications for observers of a game. Listening never changes what happens. */
export interface Topic<T> {
  readonly name: string;
  readonly payload?: T;
}

/** Published for every event, after its handlers have run. */
export const dispatched: Topic<Dispatch> = { name: "dispatched" };
/** Published for every event before its first handler, but only while `handling` has listeners. */
export const dispatching: Topic<Dispatch> = { name: "dispatching" };
/** Published just before and just after each handler runs. */
export const handling: Topic<BoundHandler & { readonly dispatch: Dispatch; readonly done: boolean }> = {
  name: "handling",
};
/**
 * Published when a limit is exceeded, which means that the events in progress will never be `dispatched`. The error
 * follows on `faulted`.
 */
export const chainAborted: Topic<null> = { name: "abandoned" };
export const faulted: Topic<string> = { name: "faulted" };
export const logged: Topic<string> = { name: "logged" };

/**
 * The whole state of one game, which is what gets saved, hashed and recorded: the seats, the campaign, the running
 * world and any stored worlds.
 */
export class Game {
  readonly seats = new Map<number, Seat>();
  /**
   * The name of the skin that each seat has chosen, by seat. Only views read it. Snapshots carry it, so that late joiners
   * and replays have it, but it is not hashed.
   */
  readonly skins = new Map<number, string>();
  readonly worlds = new Map<string, World>();
  readonly budget = new WorkBudget();
  readonly controlLinks = new ControlLinks();
  /**
   * Travel between worlds waits for the end of the tick, and the latest request wins. `where` is the request's
   * `FILE:LINE`.
   */
  pendingTravel: { readonly where: string; go(): void } | undefined;
  /** The running world. This and the campaign are set by opening the first world, or by restoring. */
  world!: World;
  campaign!: Agent;
  tick = 0;
  nextId = 1;
  asleep: DormantData | undefined;
  /** True during the extra ticks of a world in haste, in which players do not act and nothing is shown. */
  inHasteTick = false;
  /** These two flags cache whether `handling` and `dispatched` have listeners, because every event checks them. */
  hasHandlerListeners = false;
  hasDispatchListeners = false;
  private listeners = new Map<Topic<unknown>, readonly ((payload: never) => void)[]>();
  private readonly mutes = new Map<Topic<unknown>, (payload: never) => boolean>();

  constructor(
    /** Only a restore changes the content. */
    public content: Content,
    readonly seed: number,
  ) {}

  /** Returns a function that unsubscribes the listener. */
  listen<T>(topic: Topic<T>, listener: (payload: T) => void): () => void {
    const others = () => (this.listeners.get(topic) ?? []).filter((other) => other !== listener);
    this.useListeners(this.listeners.set(topic, [...others(), listener]));
    return () => this.useListeners(this.listeners.set(topic, others()));
  }

  /** Runs `work` without notifying any listeners. */
  quietly(work: () => void): void {
    const { listeners } = this;
    this.useListeners(new Map());
    try {
      work();
    } finally {
      this.useListeners(listeners);
    }
  }

  private useListeners(listeners: Game["listeners"]): void {
    this.listeners = listeners;
    this.hasHandlerListeners = Boolean(listeners.get(handling)?.length);
    this.hasDispatchListeners = Boolean(listeners.get(dispatched)?.length);
  }

  /**
   * Sets a filter that hides some of a topic's notifications from its listeners. It replaces any earlier filter for
   * that topic.
   */
  mute<T>(topic: Topic<T>, isMuted: (payload: T) => boolean): void {
    this.mutes.set(topic, isMuted);
  }

  publish<T>(topic: Topic<T>, payload: T): void {
    const listeners = this.listeners.get(topic);
    if (!listeners || this.mutes.get(topic)?.(payload as never)) return;
    for (const listener of listeners) listener(payload as never);
  }

  /**
   * Runs the start of a chain of events, such as a timer, an intent or a step of a test. Any `ScriptError` is caught
   * and published.
   */
  runChain<T = undefined>(work: (given: T) => void, given?: T): void {
    this.budget.topUp();
    try {
      work(given as T);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      if (error instanceof BudgetExceeded) this.publish(chainAborted, null);
      this.publish(faulted, error.report);
    }
  }

  /**
   * Call this in the `catch` around one handler. It publishes a `ScriptError`, and rethrows `BudgetExceeded` and all
   * other errors.
   */
  reportScriptError(error: unknown): void {
    if (!(error instanceof ScriptError) || error instanceof BudgetExceeded) throw error;
    this.publish(faulted, error.report);
  }
}

/** The agents that a seat's player is in now: each of the seat's characters, or the agent that it controls. */
export function controlledAgentsOf(game: Game, seat: number): Agent[] {
  return agentsOf(game, seat).map(controlledAgentOf);
}

/** A seat's own characters in the running world. */
export function agentsOf(game: Game, seat: number): Agent[] {
  return game.seats.get(seat)?.agents.filter((agent) => agent.present) ?? [];
}
