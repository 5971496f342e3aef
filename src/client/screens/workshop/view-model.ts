// The data and operations that the workshop's panel uses. Agents appear as ids, because a reload replaces every agent
// object.

export interface AgentLink {
  readonly id: number;
  readonly name: string;
}

/** A value as it is shown: pieces of text, with agents among them. */
export type FormattedValue = readonly (string | AgentLink)[];

/** The lines (`FILE:LINE`) that made a value, in the order they applied, or else a few words on where it is from. */
export interface ValueOrigin {
  readonly lines: readonly string[];
  readonly note?: string | undefined;
}

export interface FieldRow {
  readonly name: string;
  readonly kind: "setting" | "state";
  readonly about: string;
  readonly value: FormattedValue;
  /** The initial text of the editor. Undefined if the field cannot be edited. */
  readonly yaml: string | undefined;
  /** For a state field, this is the origin of its initial value. */
  readonly origin: ValueOrigin;
}

export interface InspectedComponent {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly origin: ValueOrigin;
  /** Whether the component is in the agent's definition, and was not attached later. */
  readonly defined: boolean;
  readonly fields: readonly FieldRow[];
  readonly handlers: readonly { readonly hears: string; readonly priority?: number; readonly origin: ValueOrigin }[];
}

export interface AgentListItem extends AgentLink {
  /** The agent's behaviour state, and its holder or position. */
  readonly detail: string;
}

export interface InspectedAgent {
  readonly holder: AgentLink | undefined;
  readonly carried: readonly AgentLink[];
  readonly components: readonly InspectedComponent[];
}

/** The source state of a transition under `any`. No real state can have this name. */
export const ANY_STATE = "(any)";

export interface ChartTransition {
  readonly from: string;
  readonly to: string;
  /** Each condition, such as `on alerted` or `after 2s`. */
  readonly conditions: readonly string[];
  readonly origin: ValueOrigin;
}

/** A behaviour's states and transitions, as its YAML defines them. */
export interface StateChart {
  readonly name: string;
  readonly origin: ValueOrigin;
  readonly start: string;
  readonly states: readonly { readonly name: string; readonly end: boolean }[];
  /** In the order they are tried. */
  readonly arrows: readonly ChartTransition[];
}

export interface InspectedBehaviour {
  readonly chart: StateChart;
  readonly state: string;
  readonly injected: boolean;
  readonly fields: readonly (readonly [name: string, value: FormattedValue])[];
}

export interface TraceChange {
  readonly kind: "change";
  /** Absent for a field of the event. */
  readonly agent: AgentLink | undefined;
  readonly path: string;
  readonly from: FormattedValue;
  readonly to: FormattedValue;
}

export interface TraceMessage {
  readonly kind: "fault" | "log";
  readonly text: string;
}

export interface HandlerTrace {
  readonly kind: "handler";
  readonly component: string;
  readonly agent: AgentLink;
  readonly priority: number;
  readonly origin: ValueOrigin;
  cancelled: boolean;
  readonly steps: TraceStep[];
}

export interface EventTrace {
  readonly kind: "event";
  readonly name: string;
  readonly target: AgentLink;
  /** The event's fields at the time that it was sent. */
  readonly fields: readonly (readonly [name: string, value: FormattedValue])[];
  outcome: "passed" | "cancelled" | "abandoned";
  readonly steps: TraceStep[];
}

export type TraceStep = TraceChange | TraceMessage | HandlerTrace | EventTrace;

export interface TraceEntry {
  readonly key: number;
  readonly tick: number;
  readonly step: EventTrace | TraceMessage;
  /** How many steps of a very long chain were not kept. */
  leftOut: number;
}

/** The special values of the trace filter, which otherwise holds an event's full name. */
export const ALL_BUT_NOISY = "(quiet)";
export const EVERY_EVENT = "(all)";
export const NO_EVENT = "(none)";

export const OVERLAYS = ["paths", "sight", "noise"] as const;
export const TABS = ["Agents", "Inspect", "Behaviour", "Trace", "Spawn & run"] as const;

/** What the developer has chosen in the panel. */
export interface WorkshopChoices extends Readonly<Record<(typeof OVERLAYS)[number], boolean>> {
  readonly tab: (typeof TABS)[number];
  readonly selected: number | undefined;
  /** Whether a click on an agent selects it instead of firing. */
  readonly picking: boolean;
  readonly event: string;
  readonly everyone: boolean;
  /** The root of the mod that settings are saved in. */
  readonly mod: string | undefined;
}

/** The result of the developer's last operation. */
export interface WorkshopOutcome {
  readonly bad: boolean;
  readonly text: string;
}

/** The running game, as the panel reads and changes it. */
export interface WorkshopTools {
  readonly tick: number;
  readonly frozen: boolean;
  /** Undefined if no agent is selected, or if the selected agent is not in the running world. */
  readonly selected: AgentListItem | undefined;
  readonly trace: readonly TraceEntry[];
  agents(): readonly AgentListItem[];
  inspectSelected(): InspectedAgent | undefined;
  /** The running behaviour first, then those that it has interrupted. */
  selectedBehaviours(): readonly InspectedBehaviour[];
  /** Each definition's full name, and its shortest unambiguous name. */
  names(section: "agents" | "components" | "events"): readonly (readonly [id: string, name: string])[];
  freeze(frozen: boolean): void;
  step(): void;
  rewind(seconds: number): void;
  clearTrace(): void;
  /** `spawn` and `teleport` wait for a click in the world. */
  spawn(name: string): void;
  teleport(): void;
  attach(name: string): void;
  run(yaml: string): void;
  /** Resolves to whether the edit was accepted. */
  edit(component: string, field: FieldRow, yaml: string): Promise<boolean>;
}

export interface WorkshopModel {
  readonly choices: WorkshopChoices;
  /** Absent on the title screen. */
  readonly tools: WorkshopTools | undefined;
  readonly outcome: WorkshopOutcome | undefined;
  /** What the next click in the world will do, if an operation is waiting for one. */
  readonly pendingClick: string | undefined;
  readonly mods: readonly string[];
  /** What `undo` would take back. */
  readonly undoable: string | null;
  choose(change: Partial<WorkshopChoices>): void;
  select(id: number): void;
  undo(): void;
  close(): void;
}
