// Compiles the section `behaviours` into state machines.

import { hashOf } from "../../core/hash.ts";
import { secondsToTicks } from "../../core/time.ts";
import type { AttachValues } from "../../runtime/attach.ts";
import type { ComponentType } from "../../runtime/component.ts";
import { type Content, events } from "../../runtime/content.ts";
import type { EventType } from "../../runtime/event.ts";
import type { FieldMap } from "../../runtime/field.ts";
import type { Program } from "../actions/program.ts";
import { canonicalForm } from "../canonical-form.ts";
import { ContentError, didYouMean, MissingNameError } from "../content-error.ts";
import type { Section } from "../feature.ts";
import type { Formula } from "../frame.ts";
import { readAll, readEach, type Scope } from "../scope.ts";
import { scriptedComponents } from "../sections/component-map.ts";
import { compileFieldInitializer, type FieldInitializer } from "../sections/field-initializer.ts";
import { stateFields } from "../shapes/declarations.ts";
import { mapOf, optional, record, required } from "../shapes/record.ts";
import { boolean, definitionIn, duration, number, oneOf, text } from "../shapes/scalars.ts";
import { actions, condition, delay } from "../shapes/scripts.ts";
import { deferred, refine, type Shape, scoped } from "../shapes/shape.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../yaml-node.ts";

export interface BehaviourTransition {
  readonly to: string;
  readonly on: EventType | undefined;
  /** Whose events `on` means. */
  readonly scope: "self" | "world";
  readonly when: Formula<boolean> | undefined;
  readonly after: Formula<number> | undefined;
  readonly done: boolean;
  readonly do: Program | undefined;
  /** The transition's index in its state's `next`. */
  readonly index: number;
}

export interface BehaviourState {
  readonly name: string;
  /** The interval between thinks, in ticks. */
  readonly think: number;
  readonly end: boolean;
  readonly grants: ReadonlyMap<ComponentType, Formula<AttachValues>>;
  readonly do: Program | undefined;
  readonly exit: Program | undefined;
  /** The transitions in the order that they are tried, including those from `any`. */
  readonly next: readonly BehaviourTransition[];
  /** The transitions are also split into those that have an `on`, and those that do not. */
  readonly eventTransitions: readonly BehaviourTransition[];
  readonly polledTransitions: readonly BehaviourTransition[];
  /**
   * A hash of the state's `do`, `think`, `grants` and `after` delays. If it has changed, a restored agent enters the
   * state again.
   */
  readonly fingerprint: string;
}

export interface Behaviour {
  readonly id: string;
  readonly start: string;
  readonly fields: FieldMap;
  /** The names of the behaviour's states. */
  readonly names: readonly string[];
  readonly states: ReadonlyMap<string, BehaviourState>;
  initFields?: FieldInitializer;
}

const onlyTrue: Shape<boolean> = { ...boolean, schema: { enum: [true], title: "`true`" } };

const transition = refine(
  record({
    to: optional(text, "The next state, if that is not its key."),
    on: optional(definitionIn(events), "Try it only when this event has reached the agent uncancelled."),
    scope: optional(
      oneOf(["self", "world"]),
      "With `on`: whether the event must reach this agent, or any in the level.",
      "self",
    ),
    when: optional(deferred(condition), "It fires only if this holds. With `on`, it may read `event`."),
    after: optional(delay, "It fires only once the state has lasted this long."),
    done: optional(onlyTrue, "It fires only once the state's `do` has ended.", false),
    priority: optional(number(), "Higher is tried first. Among equals, the first one written is.", 0),
    do: optional(deferred(actions), "What happens on the way, at once."),
  }),
  (read, node, outer) => {
    if (read.scope === "world" && !read.on)
      throw new ContentError(node.keyAt, "A transition's `scope` only goes with `on`.");
    const scope = { ...outer, event: read.on };
    return { ...read, node, ...readEach(scope, { when: () => read.when?.(scope), do: () => read.do?.(scope) }) };
  },
);

const transitions = mapOf(deferred(transition), { inWrittenOrder: true });
type Transitions = ReturnType<typeof transitions.from>;

const state = refine(
  record({
    think: optional(duration, "How often the agent gets `think`, and its transitions are tried.", 0.25),
    grants: optional(scriptedComponents, "Components held while in this state.", new Map()),
    do: optional(
      scoped((scope) => ({ ...scope, timed: true }), actions),
      "What it does from entry, in order. Actions may take time.",
    ),
    exit: optional(actions, "What it does on leaving, at once."),
    next: optional(deferred(transitions), "Its transitions. The key is the next state, unless `to` is given."),
    end: optional(boolean, "An injected behaviour ends here. Any other stays here.", false),
  }),
  (read, node) => ({ ...read, node }),
);

const states = mapOf(deferred(state));

function stateNamed(name: string, at: SourceLocation, names: readonly string[]): string {
  if (!names.includes(name))
    throw new MissingNameError(at, name, `There is no state \`${name}\`.${didYouMean(name, names)}`);
  return name;
}

function resolveTransitions(written: Transitions | undefined, names: readonly string[], scope: Scope) {
  return readAll(scope, written ?? [], ([key, unread]) => {
    const { to, node, ...rest } = unread(scope);
    const target = stateNamed(to ?? key, entriesOf(node).get("to")?.at ?? node.keyAt, names);
    return { ...rest, delay: entriesOf(node).get("after"), to: target };
  });
}

function stateFrom(
  name: string,
  { node, ...read }: ReturnType<typeof state.from>,
  tried: readonly (Omit<BehaviourTransition, "index"> & { priority: number; delay: YamlNode | undefined })[],
): BehaviourState {
  const stray = read.end && entriesOf(node).get("next");
  if (stray) throw new ContentError(stray.keyAt, "A state with `end: true` is never left, so it can have no `next`.");
  const inTurn = read.end ? [] : [...tried].sort((a, b) => b.priority - a.priority);
  const next = inTurn.map(({ to, on, scope, when, after, done, do: does }, index) => ({
    to,
    on,
    scope,
    when,
    after,
    done,
    do: does,
    index,
  }));
  // The fingerprint covers only what is evaluated on entry. Conditions and exits are read when they are needed.
  const entered = [
    ...["do", "think", "grants"].map((key) => entriesOf(node).get(key)),
    ...inTurn.map(({ delay: written }) => written),
  ];
  return {
    name,
    think: Math.max(1, secondsToTicks(read.think)),
    end: read.end,
    grants: read.grants,
    do: read.do,
    exit: read.exit,
    next,
    eventTransitions: next.filter(({ on }) => on),
    polledTransitions: next.filter(({ on }) => !on),
    fingerprint: hashOf([
      entered.map((part) => (part ? canonicalForm(part) : null)),
      read.do?.kinds ?? "",
      read.do?.steps.length ?? 0,
    ]),
  };
}

const shape = refine(
  record({
    start: required(text, "The first state."),
    state: optional(stateFields, "Its own fields, as `this`. The `with` of `inject` fills them.", new Map()),
    states: required(deferred(states), "Its states, by name."),
    any: optional(deferred(transitions), "Transitions from every other state, tried first."),
  }),
  (read, node, outer): Behaviour => {
    const { id, linker } = outer;
    const built = new Map<string, BehaviourState>();
    const scope = { ...outer, own: { name: id, settings: new Map(), state: read.state } };
    const names = [...entriesOf(entriesOf(node).get("states")).keys()];
    const behaviour: Behaviour = { id, names, start: read.start, fields: read.state, states: built };
    let any: ReturnType<typeof resolveTransitions> = [];
    linker.later(() => stateNamed(read.start, entriesOf(node).get("start")?.at ?? node.at, names));
    linker.later(() => {
      behaviour.initFields = compileFieldInitializer(read.state, scope);
    });
    linker.later(() => {
      any = resolveTransitions(read.any?.(scope), names, scope);
    });
    linker.later(() =>
      readAll(scope, read.states(scope), ([name, unread]) => {
        const written = unread(scope);
        const tried = [
          ...any.filter(({ to }) => to !== name),
          ...resolveTransitions(written.next?.(scope), names, scope),
        ];
        built.set(name, stateFrom(name, written, tried));
      }),
    );
    return behaviour;
  },
);

export const behaviours: Section<Behaviour> = {
  name: "behaviours",
  about: "State machines. An agent runs one with the component `behaviour`.",
  shape,
};

/** The events on which some behaviour has a transition with the scope `world`. */
export function eventsHeardAnywhere(content: Content): EventType[] {
  const allStates = [...content.all(behaviours).values()].flatMap(({ states }) => [...states.values()]);
  return allStates.flatMap(({ next }) => next.flatMap(({ on, scope }) => (on && scope === "world" ? on : [])));
}
