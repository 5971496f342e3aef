import { effect } from "@preact/signals";
import { expect, test } from "vitest";
import { ScreenStack } from "../../src/client/app/screen-stack.ts";

function stackOf(...names) {
  const screens = new ScreenStack();
  for (const name of names) screens.set(name, true);
  return screens;
}

test("screens keep their places, whatever order they open in", () => {
  const screens = stackOf("modQuestion", "pause", "saves", "play", "menu");
  const tops = [];
  while (screens.top !== "title") {
    tops.push(screens.top);
    screens.close(screens.top);
  }
  expect(tops).toEqual(["modQuestion", "pause", "menu", "play", "saves"]);
});

test.each([
  [["mods"], "title", "nothing", false, false],
  [["play"], "play", "play", false, true],
  [["play", "map"], "map", "map", false, true],
  [["play", "inventory"], "inventory", "beside", false, true],
  [["play", "menu"], "menu", "nothing", false, false],
  [["play", "map", "pause", "online"], "pause", "nothing", true, false],
  [["play", "pause", "trouble"], "trouble", "nothing", true, false],
  [["play", "map", "pause", "replay"], "replay", "replay", true, false],
  [["replay", "replayMap"], "replay", "map", true, false],
])("with %j open, the page is showing %s", (names, ...expected) => {
  const { showing, hud, rules } = stackOf(...names);
  expect([showing, hud, !!rules.stopsTime, !!rules.passesInput]).toEqual(expected);
});

test("closing a screen that is not open, as every tick does, redraws nothing", () => {
  const screens = stackOf("play");
  const seen = [];
  const stop = effect(() => void seen.push(screens.open));
  screens.close("menu");
  expect(seen).toHaveLength(1);
  screens.set("map", true);
  expect(seen).toHaveLength(2);
  stop();
});
