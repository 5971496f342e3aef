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
