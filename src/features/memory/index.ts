// Lets agents remember things. A memory's strength is computed from its age, so fading needs no work on each tick.

import { sortShort } from "../../engine/core/order.ts";
import { copyTieredPoint, distanceAcrossTiers } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { type ComponentOf, defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import { type Infer, Types, type ValueType } from "../../engine/runtime/value.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { argumentField } from "../../engine/script/actions/arguments.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";

type MemoryEntry = Infer<typeof memoryEntryType>;
const memoryEntryType = Types.record({
  kind: Types.text,
  of: Types.agent,
  at: Types.point,
  /** The game's tick and not the world's, because a memory may travel to a world with a different clock. */
  tick: Types.count,
  strength: Types.number,
});

const memory = defineComponent("memory", {
  about: "Keeps what it is told to `remember`, and forgets by degrees.",
  settings: {
    lasts: field.duration("How long a memory of strength 1 takes to fade.", { default: 60, min: 0.025 }),
    holds: field.number("How many it keeps. The faintest goes first.", { default: 12, min: 1, max: 100 }),
  },
  state: { traces: field.internal([], Types.list(memoryEntryType)) },
});

type Memory = ComponentOf<typeof memory>;

/** Two memories that are about no agent count as the same if they are this close together. */
const SAME_PLACE_METRES = 1.5;

function ageOf({ self }: Memory, { tick }: MemoryEntry): number {
  return (self.world.game.tick - tick) / TICKS_PER_SECOND;
}

function strengthOf(component: Memory, trace: MemoryEntry): number {
  return trace.strength - ageOf(component, trace) / component.settings.lasts;
}

/** The memories that match `matchesFilter` and have not faded. */
function unfadedEntries(component: Memory, isWanted: (trace: MemoryEntry) => boolean): MemoryEntry[] {
  const { traces } = component.state;
  component.self.world.game.budget.spend(traces.length);
  return traces.filter((trace) => isWanted(trace) && strengthOf(component, trace) > 0);
}

function byStrength(component: Memory, traces: MemoryEntry[]): MemoryEntry[] {
  return sortShort(traces, (a, b) => strengthOf(component, b) - strengthOf(component, a));
}

function isSame(old: MemoryEntry, { kind, of, at }: MemoryEntry): boolean {
  return (
    old.kind === kind &&
    presentOrNull(old.of) === of &&
    (of !== null || distanceAcrossTiers(old.at, at) <= SAME_PLACE_METRES)
  );
}

function remember(component: Memory, trace: MemoryEntry): void {
  const traces = unfadedEntries(component, (old) => !isSame(old, trace));
  if (trace.strength > 0) traces.unshift(trace);
  byStrength(component, traces).length = Math.min(traces.length, Math.floor(component.settings.holds));
  component.state.traces = traces;
}

function recall(agent: Agent | null, kind: string) {
  const component = agent?.get(memory);
  if (!component) return [];
  const traces = unfadedEntries(component, (trace) => trace.kind === kind);
  return byStrength(component, traces).map((trace) => ({
    of: trace.of,
    at: trace.at,
    age: ageOf(component, trace),
    strength: strengthOf(component, trace),
  }));
}

function strongest(agent: Agent | null, kind: string, of: Agent | null): number {
  const component = agent?.get(memory);
  if (!component) return 0;
  component.self.world.game.budget.spend(component.state.traces.length);
  let most = 0;
  for (const trace of component.state.traces)
    if (trace.kind === kind && (!of || trace.of === of)) most = Math.max(most, strengthOf(component, trace));
  return most;
}

const memoryRecordType: ValueType = {
  kind: "record",
  name: "memory",
  fields: new Map(
    Object.entries({ of: field.agent(""), at: field.point(""), age: field.duration(""), strength: field.number("") }),
  ),
};

const who = argumentField.agentOrSelf("Whose `memory`.");
const kind = field.text("Any word, such as `noise`.", { required: true });

export const memoryFeature: Feature = {
  components: [memory],
  actions: [
    defineAction("remember", {
      about: "Notes something, in place of any memory of that kind about that agent. Does nothing with no `memory`.",
      takes: {
        agent: who,
        kind,
        of: field.agent("Whom or what it is about. With none, it is about the place."),
        at: field.point("Where it was.", { required: true }),
        strength: field.number("It falls by 1 in the time that the memory `lasts`.", { default: 1 }),
      },
      run({ agent, kind: what, of, at, strength }, { world }) {
        const component = agent.get(memory);
        if (component)
          remember(component, { kind: what, of, at: copyTieredPoint(at), tick: world.game.tick, strength });
      },
    }),
    defineAction("forget", {
      about: "Drops every memory of a kind.",
      takes: { agent: who, kind },
      short: "kind",
      run({ agent, kind: unwanted }) {
        const state = agent.get(memory)?.state;
        if (state) state.traces = state.traces.filter((trace) => trace.kind !== unwanted);
      },
    }),
  ],
  functions: [
    defineFunction("recall", {
      about:
        "The list of an agent's memories of a kind, the strongest first. Each has `of`, `at`, `age` and `strength`.",
      takes: [field.agent("agent"), field.text("kind")],
      gives: { kind: "list", of: memoryRecordType },
      run: (_, agent, wanted) => recall(agent, wanted),
    }),
    defineFunction("recalls", {
      about: "How strongly an agent remembers something of a kind about another, or about anything for none. 0 if not.",
      takes: [field.agent("agent"), field.text("kind"), field.agent("of")],
      gives: Types.number,
      run: (_, agent, wanted, of) => strongest(agent, wanted, of),
    }),
  ],
};
