// Compiles a code mod into the scripts that Node and the page run.
import { realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { hashOf } from "../../engine/core/hash.ts";
import type { CodeDeclaration, CodeIdentity } from "../../session/code-mods.ts";
import { bundleForPage, bundleSimulation, type CodeLocation, CodeModError, codeProblem } from "./bundle.ts";

/** A code mod that has been compiled. This is plain data, so it can be sent to a worker thread. */
export interface CompiledCode extends CodeIdentity, CodeLocation {
  /** The source of a `CodeFactory` with the feature alone, and a source map. */
  readonly simulation: string;
  /** The source of a `CodeFactory` with the feature and the view. It holds no path outside the mod. */
  readonly page: string;
  /** The files that were compiled. */
  readonly inputs: readonly string[];
}

/** Whether a path is a folder or lies below it, once links are followed. Both must exist. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(realpathSync(folder), realpathSync(path));
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** Throws a `CodeModError` if the code does not compile. */
export async function compileCode(folder: string, { id, entry }: CodeDeclaration): Promise<CompiledCode> {
  const location = { folder, entry };
  const file = join(folder, entry);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile() || !isInside(folder, file))
    throw new CodeModError([codeProblem(location, "`code` in mod.yaml must name a file inside the mod's folder.")]);
  const sourceRoot = pathToFileURL(`${resolve(folder)}/`).href;
  const forPage = await bundleForPage(location);
  const forNode = await bundleSimulation(location, { sourcemap: "inline", sourceRoot });
  const page = forPage.outputFiles[0]?.text ?? "";
  // Minifying keeps comments and formatting out of the hash.
  const { transform } = await import("esbuild");
  const { code } = await transform(`export default ${page}`, { minify: true, legalComments: "none" });
  const inputs = Object.keys(forPage.metafile.inputs).map((input) => join(folder, input));
  return { id, ...location, hash: hashOf(code), simulation: forNode.outputFiles[0]?.text ?? "", page, inputs };
}
