import { deepStrictEqual } from "node:assert";
import { assign, createActor, createMachine } from "xstate";
import { components } from "../../src/engine/runtime/content.ts";
import { tick } from "../../src/engine/runtime/tick.ts";
import { behaviour } from "../../src/engine/script/behaviours/component.ts";
import { race, rounded } from "./race.ts";
import { testBench } from "./test-bench.ts";

const MACHINES = 1000;
const THINKS = 100;
const THINKS_PER_SECOND = 4;
const TICKS_PER_THINK = 10;

type Context = { threat: number; fights: number; waited: number };
type Rule = (threat: number, seconds: number) => boolean;

const nextThreat = ({ context }: { context: Context }) => (context.threat * 21 + 7) % 1000;

/** One event and one `assign` for each think, and delays counted in thinks, which is cheaper than xstate's clocks. */
function state(rules: Record<string, Rule>) {
  const leaving = Object.entries(rules).map(([target, holds]) => ({
    target,
    guard: (now: { context: Context }) => holds(nextThreat(now), (now.context.waited + 1) / THINKS_PER_SECOND),
    actions: assign((now: { context: Context }) => ({
      threat: nextThreat(now),
      waited: 0,
      fights: now.context.fights + (target === "engaged" ? 1 : 0),
    })),
  }));
  const staying = assign((now: { context: Context }) => ({ threat: nextThreat(now), waited: now.context.waited + 1 }));
  return { on: { think: [...leaving, { actions: staying }] } };
}

/** The twin of `mods/machines/sentry.yaml`. */
const sentry = createMachine({
  types: {} as { context: Context; input: number },
  context: ({ input }): Context => ({ threat: input, fights: 0, waited: 0 }),
  initial: "idle",
  states: {
    idle: state({ suspicious: (threat) => threat > 950, patrol: (_, seconds) => seconds >= 2 }),
    patrol: state({
      alert: (threat) => threat > 980,
      suspicious: (threat) => threat > 920,
      idle: (_, seconds) => seconds >= 6,
    }),
    suspicious: state({ alert: (threat) => threat > 880, patrol: (_, seconds) => seconds >= 3 }),
    alert: state({ engaged: (threat) => threat > 800, search: (_, seconds) => seconds >= 2 }),
    search: state({ engaged: (threat) => threat > 950, patrol: (_, seconds) => seconds >= 5 }),
    engaged: state({ withdraw: (threat) => threat < 60, search: (threat) => threat < 150 }),
    withdraw: state({ idle: (_, seconds) => seconds >= 4 }),
  },
});

export function benchBehaviours() {
  const { game, spawn } = testBench("machines");
  const agents = spawn("machines:sentry", MACHINES);
  const actors = agents.map((_, input) => createActor(sentry, { input }).start());
  const ms = race(9, {
    ours() {
      for (let passed = 0; passed < THINKS * TICKS_PER_THINK; passed++) tick(game);
    },
    xstate() {
      for (let passed = 0; passed < THINKS; passed++) for (const actor of actors) actor.send({ type: "think" });
    },
  });
  const nerves = game.content.get(components, "machines:nerves");
  deepStrictEqual(
    agents.map((agent) => [agent.need(behaviour).state.state, agent.need(nerves).state.fights]),
    actors.map((actor) => [actor.getSnapshot().value, actor.getSnapshot().context.fights]),
  );
  const nanoseconds = (time: number) => rounded((time * 1e6) / (MACHINES * THINKS));
  return { thinkNs: nanoseconds(ms.ours), peerNs: nanoseconds(ms.xstate), speedup: rounded(ms.xstate / ms.ours) };
}
