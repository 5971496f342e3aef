// Our own YAML is what modders learn from, so it keeps to the manual's advice.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseAllDocuments, visit } from "yaml";
import { parseExpression } from "../src/engine/script/expressions/parse.ts";

const PRIORITIES = [100, 10, 0, -10, -100, -200];

const documents = ["content", "bundled", "mods", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => path.endsWith(".yaml"))
  .flatMap((path) => parseAllDocuments(readFileSync(path, "utf8")).map((document) => ({ path, document })));

/** How deep `? :` is nested in a parsed expression. */
function ternaryDepth(node) {
  if (typeof node !== "object" || node === null) return 0;
  return Number(node.type === "ConditionalExpression") + Math.max(0, ...Object.values(node).map(ternaryDepth));
}

function hasChainedTernary(text) {
  const expressions = text.includes("${")
    ? [...text.matchAll(/\$\{((?:'[^']*'|[^}'])*)\}/g)].map(([, inner]) => inner)
    : [text];
  return expressions.some(
    (expression) => /\s\?\s.*\s\?\s/s.test(expression) && ternaryDepth(parseExpression(expression, {})) > 1,
  );
}

test("no ternary stands inside another", () => {
  expect(
    ["a ? 1 : b ? 2 : 3", "is ${f(a ? (b ? 1 : 2) : 3)}", "(a ? 1 : 2) + (b ? 1 : 2)"].map(hasChainedTernary),
  ).toEqual([true, true, false]);
  const found = [];
  for (const { path, document } of documents)
    visit(document, {
      Scalar: (_, { value }) => void (hasChainedTernary(String(value)) && found.push(`${path}: ${value}`)),
    });
  expect(found).toEqual([]);
});

test("handlers use only the six priorities of the manual", () => {
  const found = documents.flatMap(({ path, document }) => {
    const { components, patches } = document.toJS() ?? {};
    return [...Object.entries(components ?? {}), ...Object.entries(patches?.components ?? {})].flatMap(
      ([name, component]) =>
        Object.values(component?.on ?? {}).map((handler) => ({ path, name, priority: handler?.priority ?? 0 })),
    );
  });
  expect(found.length).toBeGreaterThan(300);
  expect(found.filter(({ priority }) => !PRIORITIES.includes(priority))).toEqual([]);
});
