import type { Agent, Binding } from "./agent.ts";
import { Budget } from "./budget.ts";
import type { Content } from "./content.ts";
import type { Dispatch } from "./event.ts";
import { Fault, Overrun } from "./fault.ts";
import type { Asleep } from "./saved.ts";
import type { World } from "./world.ts";

/** A player's place in the game. It commands one agent, several or none. */
export interface Seat {
  readonly number: number;
  readonly name: string;
  agents: readonly Agent[];
  /** Whose it is, in a room that saves. It is made from a secret, and is none itself. */
  readonly badge?: string;
}

/** A kind of news for whoever watches a game. Listening never changes what happens. */
export interface Topic<T> {
  readonly name: string;
  readonly news?: T;
}

/** Every event, once it has been through its handlers. */
export const dispatched: Topic<Dispatch> = { name: "dispatched" };
/** Every event, before its first handler, while anyone listens to `handling`. */
export const dispatching: Topic<Dispatch> = { name: "dispatching" };
/** Each handler, just before and just after it runs. */
export const handling: Topic<Binding & { readonly dispatch: Dispatch; readonly done: boolean }> = { name: "handling" };
/** A limit was passed, so the events that are under way will never be `dispatched`. Its fault follows. */
export const abandoned: Topic<null> = { name: "abandoned" };
export const faulted: Topic<string> = { name: "faulted" };
export const logged: Topic<string> = { name: "logged" };

/** All that is saved, hashed and recorded: the seats, the campaign, the running world and any stored ones. */
export class Game {
  /** Only restoring changes it. */
  content: Content;
  readonly seed: number;
  readonly seats = new Map<number, Seat>();
  readonly worlds = new Map<string, World>();
  readonly budget = new Budget();
  /** A journey waits for the end of the tick, and the last that was asked for wins. `where` is its `FILE:LINE`. */
  departure: { readonly where: string; go(): void } | undefined;
  /** The running world. This and the campaign are set by opening the first world, or by restoring. */
  world!: World;
  campaign!: Agent;
  tick = 0;
  nextId = 1;
  asleep: Asleep | undefined;
  /** This is one of the extra ticks of a world in haste, in which players do not act and nothing is shown. */
  hurried = false;
  /** Whether anyone listens to `handling`, and to `dispatched`. Every event asks. */
  traced = false;
  watched = false;
  private listeners = new Map<Topic<unknown>, readonly ((news: never) => void)[]>();
  private readonly mutes = new Map<Topic<unknown>, (news: never) => boolean>();

  constructor(content: Content, seed: number) {
    this.content = content;
    this.seed = seed;
  }

  /** Returns the function that stops the listening. */
  listen<T>(topic: Topic<T>, listener: (news: T) => void): () => void {
    const others = () => (this.listeners.get(topic) ?? []).filter((other) => other !== listener);
    this.useListeners(this.listeners.set(topic, [...others(), listener]));
    return () => this.useListeners(this.listeners.set(topic, others()));
  }

  /** Does something with no word to the listeners. */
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
    this.traced = Boolean(listeners.get(handling)?.length);
    this.watched = Boolean(listeners.get(dispatched)?.length);
  }

  /** Keeps some of a topic's news from its listeners, in place of any earlier choice. */
  mute<T>(topic: Topic<T>, isMuted: (news: T) => boolean): void {
    this.mutes.set(topic, isMuted);
  }

  tell<T>(topic: Topic<T>, news: T): void {
    const listeners = this.listeners.get(topic);
    if (!listeners || this.mutes.get(topic)?.(news as never)) return;
    for (const listener of listeners) listener(news as never);
  }

  /** Runs the start of a chain of events: a timer, an intent, a step of a test. No fault gets past it. */
  chain<T = undefined>(work: (given: T) => void, given?: T): void {
    this.budget.topUp();
    try {
      work(given as T);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error instanceof Overrun) this.tell(abandoned, null);
      this.tell(faulted, error.report);
    }
  }

  /** For the `catch` around one handler: reports its fault, and passes on anything graver. */
  absorb(error: unknown): void {
    if (!(error instanceof Fault) || error instanceof Overrun) throw error;
    this.tell(faulted, error.report);
  }
}

/** The agents that a seat commands in the running world. */
export function agentsOf(game: Game, seat: number): Agent[] {
  return game.seats.get(seat)?.agents.filter((agent) => agent.present) ?? [];
}
