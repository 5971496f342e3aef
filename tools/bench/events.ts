import { strictEqual } from "node:assert";
import type { Agent } from "../../src/engine/runtime/agent.ts";
import { type AnyComponentType, defineComponent } from "../../src/engine/runtime/component.ts";
import { components } from "../../src/engine/runtime/content.ts";
import { emit } from "../../src/engine/runtime/dispatch.ts";
import { field } from "../../src/engine/runtime/field.ts";
import { endTick } from "../../src/engine/runtime/tick.ts";
import { damage } from "../../src/features/health/index.ts";
import { race, rounded } from "./race.ts";
import { testBench } from "./test-bench.ts";

const AGENTS = 1000;
const BLOWS = 200;

const ward = defineComponent("native_ward", {
  about: "As `ward`.",
  settings: { against: field.text("", { default: "projectile" }), below: field.number("", { default: 3 }) },
  handlers: (on) => [
    on(
      damage,
      ({ settings }, event, dispatch) => {
        if (event.kind === settings.against && event.amount < settings.below) dispatch.cancelled = true;
      },
      { priority: 30 },
    ),
  ],
});

const plating = defineComponent("native_plating", {
  about: "As `plating`.",
  settings: { share: field.number("", { default: 0.25 }) },
  handlers: (on) => [
    on(
      damage,
      ({ settings }, event) => {
        event.amount *= 1 - settings.share;
      },
      { priority: 20 },
    ),
  ],
});

const shield = defineComponent("native_shield", {
  about: "As `shield`.",
  state: { charge: field.number("") },
  handlers: (on) => [
    on(
      damage,
      ({ state }, event) => {
        if (state.charge <= 0) return;
        const soaked = Math.min(state.charge, event.amount);
        state.charge -= soaked;
        event.amount -= soaked;
      },
      { priority: 10 },
    ),
  ],
});

export function benchEvents() {
  const { game, spawn } = testBench("events", { components: [ward, plating, shield] });
  const [scripted, native] = [spawn("events:scripted", AGENTS), spawn("events:native", AGENTS)];
  const beat = (targets: readonly Agent[]) => {
    for (let blow = 0; blow < BLOWS; blow++) {
      for (const target of targets) emit(target, damage, { amount: 1 + ((target.id + blow) % 10), kind: "projectile" });
      endTick(game);
    }
  };
  const ms = race(15, { yaml: () => beat(scripted), typescript: () => beat(native) });
  const chargeOf = (all: readonly Agent[], type: AnyComponentType) =>
    all.reduce((sum, agent) => sum + (agent.need(type).state as { charge: number }).charge, 0);
  strictEqual(chargeOf(scripted, game.content.get(components, "events:shield")), chargeOf(native, shield));
  const nanoseconds = (time: number) => rounded((time * 1e6) / (AGENTS * BLOWS));
  return {
    yamlNs: nanoseconds(ms.yaml),
    typescriptNs: nanoseconds(ms.typescript),
    ratio: rounded(ms.yaml / ms.typescript),
  };
}
