import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { SoloMatch } from "../../src/client/app/solo-match.ts";
import { defaultBindings, type InputAction } from "../../src/client/input/actions.ts";
import { type BindingOverrides, InputBindings, isBindable } from "../../src/client/input/bindings.ts";
import { InputRouter } from "../../src/client/input/input-router.ts";
import { controlsOf } from "../../src/client/input/intent-builder.ts";
import { codeToTeach } from "../../src/client/input/key-hints.ts";
import type { Agent } from "../../src/engine/runtime/agent.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { Button } from "../../src/features/controls/controls.ts";
import { heldBy, quickSlotsOf } from "../../src/features/items/item.ts";
import { modesInOrder } from "../../src/features/modes/mode.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { contentOf } from "../support.ts";

const content = contentOf("events: { waved: {} }\ninputs: { wave: { label: Wave, key: F, event: waved } }");
const bindingsWith = (choices: BindingOverrides = {}) => new InputBindings(defaultBindings(content), choices);

function inputWith(bindings = () => bindingsWith(), allowed = true): InputRouter {
  return new InputRouter({ bindings, handleScreenAction: (action) => action === "map", isSteering: () => allowed });
}

/** What is held in each tick, the first of which is at 25 ms. */
function ticksOf({ timeline }: InputRouter, count: number): string[] {
  return Array.from({ length: count }, (_, tick) => [...timeline.take((tick + 1) * 25).held].join());
}

test("two taps inside one tick are each held for a tick", () => {
  const input = inputWith();
  for (const at of [1, 3]) {
    input.press("Mouse0", at);
    input.release("Mouse0", at + 1);
  }
  expect(ticksOf(input, 4)).toEqual(["use", "", "use", ""]);
});

test("a key that was held between two slow frames counts for as long as it was held", () => {
  const input = inputWith();
  input.press("KeyW", 30);
  input.release("KeyW", 105);
  expect(ticksOf(input, 5)).toEqual(["", "up", "up", "up", ""]);
});

test("nothing stays held after the focus goes, or after its key is rebound", () => {
  let choices = {};
  const input = inputWith(() => bindingsWith(choices));
  input.press("KeyW", 0);
  input.releaseAll();
  input.press("KeyD", 0);
  choices = { right: "KeyL" };
  input.release("KeyD", 30);
  expect(ticksOf(input, 2)).toEqual(["right", ""]);
});

test("the browser keeps the keys that the game has no use for", () => {
  const input = inputWith(undefined, false);
  expect(["F5", "KeyW", "KeyM"].map((code) => input.press(code, 0))).toEqual([false, false, true]);
  expect(ticksOf(input, 1)).toEqual([""]);
});

test("choosing a key that is taken swaps the two, and Escape always pauses", () => {
  const swapped = bindingsWith(bindingsWith().rebind("up", "KeyS"));
  expect([swapped.codeOf("up"), swapped.codeOf("down")]).toEqual(["KeyS", "KeyW"]);
  const moved = bindingsWith(bindingsWith().rebind("pause", "KeyM"));
  expect([moved.actionsOn("KeyM"), moved.actionsOn("Escape"), moved.codeOf("map")]).toEqual([["pause"], ["pause"], ""]);
  expect(["ControlLeft", "MetaRight", "", "Mouse3"].map(isBindable)).toEqual([false, false, false, true]);
});

test("a mod's input that asks for a key in use shares it, until one of them is rebound", () => {
  expect(bindingsWith().actionsOn("KeyF")).toEqual(["interact", "mod:wave"]);
  expect(bindingsWith(bindingsWith().rebind("mod:wave", "KeyH")).actionsOn("KeyF")).toEqual(["interact"]);
});

test("up is up the screen, however the camera is turned, and slantwise is no faster", () => {
  const controls = (heading: number, ...held: InputAction[]) => controlsOf(new Set(held), { heading, aim: undefined });
  expect(controls(0, "up", "sprint")).toMatchObject({ moveX: 0, moveY: -100, buttons: Button.sprint });
  expect(controls(90, "up")).toMatchObject({ moveX: 100, moveY: 0 });
  expect(controls(0, "down", "left")).toMatchObject({ moveX: -71, moveY: 71 });
});

test("a match records controls only when they change, and a number key wields", () => {
  const match = new SoloMatch(newGame(content, { seed: 1, mode: modesInOrder(content)[0] ?? "", crew: ["You"] }));
  const input = inputWith();
  input.press("KeyW", 100);
  input.press("Digit2", 200);
  for (let tick = 1; tick <= 20; tick++) match.tick(input.timeline.take(tick * 25), { heading: 0, aim: undefined });
  expect(match.recorder.recording().intents.map(([tick]) => tick)).toEqual([0, 3, 7]);
  const player = match.player as Agent;
  expect(heldBy(player)).toBe(quickSlotsOf(player)[1]);
});

test("L and the middle button do what a right click does, unless they have another use", () => {
  const throwsWith = (bindings) =>
    ["KeyL", "Mouse1", "Mouse2"].filter((code) => bindings.actionsOn(code).includes("throw"));
  expect(throwsWith(bindingsWith())).toEqual(["KeyL", "Mouse1", "Mouse2"]);
  expect(throwsWith(bindingsWith({ "mod:wave": "KeyL" }))).toEqual(["Mouse1", "Mouse2"]);
  expect(throwsWith(bindingsWith({ throw: "KeyJ" }))).toEqual([]);
  expect(bindingsWith().rebind("drop", "KeyL")).toEqual({ drop: "KeyL" });
});

test("in Firefox the HUD teaches a way to throw that works while Shift is down", () => {
  const firefox = "Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0";
  expect(codeToTeach("throw", bindingsWith(), firefox)).toBe("Mouse1");
  expect(codeToTeach("throw", bindingsWith({ sprint: "CapsLock" }), firefox)).toBe("Mouse2");
  expect(codeToTeach("throw", bindingsWith(), "Mozilla/5.0 (KHTML, like Gecko) Chrome/156.0")).toBe("Mouse2");
});

test("no pack that comes with the game takes an alternative to the right click", () => {
  const { content: everything } = gameLoader().load(readPacks(readdirSync("bundled").map((name) => `bundled/${name}`)));
  expect(new InputBindings(defaultBindings(everything as Content), {}).alternativesOf("throw")).toEqual([
    "Mouse1",
    "KeyL",
  ]);
});
