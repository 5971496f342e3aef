import { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { Scratch } from "./scratch.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const json = async (...args: string[]) => JSON.parse((await scratch.hulljack(...args, "--json")).stdout);
const read = (path: string) => readFileSync(scratch.path(path));

test("`new` makes a mod whose tests pass, and never overwrites", async () => {
  expect((await scratch.hulljack("new", "deep/My Café: 2")).stdout).toContain('hulljack dev "deep/My Café: 2"');
  expect(String(read("deep/My Café: 2/mod.yaml"))).toContain("my_cafe_2");
  expect(await json("test", "deep/My Café: 2")).toMatchObject({ passed: 2, failed: 0, problems: [] });
  expect(await scratch.hulljack("new", "deep")).toMatchObject({ status: 1 });
  expect(readdirSync(scratch.path("deep"))).toHaveLength(1);
  expect(await scratch.hulljack("new", "Base")).toMatchObject({ status: 2 });
});

test("`pack` makes the same zip each time, with the folder's hash and nothing hidden", async () => {
  scratch.write({ "p/mod.yaml": "id: p", "p/a/b.yaml": "agents: { b: {} }", "p/README.md": "Hi", "p/.git/x": "" });
  const { file } = await json("pack", "p");
  const first = read(file);
  expect(Object.keys(unzipSync(first))).toEqual(["p/README.md", "p/a/b.yaml", "p/mod.yaml"]);
  utimesSync(scratch.path("p/mod.yaml"), 1000, 1000);
  const again = await json("pack", "p");
  expect(read(file)).toEqual(first);
  expect(await json("check", file)).toMatchObject({ ok: true, contentHash: again.contentHash });
});

test("`pack` checks first, and overwrites only a zip of the same mod", async () => {
  scratch.write({ "q/mod.yaml": "id: q\ndepends: { r: '*' }", "far/r/mod.yaml": "id: r", "mine.zip": "precious" });
  expect(await json("pack", "q")).toMatchObject({ ok: false, error: expect.stringContaining("needs `r`") });
  expect(await json("pack", "q", "--mod", "far/r", "--out", "mine.zip")).toMatchObject({
    error: expect.stringContaining("exists"),
  });
  expect(String(read("mine.zip"))).toBe("precious");
});

test("`schema` knows a mod's components and its dependencies', even while it has errors", async () => {
  scratch.write({
    "s/mod.yaml": "id: s\ndepends: { t: '*' }",
    "s/a.yaml":
      "components: { own: { settings: { own_setting: 1 } }, bad: { state: { x: agnet } } }\nevents: { e: 1 }\ntables: { t: 1 }",
    "t/mod.yaml": "id: t",
    "t/a.yaml": "components: { lent: { settings: { lent_setting: 1 } } }",
    outside: "precious",
  });
  mkdirSync(scratch.path("s/.hulljack"));
  symlinkSync(scratch.path("outside"), scratch.path("s/.hulljack/content.schema.json"));
  expect(await scratch.hulljack("schema", "s", "--mod", "t")).toMatchObject({ status: 0 });
  for (const word of ["own_setting", "lent_setting", '"bad"'])
    expect(String(read("s/.hulljack/content.schema.json"))).toContain(word);
  expect(String(read("outside"))).toBe("precious");
});

test("a damaged zip keeps the shape of `check --json`", async () => {
  scratch.write({ "bad.zip": "junk" });
  expect(await json("check", "bad.zip")).toMatchObject({ ok: false, problems: [{ file: "bad.zip", line: 1 }] });
});
