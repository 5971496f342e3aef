import fc from "fast-check";
import type { Json } from "../../src/engine/core/hash.ts";
import type { Intent } from "../../src/session/intent.ts";
import { anyOf } from "./mods/expressions.ts";
import { inputKey, pressKey } from "./mods/screens.ts";

const seat = fc.integer({ min: 1, max: 3 });
const id = fc.integer({ min: 0, max: 40 });
const push = anyOf([0, 100, -100, 37]);
const aim = fc.integer({ min: 0, max: 1200 });

const command = (name: string, fields: Record<string, fc.Arbitrary<Json>> = {}) =>
  fc.record({ seat, command: fc.constant(`base:${name}`), fields: fc.record(fields) });

/** Of the right form, and for a small level. Many ask for what cannot be done. */
export const intent: fc.Arbitrary<Intent> = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      seat,
      controls: fc.record({ moveX: push, moveY: push, aimX: aim, aimY: aim, buttons: fc.nat(63), target: id }),
    }),
  },
  { weight: 4, arbitrary: command("press", { input: anyOf(["rules:ring", "rules:buzz"]) }) },
  { weight: 2, arbitrary: command("choose", { row: pressKey }) },
  fc.oneof(
    command("set_value", { row: inputKey, value: fc.integer({ min: -2, max: 12 }) }),
    command("enter_text", { row: inputKey, text: fc.string() }),
  ),
  fc.oneof(command("wield", { item: id }), command("drop", { item: id })),
  fc.oneof(command("say", { text: fc.string() }), command("ping", { x: fc.nat(12), y: fc.nat(8) })),
  fc.oneof(command("join", { name: fc.string() }), command("leave")),
  fc.oneof(command("step_in", { name: fc.string(), badge: anyOf(["a", "b"]) }), command("step_out")),
);
