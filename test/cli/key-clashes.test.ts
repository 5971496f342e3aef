import { expect, test } from "vitest";
import { keyClashes } from "../../src/cli/key-clashes.ts";
import { readBundled, readExamples } from "../../src/server/examples.ts";
import { load, pack } from "../support.ts";

function clashesOf(...mods) {
  const loaded = load(...mods);
  return keyClashes(loaded.content, loaded).map(
    ({ file, line, message, related }) => `${file}:${line} ${message.split(",")[0]} (${related.length})`,
  );
}

const binding = (id, key) => pack(id, `inputs:\n  wave:\n    label: Wave\n    event: think\n    key: ${key}`);

test("an input that takes a key in use is warned of, in the later pack", () => {
  expect(clashesOf(binding("zed", "J"), binding("abe", "j"), binding("walker", "W"))).toEqual([
    "abe/a.yaml:5 `abe:wave` has the same key as `zed:wave` (1)",
    "walker/a.yaml:5 `walker:wave` has the same key as `up` (0)",
  ]);
});

test("a patch that frees a key mends the clash, and one that takes a key is blamed", () => {
  const moving = (key) => pack("mover", `patches: { inputs: { reload: { key: ${key} } } }`);
  expect(clashesOf(binding("mod", "R"), moving("J"))).toEqual([]);
  expect(clashesOf(binding("mod", "J"), moving("J"))).toEqual([
    "mover/a.yaml:1 `base:reload` has the same key as `mod:wave` (1)",
  ]);
});

test("the packs that come with the game share no key", () => {
  expect(clashesOf(...readBundled(), ...readExamples())).toEqual([]);
});
