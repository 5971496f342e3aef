// Finds where a code mod's simulation uses something that differs between runs or between JavaScript engines. This
// reads the compiled code, so it also finds what no test reaches.
import { SourceMap } from "node:module";
import { join } from "node:path";
import { bundleSimulation, type CodeLocation } from "./bundle.ts";

const CLOCK = "reads the clock. Use `world.tick` or a component's timer";
const RANDOM = "gives each player different numbers. Use `world.random(name)`, or a generator's `random`";
const ENGINE = "differs between JavaScript engines. Use arithmetic, `Math.sqrt`, `<`, or `sin` and `cos` from the API";
const OUTSIDE = "reaches outside the game. Keep all state in components";

/** Why the simulation may not use each of these globals. */
const GLOBALS = new Map([
  ...["Date", "performance", "setTimeout", "setInterval"].map((name) => [name, CLOCK] as const),
  ...["Math", "Intl"].map((name) => [name, ENGINE] as const),
  ...["globalThis", "global", "window", "document", "process", "fetch"].map((name) => [name, OUTSIDE] as const),
  ["crypto", RANDOM],
]);
/** The members of `Math` whose results the language defines exactly. */
const EXACT_MATH = /^Math\.(sqrt|floor|ceil|round|fround|trunc|abs|sign|min|max|imul|clz32|[A-Z][A-Z\d_]*)$/;

/** esbuild puts this before each reference to one of the globals, but not before a local variable of the same name. */
const MARK = "__global_";
/** `__pow` is what esbuild makes of the operator `**`. */
const SUSPECT = new RegExp(`${MARK}(\\w+)(\\.\\w+)?|\\b__pow\\(|\\.(localeCompare|toLocale\\w+)\\b`, "g");

function describeUse([, global, member = "", method = "**"]: RegExpMatchArray): string | undefined {
  if (!global) return `\`${method}\` ${ENGINE}`;
  const name = global + member;
  if (EXACT_MATH.test(name)) return undefined;
  return `\`${name}\` ${name === "Math.random" ? RANDOM : GLOBALS.get(global)}`;
}

/** Returns one message for each use in the mod's own files. Its view and its libraries are not examined. */
export async function findNondeterministicCalls(location: CodeLocation): Promise<string[]> {
  const { outputFiles } = await bundleSimulation(location, {
    define: Object.fromEntries([...GLOBALS.keys()].map((name) => [name, MARK + name])),
    supported: { "exponent-operator": false },
    sourcemap: "external",
  });
  const output = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  const map = new SourceMap(JSON.parse(output(".map")));
  const lines = output(".js").split("\n");
  return lines.flatMap((text, line) =>
    [...text.matchAll(SUSPECT)].flatMap((match) => {
      const origin = map.findEntry(line, match.index);
      const use = describeUse(match);
      if (!use || !("originalSource" in origin) || origin.originalSource.includes("node_modules/")) return [];
      return `${join(location.folder, origin.originalSource)}:${origin.originalLine + 1}: ${use}.`;
    }),
  );
}
