// Bundles a code mod's TypeScript with esbuild. Nothing here runs the mod's code.
import { join, relative, resolve } from "node:path";
import type { BuildFailure, BuildOptions, BuildResult, Message, Plugin } from "esbuild";
import type { Problem } from "../../engine/packs/problems.ts";
import { API_MODULE, VIEW_API_MODULE } from "../../session/code-mods.ts";

/** Where a mod's code is. */
export interface CodeLocation {
  /** The mod's folder, as the user named it. */
  readonly folder: string;
  /** The path of the module inside the folder. */
  readonly entry: string;
}

/** The error for a code mod that does not compile, or that fails when it is run. */
export class CodeModError extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ file, line, column, message }) => `${file}:${line}:${column}: error: ${message}`).join("\n"));
  }
}

export function codeProblem({ folder, entry }: CodeLocation, message: string, at?: Message["location"]): Problem {
  const place = at
    ? { file: join(folder, at.file), line: at.line, column: at.column + 1 }
    : { file: join(folder, entry), line: 1, column: 1 };
  return { severity: "error", ...place, message, related: [] };
}

/** The name of the generated module that picks the exports of a mod's entry. */
const SELECTOR = "<exports>";
/** Matches `view.ts`, and everything in a folder named `view`. */
const VIEW_PATH = /(^|[\\/])view(\.[jt]sx?)?($|[\\/])/;

/** Leaves the API out of the bundle, and refuses the imports that would bring a second copy of the engine or Phaser. */
const sharedModules: Plugin = {
  name: "shared-modules",
  setup(build) {
    build.onResolve({ filter: /^(hulljack|phaser)($|\/)/ }, ({ path }) => {
      if (path === API_MODULE || path === VIEW_API_MODULE) return { external: true, sideEffects: false };
      const text = `A mod cannot import \`${path}\`. Use \`${API_MODULE}\`, or in a view \`${VIEW_API_MODULE}\`, which exports \`Phaser\`.`;
      return { errors: [{ text }] };
    });
  },
};

/** Leaves a mod's view files out of the bundle, so that not even their top-level statements run in Node. */
function withoutViews(folder: string): Plugin {
  return {
    name: "without-views",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, importer, resolveDir }) => {
        const target = relative(folder, resolve(resolveDir, path));
        const isView = VIEW_PATH.test(target) && !target.includes("node_modules") && !importer.endsWith(SELECTOR);
        return isView ? { external: true, sideEffects: false } : undefined;
      });
    },
  };
}

type Bundle = BuildResult<{ write: false; metafile: true }>;

/** The output is the source of a `CodeFactory`. */
async function bundle(location: CodeLocation, exported: string, options: BuildOptions): Promise<Bundle> {
  // Imported lazily, because only a code mod needs it.
  const { build } = await import("esbuild");
  const absWorkingDir = resolve(location.folder);
  const contents = `export ${exported} from ${JSON.stringify(`./${location.entry}`)};`;
  try {
    return await build({
      stdin: { contents, resolveDir: absWorkingDir, sourcefile: SELECTOR },
      absWorkingDir,
      outfile: "bundle.js",
      bundle: true,
      format: "cjs",
      target: "es2022",
      // The result must not depend on a tsconfig.json, which may differ between two copies of the mod.
      tsconfigRaw: {},
      banner: { js: 'function (require) { "use strict"; const module = { exports: {} };' },
      footer: { js: "return module.exports; }" },
      logLevel: "silent",
      ...options,
      plugins: [sharedModules, ...(options.plugins ?? [])],
      write: false,
      metafile: true,
    });
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw new CodeModError(
      errors.map(({ text, location: at }) => codeProblem(location, text, at?.file === SELECTOR ? null : at)),
    );
  }
}

/** Bundles the mod's feature and its view, for the page. */
export function bundleForPage(location: CodeLocation): Promise<Bundle> {
  return bundle(location, "*", {});
}

/** Bundles the mod's feature alone. */
export async function bundleSimulation(location: CodeLocation, options: BuildOptions): Promise<Bundle> {
  const result = await bundle(location, "{ feature }", { ...options, plugins: [withoutViews(location.folder)] });
  const imports = Object.values(result.metafile.outputs).flatMap((output) => output.imports);
  const view = imports.find(({ path }) => path !== API_MODULE);
  if (!view) return result;
  const message = `The simulation cannot use \`${view.path}\`, because a view runs only in the page. Keep a view in view.ts or under view/, and write \`export { view } from "./view.ts"\`.`;
  throw new CodeModError([codeProblem(location, message)]);
}
