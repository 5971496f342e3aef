import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { Scratch } from "./scratch.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

test("words writes what a language lacks, and never over a file", async () => {
  const done = "menu-back = Retour\nagents-flare-name = Fusée";
  const yaml = "agents: { flare: { name: Flare, about: It burns. } }";
  scratch.write({ "mine/mod.yaml": "id: mine", "mine/a.yaml": yaml, "mine/locales/fr.ftl": done });
  const words = (out) => scratch.hulljack("words", "--mod", "mine", "--language", "fr", "--out", out);
  expect(await words("rest.ftl")).toMatchObject({ status: 0, stderr: expect.stringMatching(/^fr: 2 of \d+ messages/) });
  const lines = readFileSync(scratch.path("rest.ftl"), "utf8").split("\n");
  expect(lines).toEqual(expect.arrayContaining(["menu-close = Close", "agents-flare-about = It burns."]));
  expect(lines.filter((line) => /^(menu-back|agents-flare-name) /.test(line))).toEqual([]);
  expect((await words("mine/locales/fr.ftl")).status).toBe(1);
  expect(readFileSync(scratch.path("mine/locales/fr.ftl"), "utf8")).toBe(done);
});

test("a template has the list's comma and no path of this machine, and is not yet a translation", async () => {
  scratch.write({ "fresh/mod.yaml": "id: fresh", "fresh/things/a.yaml": "agents: { flare: { name: Flare } }" });
  const words = (...args) => scratch.hulljack("words", "--mod", scratch.path("fresh"), ...args);
  await words("--out", "fresh/locales/fr.ftl");
  const template = readFileSync(scratch.path("fresh/locales/fr.ftl"), "utf8");
  const lines = template.split("\n");
  expect(lines).toEqual(expect.arrayContaining(["list-separator = { $v1 }, { $v2 }", "## fresh/things/a.yaml"]));
  const firstSteps = lines.flatMap((line) => /^## ([^/]*)/.exec(line)?.[1] ?? []);
  expect([...new Set(firstSteps)]).toEqual(["src", "Lists", "base", "fresh"]);
  scratch.write({ "fresh/locales/fr.ftl": template.replace("menu-back = Back", "menu-back = Retour") });
  const { total, ...counts } = JSON.parse((await words("--language", "fr", "--json")).stdout);
  expect(counts).toMatchObject({ translated: 1, unchanged: total - 1, missing: [] });
});
