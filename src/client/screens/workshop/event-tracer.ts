import { bareName } from "../../../engine/core/names.ts";
import { Agent, type BoundHandler } from "../../../engine/runtime/agent.ts";
import type { Dispatch } from "../../../engine/runtime/event.ts";
import {
  chainAborted,
  dispatched,
  dispatching,
  faulted,
  type Game,
  handling,
  logged,
} from "../../../engine/runtime/game.ts";
import { think } from "../../../engine/script/behaviours/state-machine.ts";
import { using } from "../../../features/items/item.ts";
import { approached, stepped } from "../../../features/movement/body.ts";
import { heard } from "../../../features/senses/hearing.ts";
import { ChangeDetector } from "./change-detector.ts";
import { formatValue, linkTo } from "./format-value.ts";
import { handlerOrigin } from "./inspect-agent.ts";
import {
  ALL_BUT_NOISY,
  EVERY_EVENT,
  type EventTrace,
  type HandlerTrace,
  type TraceEntry,
  type TraceMessage,
  type TraceStep,
  type WorkshopChoices,
} from "./view-model.ts";

export const MAX_ENTRIES = 100;
/** The limit on steps in one entry. */
export const MAX_STEPS = 200;
/** The built-in events that fire too often to trace by default. A pack marks its own such events `noisy`. */
const NOISY = new Set([think, stepped, heard, using, approached].map(({ id }) => id));

export type TraceFilter = Pick<WorkshopChoices, "event" | "everyone" | "selected">;

interface OpenDispatch {
  readonly dispatch: Dispatch;
  readonly event: EventTrace;
  handler: HandlerTrace | undefined;
}

function matchesFilter({ type, target, fields }: Dispatch, { event, everyone, selected }: TraceFilter): boolean {
  const isNoisy = type.noisy || NOISY.has(type.id);
  const named = event === EVERY_EVENT || (event === ALL_BUT_NOISY ? !isNoisy : event === type.id);
  const isSelected = (value: unknown) => value instanceof Agent && value.id === selected;
  return named && (everyone || isSelected(target) || Object.values(fields).some(isSelected));
}

/**
 * A recorder of events and the handlers that they run, for the workshop's Trace tab. Each state change is attributed to
 * the innermost running handler.
 */
export class EventTracer {
  /** The oldest first. */
  entries: TraceEntry[] = [];
  private readonly detector = new ChangeDetector();
  /** The events that are being dispatched, outermost first. They all belong to `entry`. */
  private open: OpenDispatch[] = [];
  private entry: TraceEntry | undefined;
  private steps = 0;
  private keys = 0;

  constructor(
    private readonly game: Game,
    private readonly filter: () => TraceFilter,
  ) {}

  /** Returns the function that stops the listening. */
  listen(): () => void {
    const { game } = this;
    const stops = [
      game.listen(dispatching, (dispatch) => this.begin(dispatch)),
      game.listen(handling, (news) => this.handle(news)),
      game.listen(dispatched, (dispatch) => this.end(dispatch)),
      game.listen(chainAborted, () => this.abandon()),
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
    if (this.open.length === 0 && !matchesFilter(dispatch, this.filter())) return;
    const { type, target, fields } = dispatch;
    const event: EventTrace = {
      kind: "event",
      name: bareName(type.id),
      target: linkTo(target),
      fields: [...type.fields].map(([name, field]) => [
        name,
        formatValue(fields[name] ?? null, field.type, this.game.content),
      ]),
      outcome: "abandoned",
      steps: [],
    };
    if (this.open.length === 0) {
      this.entry = this.addEntry(event);
      this.steps = 0;
    } else {
      this.flushChanges();
      this.add(event);
    }
    this.open.push({ dispatch, event, handler: undefined });
    this.detector.add(dispatch);
    this.detector.add(target);
  }

  private handle({ handler, component, dispatch, done }: BoundHandler & { dispatch: Dispatch; done: boolean }): void {
    const open = this.open.at(-1);
    if (open?.dispatch !== dispatch) return;
    this.flushChanges();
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
      origin: handlerOrigin(handler),
      cancelled: false,
      steps: [],
    };
    this.add(trace);
    open.handler = trace;
    this.detector.add(component.self);
  }

  private end(dispatch: Dispatch): void {
    const open = this.open.at(-1);
    if (open?.dispatch !== dispatch) return;
    this.flushChanges();
    open.event.outcome = dispatch.cancelled ? "cancelled" : "passed";
    this.open.pop();
    this.detector.drop(dispatch);
    if (this.open.length === 0) this.detector.clear();
  }

  private abandon(): void {
    this.open = [];
    this.detector.clear();
  }

  private note(note: TraceMessage): void {
    if (this.open.length === 0) {
      this.addEntry(note);
      return;
    }
    this.flushChanges();
    this.add(note);
  }

  private flushChanges(): void {
    // Comparing is the costly part, and a runaway chain would do it a million times.
    if (this.steps < MAX_STEPS) for (const change of this.detector.changes(this.game.content)) this.add(change);
  }

  private add(step: TraceStep): void {
    const open = this.open.at(-1);
    if (this.steps++ < MAX_STEPS) (open?.handler ?? open?.event)?.steps.push(step);
    else if (this.entry) this.entry.leftOut++;
  }

  private addEntry(step: EventTrace | TraceMessage): TraceEntry {
    const entry = { key: this.keys++, tick: this.game.tick, step, leftOut: 0 };
    this.entries.push(entry);
    if (this.entries.length > MAX_ENTRIES) this.entries.shift();
    return entry;
  }
}
