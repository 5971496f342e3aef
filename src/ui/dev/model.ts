// What the workshop's panel shows and asks for. It is plain data with ids, since a reload replaces every agent.

export interface AgentLink {
  readonly id: number;
  readonly name: string;
}

/** A value as it is shown: pieces of text, with agents among them. */
export type Shown = readonly (string | AgentLink)[];

/** The lines (`FILE:LINE`) that made a value, in the order they applied, or else a few words on where it is from. */
export interface Origin {
  readonly lines: readonly string[];
  readonly note?: string | undefined;
}

export interface FieldRow {
  readonly name: string;
  readonly kind: "setting" | "state";
  readonly about: string;
  readonly value: Shown;
  /** What editing starts from. Absent if it cannot be edited. */
  readonly yaml: string | undefined;
  /** For state, that of its first value. */
  readonly origin: Origin;
}

export interface ComponentSheet {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly origin: Origin;
  /** The agent's definition has it. */
  readonly defined: boolean;
  readonly fields: readonly FieldRow[];
  readonly handlers: readonly { readonly hears: string; readonly priority?: number; readonly origin: Origin }[];
}

export interface Listed extends AgentLink {
  /** Its behaviour's state, its holder or its place. */
  readonly detail: string;
}

export interface Sheet {
  readonly holder: AgentLink | undefined;
  readonly carried: readonly AgentLink[];
  readonly components: readonly ComponentSheet[];
}

/** Stands for the state that a transition under `any` leaves. No state can have this name. */
export const ANY = "(any)";

export interface Arrow {
  readonly from: string;
  readonly to: string;
  /** Each condition, such as `on alerted` or `after 2s`. */
  readonly conditions: readonly string[];
  readonly origin: Origin;
}

/** A behaviour as it is written. */
export interface Chart {
  readonly name: string;
  readonly origin: Origin;
  readonly start: string;
  readonly states: readonly { readonly name: string; readonly end: boolean }[];
  /** In the order they are tried. */
  readonly arrows: readonly Arrow[];
}

export interface Mind {
  readonly chart: Chart;
  readonly state: string;
  readonly injected: boolean;
  readonly fields: readonly (readonly [name: string, value: Shown])[];
}

export interface Change {
  readonly kind: "change";
  /** Absent for a field of the event. */
  readonly agent: AgentLink | undefined;
  readonly path: string;
  readonly from: Shown;
  readonly to: Shown;
}

export interface Note {
  readonly kind: "fault" | "log";
  readonly text: string;
}

export interface HandlerTrace {
  readonly kind: "handler";
  readonly component: string;
  readonly agent: AgentLink;
  readonly priority: number;
  readonly origin: Origin;
  cancelled: boolean;
  readonly steps: Step[];
}

export interface EventTrace {
  readonly kind: "event";
  readonly name: string;
  readonly target: AgentLink;
  /** As it was sent. */
  readonly fields: readonly (readonly [name: string, value: Shown])[];
  outcome: "passed" | "cancelled" | "abandoned";
  readonly steps: Step[];
}

export type Step = Change | Note | HandlerTrace | EventTrace;

export interface TraceEntry {
  readonly key: number;
  readonly tick: number;
  readonly step: EventTrace | Note;
  /** How many steps of a very long chain were not kept. */
  leftOut: number;
}

/** Besides an event's full name, a trace may ask for these. */
export const ALL_BUT_NOISY = "(quiet)";
export const EVERY_EVENT = "(all)";
export const NO_EVENT = "(none)";

export const OVERLAYS = ["paths", "sight", "noise"] as const;
export const TABS = ["Agents", "Inspect", "Behaviour", "Trace", "Spawn & run"] as const;

/** What the developer has chosen in the panel. */
export interface Choices extends Readonly<Record<(typeof OVERLAYS)[number], boolean>> {
  readonly tab: (typeof TABS)[number];
  readonly selected: number | undefined;
  /** A click on an agent selects it, and does not fire. */
  readonly picking: boolean;
  readonly event: string;
  readonly everyone: boolean;
  /** The root of the mod that settings are saved in. */
  readonly mod: string | undefined;
}

/** What came of the last thing that was asked for. */
export interface Outcome {
  readonly bad: boolean;
  readonly text: string;
}

/** The running game, as the panel reads and changes it. */
export interface Tools {
  readonly tick: number;
  readonly frozen: boolean;
  /** Absent if none is selected, or it is not in the running world. */
  readonly selected: Listed | undefined;
  readonly trace: readonly TraceEntry[];
  agents(): readonly Listed[];
  sheet(): Sheet | undefined;
  /** The running behaviour first, then those that it has interrupted. */
  minds(): readonly Mind[];
  /** Each definition's full name, and the shortest that means it. */
  names(section: "agents" | "components" | "events"): readonly (readonly [id: string, name: string])[];
  freeze(frozen: boolean): void;
  step(): void;
  rewind(seconds: number): void;
  clearTrace(): void;
  /** These two wait for a click in the world. */
  spawn(name: string): void;
  teleport(): void;
  attach(name: string): void;
  run(yaml: string): void;
  /** Says whether it was taken. */
  edit(component: string, field: FieldRow, yaml: string): Promise<boolean>;
}

export interface Studio {
  readonly choices: Choices;
  /** Absent on the title screen. */
  readonly tools: Tools | undefined;
  readonly outcome: Outcome | undefined;
  /** What the next click in the world will do, if it is awaited. */
  readonly awaited: string | undefined;
  readonly mods: readonly string[];
  /** What `undo` would take back. */
  readonly undoable: string | null;
  choose(change: Partial<Choices>): void;
  select(id: number): void;
  undo(): void;
  close(): void;
}
