import { expect, test } from "vitest";
import { defaultButtons } from "../../src/client/input/actions.ts";
import { InputBindings } from "../../src/client/input/bindings.ts";
import { IDLE_PAD, readPads } from "../../src/client/input/gamepad/pad-state.ts";
import { pressInPlay, releaseInPlay } from "../../src/client/input/gamepad/play-buttons.ts";
import { TwinStick } from "../../src/client/input/gamepad/twin-stick.ts";
import { InputRouter } from "../../src/client/input/input-router.ts";
import { controlsOf } from "../../src/client/input/intent-builder.ts";
import { contentOf } from "../support.ts";

const content = contentOf("events: { waved: {} }\ninputs: { wave: { label: Wave, key: F, event: waved } }");
const bindings = new InputBindings(defaultButtons(content), {});

function read(axes: number[], trigger = 0, before = IDLE_PAD) {
  const buttons = [0, 0, 0, 0, 0, 0, 0, trigger].map((value) => ({ value }));
  return readPads([null, { mapping: "standard", axes, buttons }], before);
}

test("a stick that drifts does nothing, and one that is half pushed walks at about half speed", () => {
  const moveAt = (tilt: number) => controlsOf(new Set(), { heading: 90, aim: undefined, push: read([0, -tilt]).left });
  expect([0.15, 0.56, 0.95].map((tilt) => moveAt(tilt).moveX)).toEqual([0, 50, 100]);
});

test("a trigger that wavers is one press", () => {
  const pulled = read([], 0.5);
  expect([read([], 0.3), pulled, read([], 0.3, pulled)].map(({ down }) => down.has("PadRT"))).toEqual([
    false,
    true,
    true,
  ]);
});

test("the aim stays where it was let go, and later follows the walk", () => {
  const sticks = new TwinStick();
  sticks.update(read([0, 0, 0, 1]), 0);
  sticks.update(read([1, 0]), 100);
  expect(sticks.aimOffset).toEqual({ x: 0, y: 7 });
  sticks.update(read([1, 0]), 1000);
  expect(sticks.aimOffset).toEqual({ x: 1.6, y: 0 });
});

test("sneaking lasts until the next press, and a sprint until the player stops", () => {
  const input = new InputRouter({ bindings: () => bindings, handleScreenAction: () => false, isSteering: () => true });
  const after = (code: "PadB" | "PadLS" | undefined, tilt: number) => {
    if (code) pressInPlay(input, bindings, code, 0);
    for (const each of ["PadB", "PadLS"] as const) releaseInPlay(input, bindings, read([tilt, 0]), each, 0);
    return [...input.timeline.take(0).held].join();
  };
  const steps = [after("PadB", 0), after("PadB", 0), after("PadB", 1), after("PadLS", 1), after(undefined, 0)];
  expect(steps).toEqual(["sneak", "", "sneak", "sprint", ""]);
});

test("the hands' inputs have buttons, and any other is left for the list", () => {
  const actions = ["base:swap_hands", "base:use_off_hand", "mod:wave"] as const;
  expect(actions.map((action) => bindings.codeOf(action))).toEqual(["PadY", "PadRS", ""]);
});
