// Turn order that is driven by each agent's own pace. With equal paces and no readiness spent, agents simply take turns
// in order.

import { minBy } from "../../engine/core/order.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { attach } from "../../engine/runtime/attach.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { defineAction } from "../../engine/script/actions/action.ts";
import { defineFunction } from "../../engine/script/expressions/function.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { isDead } from "../health/index.ts";

const FULL_READINESS = 100;
const MAX_PREDICTED_TURNS = 24;

const turnTaker = defineComponent("turn_taker", {
  about: "It has a turn when its `readiness` is full. Of several that are, the one that has waited longest goes first.",
  state: {
    pace: field.number("The readiness that it gains in a beat.", { default: 10, min: 0.01, max: 1000 }),
    readiness: field.number(
      "From 0 to 100. Scripts spend it. If they spend none in a turn, that turn takes it all, unless everyone is full and has the same pace.",
      { min: 0, max: FULL_READINESS },
    ),
    last: field.number("Higher for one whose last turn was later.", { readOnly: true }),
  },
});

const turns = defineComponent("turns", {
  about: "On `world`, from the first `next_turn`.",
  state: {
    current: field.agent("Whose turn it is.", { readOnly: true }),
    count: field.number("The number of this turn, from 1.", { readOnly: true }),
  },
});

const turnBegan = defineEvent("turn_began", "Sent to the agent whose turn it now is.", {});
const turnEnded = defineEvent("turn_ended", "Sent to the agent whose turn it was, before the next is chosen.", {});

interface TurnCandidate {
  readonly agent: Agent;
  readonly state: { pace: number; readiness: number; last: number };
}

function candidatesIn(world: World): TurnCandidate[] {
  const all = world.having(turnTaker).filter((agent) => !isDead(agent) && !agent.holder);
  return all.map((agent) => ({ agent, state: agent.need(turnTaker).state }));
}

/** Advances everyone's readiness to the moment when an agent's is full, and returns that agent. */
function skipAhead(all: readonly TurnCandidate[]): TurnCandidate | undefined {
  const beats = all.reduce(
    (soonest, { state }) => Math.min(soonest, (FULL_READINESS - state.readiness) / state.pace),
    Infinity,
  );
  // Rounding ensures that agents which fill at the same moment all become exactly full.
  for (const { state } of all)
    state.readiness = Math.min(FULL_READINESS, Math.round((state.readiness + beats * state.pace) * 1000) / 1000);
  const full = all.filter(({ state }) => state.readiness === FULL_READINESS);
  const next = minBy(full, ({ state }) => state.last);
  if (next) next.state.last = 1 + all.reduce((latest, { state }) => Math.max(latest, state.last), 0);
  return next;
}

/**
 * No time passes while any agent is full, so a turn that cost nothing would starve the agents that are slower or still
 * filling.
 */
function chargeIfUnspent(ended: Agent | null, all: readonly TurnCandidate[]): void {
  const own = all.find(({ agent }) => agent === ended)?.state;
  if (own?.readiness !== FULL_READINESS) return;
  if (all.some(({ state }) => state.pace !== own.pace || state.readiness < FULL_READINESS)) own.readiness = 0;
}

function predictTurnOrder(world: World, count: number): Agent[] {
  const all = candidatesIn(world).map(({ agent, state }) => ({ agent, state: { ...state } }));
  const order: Agent[] = [];
  while (order.length < Math.min(count, MAX_PREDICTED_TURNS)) {
    world.game.budget.spend(all.length);
    const next = skipAhead(all);
    if (!next) break;
    next.state.readiness = 0;
    order.push(next.agent);
  }
  return order;
}

export const turnsFeature: Feature = {
  components: [turnTaker, turns],
  events: [turnBegan, turnEnded],
  actions: [
    defineAction("next_turn", {
      about: "Ends the turn, and skips to the next `turn_taker` that is full. The dead and the carried have no turns.",
      takes: {},
      run(_, { world }) {
        const { state } = world.root.get(turns) ?? attach(world.root, turns);
        const ending = presentOrNull(state.current);
        state.current = null;
        if (ending) emit(ending, turnEnded);
        world.game.budget.spend(world.having(turnTaker).length);
        const all = candidatesIn(world);
        chargeIfUnspent(ending, all);
        const next = skipAhead(all);
        if (!next) return;
        state.count++;
        state.current = next.agent;
        emit(next.agent, turnBegan);
      },
    }),
  ],
  functions: [
    defineFunction("whose_turn", {
      about: "The agent whose turn it is, or none.",
      takes: [],
      gives: Types.agent,
      run: ({ world }) => presentOrNull(world.root.get(turns)?.state.current),
    }),
    defineFunction("turn_order", {
      about: `The list of who has the next turns, ${MAX_PREDICTED_TURNS} at most, if this one costs only what it has so far, and each later one everything.`,
      takes: [field.number("count")],
      gives: { kind: "list", of: Types.agent },
      run: ({ world }, count) => predictTurnOrder(world, count),
    }),
  ],
};
