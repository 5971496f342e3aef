// Whole mods behind the manual's recipes, written from the manual alone. The mods of one folder load together.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readPack } from "../src/server/packs.ts";
import { failuresOf, load } from "./support.ts";

const ROOT = join("test", "recipes");

/** The example mods that a pack depends on. */
function examplesFor({ files }) {
  const { depends = [] } = parse(files.find(({ path }) => path === "mod.yaml").text);
  const ids = Array.isArray(depends) ? depends : Object.keys(depends);
  return ids.map((id) => join("mods", id)).filter(existsSync);
}

function modsOf(topic) {
  const own = readdirSync(join(ROOT, topic)).map((name) => readPack(join(ROOT, topic, name)));
  return [...[...new Set(own.flatMap(examplesFor))].map((path) => readPack(path)), ...own];
}

test.each(readdirSync(ROOT))("the mods of %s load with no problem, and pass their tests", (topic) => {
  const mods = modsOf(topic);
  expect([load(...mods).problems, failuresOf(...mods)]).toEqual([[], {}]);
});
