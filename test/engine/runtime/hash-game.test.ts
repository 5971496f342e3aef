import { expect, test } from "vitest";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { restoreGame } from "../../../src/engine/runtime/restore.ts";
import { takeSnapshot } from "../../../src/engine/runtime/snapshot.ts";
import { cellOf, gridOf, tileKinds } from "../../../src/engine/space/cells.ts";
import { defaultJob, simulate } from "../../../src/session/simulate.ts";
import { contentOf } from "../../support.ts";

const content = contentOf();
const { game } = simulate(content, { ...defaultJob(content), seed: 2, crew: 2, style: "fight", ticks: 900 });
const text = JSON.stringify(takeSnapshot(game));

function leavesOf(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => leavesOf(item, [...path, Array.isArray(value) ? +key : key]));
}

function nudged(path) {
  const snapshot = JSON.parse(text);
  const owner = path.slice(0, -1).reduce((inner, key) => inner[key], snapshot);
  const value = owner[path.at(-1)];
  owner[path.at(-1)] = typeof value === "boolean" ? !value : value + 1;
  try {
    return restoreGame(content, snapshot);
  } catch {
    return undefined;
  }
}

test("a restored game has the hash of the original", () => {
  expect(hashGame(restoreGame(content, JSON.parse(text)))).toBe(hashGame(game));
});

test("whatever a snapshot holds counts towards the hash", () => {
  // One leaf for each shape of path, so that the rare kinds are not lost among positions.
  const shapeOf = (path) => path.filter((key) => typeof key === "string").join();
  const paths = [...new Map(leavesOf(JSON.parse(text)).map((path) => [shapeOf(path), path])).values()];
  const changed = paths
    .map((path) => [path.join(), nudged(path)])
    .filter(([, other]) => other && JSON.stringify(takeSnapshot(other)) !== text);
  expect(changed.length).toBeGreaterThan(80);
  expect(changed.filter(([, other]) => hashGame(other) === hashGame(game)).map(([path]) => path)).toEqual([]);
});

test("an edit to a cell changes the next hash and snapshot", () => {
  const other = restoreGame(content, JSON.parse(text));
  const before = hashGame(other);
  gridOf(other.world, 0).edit({ x: 0, y: 0, cell: cellOf(content.get(tileKinds, "base:floor")) });
  expect(hashGame(other)).not.toBe(before);
  expect(gridOf(restoreGame(content, takeSnapshot(other)).world, 0).cellAt(0, 0).kind.id).toBe("base:floor");
});
