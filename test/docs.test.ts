import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { failureOf } from "../src/session/testing/run.ts";
import { tests } from "../src/session/testing/section.ts";
import { load, pack } from "./support.ts";

const pages = ["README.md", ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name))].filter(
  (path) => path.endsWith(".md"),
);

const examples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text], index) => [
    `${page} #${index + 1}`,
    text,
  ]),
);

test.each(examples.filter(([, text]) => !text.startsWith("id:")))(
  "the example %s loads, and its tests pass",
  (_, text) => {
    const assets = [...text.matchAll(/file: ([\w./]+)/g)].map(([, path]) => path);
    const { content, problems } = load({ ...pack("example", text), assets });
    expect(problems).toEqual([]);
    const own = [...content.all(tests)].filter(([id]) => id.startsWith("example:"));
    expect(own.flatMap(([, written]) => failureOf(content, written) ?? [])).toEqual([]);
  },
);

test.each(pages)("the links in %s lead somewhere", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, path]) => path);
  expect(links.filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});
