import { readPacks } from "../src/server/packs.ts";
import { advance } from "../src/session/intent.ts";
import { gameLoader } from "../src/session/loader.ts";
import { runLoadedTest } from "../src/session/testing/run-test.ts";
import { tests } from "../src/session/testing/section.ts";

const loader = gameLoader();
const [base] = readPacks([]);

/** A pack from text. `files` is one file's text, or a map from paths to texts. */
export function pack(id, files, manifest = "") {
  const texts = Object.entries(typeof files === "string" ? { "a.yaml": files } : files);
  return {
    root: id,
    files: [["mod.yaml", `id: ${id}\n${manifest}`], ...texts].map(([path, text]) => ({ path, text })),
  };
}

/** Loads the base game and these mods. A string is a pack named `mod` with that one file. */
export function load(...mods) {
  return loader.load([base, ...mods.map((mod) => (typeof mod === "string" ? pack("mod", mod) : mod))]);
}

export function contentOf(...mods) {
  const { content, problems } = load(...mods);
  if (!content) throw new Error(problems.map(({ file, line, message }) => `${file}:${line} ${message}`).join("\n"));
  return content;
}

/** Each problem as `LINE: MESSAGE`. */
export function problemsOf(...mods) {
  return load(...mods).problems.map(({ line, message }) => `${line}: ${message}`);
}

/** Runs one YAML test of what `load` returned, with the test's options. */
export function failureOf(loaded, name) {
  return runLoadedTest(loader, loaded, name);
}

/** Runs the YAML tests of the packs that are not base, and gives each failure by its test's bare name. */
export function failuresOf(...mods) {
  const content = contentOf(...mods);
  const own = [...content.all(tests)].filter(([id]) => !id.startsWith("base:"));
  if (own.length === 0) throw new Error("these mods have no tests");
  const loaded = load(...mods);
  const results = own.map(([id]) => [id.replace(/^.*:/, ""), failureOf(loaded, id)]);
  return Object.fromEntries(results.filter(([, failure]) => failure !== undefined));
}

export function runTicks(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) advance(game);
}
