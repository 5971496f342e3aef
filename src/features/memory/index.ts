// Lets agents remember things. A memory's strength is computed from its age, so fading needs no work on each tick.
import { sortShort } from "../../core/order.ts";
import { type Spot, separation, spotOf } from "../../core/point.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { type Agent, present } from "../../runtime/agent.ts";
import { type ComponentOf, defineComponent } from "../../runtime/component.ts";
import { field } from "../../runtime/field.ts";
import { form } from "../../runtime/forms.ts";
import { type Type, Types } from "../../runtime/value.ts";
import { defineAction } from "../../script/actions/action.ts";
import { given } from "../../script/actions/arguments.ts";
import { defineFunction } from "../../script/expressions/function.ts";
import type { Feature } from "../../script/feature.ts";

type Trace = {
  readonly kind: string;
  readonly of: Agent | null;
  readonly at: Spot;
  /** The game's tick and not the world's, because a memory may travel to a world with a different clock. */
  readonly tick: number;
  readonly strength: number;
};

const traceForm = form.record<Trace>({
  kind: form.text,
  of: form.agent,
  at: form.point,
  tick: form.whole(),
  strength: form.number,
});

const memory = defineComponent("memory", {
  about: "Keeps what it is told to `remember`, and forgets by degrees.",
  settings: {
    lasts: field.duration("How long a memory of strength 1 takes to fade.", { default: 60, min: 0.025 }),
    holds: field.number("How many it keeps. The faintest goes first.", { default: 12, min: 1, max: 100 }),
  },
  state: { traces: field.internal<readonly Trace[]>([], form.list(traceForm)) },
});

type Memory = ComponentOf<typeof memory>;

/** Two memories that are about no agent count as the same if they are this close together. */
const SAME_PLACE_METRES = 1.5;

function ageOf({ self }: Memory, { tick }: Trace): number {
  return (self.world.game.tick - tick) / TICKS_PER_SECOND;
}

function strengthOf(mind: Memory, trace: Trace): number {
  return trace.strength - ageOf(mind, trace) / mind.settings.lasts;
}

/** The memories that match `isWanted` and have not faded. */
function living(mind: Memory, isWanted: (trace: Trace) => boolean): Trace[] {
  const { traces } = mind.state;
  mind.self.world.game.budget.spend(traces.length);
  return traces.filter((trace) => isWanted(trace) && strengthOf(mind, trace) > 0);
}

function byStrength(mind: Memory, traces: Trace[]): Trace[] {
  return sortShort(traces, (a, b) => strengthOf(mind, b) - strengthOf(mind, a));
}

function isSame(old: Trace, { kind, of, at }: Trace): boolean {
  return old.kind === kind && present(old.of) === of && (of !== null || separation(old.at, at) <= SAME_PLACE_METRES);
}

function remember(mind: Memory, trace: Trace): void {
  const traces = living(mind, (old) => !isSame(old, trace));
  if (trace.strength > 0) traces.unshift(trace);
  byStrength(mind, traces).length = Math.min(traces.length, Math.floor(mind.settings.holds));
  mind.state.traces = traces;
}

function recall(agent: Agent | null, kind: string) {
  const mind = agent?.get(memory);
  if (!mind) return [];
  const traces = living(mind, (trace) => trace.kind === kind);
  return byStrength(mind, traces).map((trace) => ({
    of: trace.of,
    at: trace.at,
    age: ageOf(mind, trace),
    strength: strengthOf(mind, trace),
  }));
}

function strongest(agent: Agent | null, kind: string, of: Agent | null): number {
  const mind = agent?.get(memory);
  if (!mind) return 0;
  mind.self.world.game.budget.spend(mind.state.traces.length);
  let most = 0;
  for (const trace of mind.state.traces)
    if (trace.kind === kind && (!of || trace.of === of)) most = Math.max(most, strengthOf(mind, trace));
  return most;
}

const recollection: Type = {
  kind: "record",
  name: "memory",
  fields: new Map(
    Object.entries({ of: field.agent(""), at: field.point(""), age: field.duration(""), strength: field.number("") }),
  ),
};

const who = given.agentOrSelf("Whose `memory`.");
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
        const mind = agent.get(memory);
        if (mind) remember(mind, { kind: what, of, at: spotOf(at), tick: world.game.tick, strength });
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
      gives: { kind: "list", of: recollection },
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
