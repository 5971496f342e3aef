import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { agents } from "../src/engine/runtime/content.ts";
import { tests } from "../src/session/testing/section.ts";
import { contentOf, failureOf, load, problemsOf } from "./support.ts";

const content = contentOf();

test("the base game loads with no problem, not even a warning", () => {
  expect(problemsOf()).toEqual([]);
});

test.each([...content.all(tests).keys()])("%s", (name) => {
  expect(failureOf(load(), name)).toBeUndefined();
});

test("no source file names a particular guard, weapon or item", () => {
  const particular = [...content.all(agents).values()]
    .filter(
      ({ id, lineage }) =>
        !id.includes("/") && id !== "base:item" && (lineage.has("base:guard") || lineage.has("base:item")),
    )
    .map(({ id }) => id.slice("base:".length));
  expect(particular).toEqual(expect.arrayContaining(["guard", "pistol", "medkit"]));
  // These three are also roles that any agent can fill, such as a room's spot for a guard.
  const roles = ["guard", "loot", "prize"];
  const named = new RegExp(
    `base:(${particular.join("|")})\\b|["'](${particular.filter((name) => !roles.includes(name)).join("|")})["']`,
  );
  const sources = readdirSync("src", { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  expect(sources.filter((path) => named.test(readFileSync(`src/${path}`, "utf8")))).toEqual([]);
});
