import { bareName } from "../../../core/names.ts";
import { using } from "../../../features/items/item.ts";
import { approached, stepped } from "../../../features/movement/body.ts";
import { heard } from "../../../features/senses/hearing.ts";
import { Agent, type Binding } from "../../../runtime/agent.ts";
import type { Dispatch } from "../../../runtime/event.ts";
import { abandoned, dispatched, dispatching, faulted, type Game, handling, logged } from "../../../runtime/game.ts";
import { think } from "../../../script/behaviours/machine.ts";
import {
  ALL_BUT_NOISY,
  type Choices,
  EVERY_EVENT,
  type EventTrace,
  type HandlerTrace,
  type Note,
  type Step,
  type TraceEntry,
} from "../../../ui/dev/model.ts";
import { originOf } from "./sheet.ts";
import { linkTo, show } from "./values.ts";
import { Watch } from "./watch.ts";

export const MOST_ENTRIES = 100;
/** The limit on steps in one entry. */
export const MOST_STEPS = 200;
/** The built-in events that fire too often to trace by default. A pack marks its own such events `noisy`. */
const NOISY = new Set([think, stepped, heard, using, approached].map(({ id }) => id));

export type Wanted = Pick<Choices, "event" | "everyone" | "selected">;

interface Open {
  readonly dispatch: Dispatch;
  readonly event: EventTrace;
  handler: HandlerTrace | undefined;
}

function isWanted({ type, target, fields }: Dispatch, { event, everyone, selected }: Wanted): boolean {
  const isNoisy = type.noisy || NOISY.has(type.id);
  const named = event === EVERY_EVENT || (event === ALL_BUT_NOISY ? !isNoisy : event === type.id);
  const isSelected = (value: unknown) => value instanceof Agent && value.id === selected;
  return named && (everyone || isSelected(target) || Object.values(fields).some(isSelected));
}

/**
 * A recorder of events and the handlers that they run, for the workshop's Trace tab. Each state change is attributed to
 * the innermost running handler.
 */
export class Tracer {
  /** The oldest first. */
  entries: TraceEntry[] = [];
  private readonly game: Game;
  private readonly wanted: () => Wanted;
  private readonly watch = new Watch();
  /** The events that are being dispatched, outermost first. They all belong to `entry`. */
  private open: Open[] = [];
  private entry: TraceEntry | undefined;
  private steps = 0;
  private keys = 0;

  constructor(game: Game, wanted: () => Wanted) {
    this.game = game;
    this.wanted = wanted;
  }

  /** Returns the function that stops the listening. */
  listen(): () => void {
    const { game } = this;
    const stops = [
      game.listen(dispatching, (dispatch) => this.begin(dispatch)),
      game.listen(handling, (news) => this.handle(news)),
      game.listen(dispatched, (dispatch) => this.end(dispatch)),
      game.listen(abandoned, () => this.abandon()),
      game.listen(faulted, (text) => this.note({ kind: "fault", text })),
      game.listen(logged, (text) => this.note({ kind: "log", text })),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Drops the entries that a rewind has undone. */
  forgetFrom(tick: number): void {
    this.entries = this.entries.filter((entry) => entry.tick < tick);
  }

  private begin(dispatch: Dispatch): void {
    if (this.open.length === 0 && !isWanted(dispatch, this.wanted())) return;
    const { type, target, fields } = dispatch;
    const event: EventTrace = {
      kind: "event",
      name: bareName(type.id),
      target: linkTo(target),
      fields: [...type.fields].map(([name, field]) => [
        name,
        show(fields[name] ?? null, field.type, this.game.content),
      ]),
      outcome: "abandoned",
      steps: [],
    };
    if (this.open.length === 0) {
      this.entry = this.enter(event);
      this.steps = 0;
    } else {
      this.settle();
      this.add(event);
    }
    this.open.push({ dispatch, event, handler: undefined });
    this.watch.add(dispatch);
    this.watch.add(target);
  }

  private handle({ handler, component, dispatch, done }: Binding & { dispatch: Dispatch; done: boolean }): void {
    const open = this.open.at(-1);
    if (open?.dispatch !== dispatch) return;
    this.settle();
    if (done) {
      if (open.handler) open.handler.cancelled = dispatch.cancelled;
      open.handler = undefined;
      return;
    }
    const trace: HandlerTrace = {
      kind: "handler",
      component: bareName(component.type.id),
      agent: linkTo(component.self),
      priority: handler.priority,
      origin: originOf(handler),
      cancelled: false,
      steps: [],
    };
    this.add(trace);
    open.handler = trace;
    this.watch.add(component.self);
  }

  private end(dispatch: Dispatch): void {
    const open = this.open.at(-1);
    if (open?.dispatch !== dispatch) return;
    this.settle();
    open.event.outcome = dispatch.cancelled ? "cancelled" : "passed";
    this.open.pop();
    this.watch.drop(dispatch);
    if (this.open.length === 0) this.watch.clear();
  }

  private abandon(): void {
    this.open = [];
    this.watch.clear();
  }

  private note(note: Note): void {
    if (this.open.length === 0) {
      this.enter(note);
      return;
    }
    this.settle();
    this.add(note);
  }

  private settle(): void {
    // Comparing is the costly part, and a runaway chain would do it a million times.
    if (this.steps < MOST_STEPS) for (const change of this.watch.changes(this.game.content)) this.add(change);
  }

  private add(step: Step): void {
    const open = this.open.at(-1);
    if (this.steps++ < MOST_STEPS) (open?.handler ?? open?.event)?.steps.push(step);
    else if (this.entry) this.entry.leftOut++;
  }

  private enter(step: EventTrace | Note): TraceEntry {
    const entry = { key: this.keys++, tick: this.game.tick, step, leftOut: 0 };
    this.entries.push(entry);
    if (this.entries.length > MOST_ENTRIES) this.entries.shift();
    return entry;
  }
}
