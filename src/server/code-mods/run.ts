// Runs compiled code mods in Node: in a command, or in a room's worker thread.
import * as api from "../../api.ts";
import { type CodeFactory, type CodeMod, checkFeature } from "../../session/code-mods.ts";
import { CodeModError, codeProblem } from "./bundle.ts";
import type { CompiledCode } from "./compile.ts";

async function runOne(compiled: CompiledCode, earlier: readonly CodeMod[]): Promise<CodeMod> {
  const { id, entry, hash, simulation } = compiled;
  // With source maps on, a stack trace gives the mod's own files and lines.
  process.setSourceMapsEnabled(true);
  try {
    const url = `data:text/javascript;base64,${Buffer.from(`export default ${simulation}`).toString("base64")}`;
    const factory: CodeFactory = (await import(/* @vite-ignore */ url)).default;
    const mod = { id, entry, hash, feature: factory(() => api).feature };
    checkFeature(mod, earlier);
    return mod;
  } catch (error) {
    throw new CodeModError([
      codeProblem(compiled, `The mod's code does not load. ${(error as Error).message ?? error}`),
    ]);
  }
}

/** Each call makes new instances, which share no module-level variables with earlier ones. Throws a `CodeModError`. */
export async function runCodeMods(compiled: readonly CompiledCode[]): Promise<CodeMod[]> {
  const mods: CodeMod[] = [];
  for (const code of compiled) mods.push(await runOne(code, mods));
  return mods;
}
