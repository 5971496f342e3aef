// Runs compiled code mods in Node: in a command, or in a room's worker thread.
import * as api from "../../api.ts";
import { type CodeFactory, type CodeMod, checkFeature } from "../../session/code-mods.ts";
import { CodeModError, codeProblem } from "./bundle.ts";
import type { CompiledCode } from "./compile.ts";

function runOne(compiled: CompiledCode, earlier: readonly CodeMod[]): CodeMod {
  const { id, entry, hash, simulation } = compiled;
  // With source maps on, a stack trace gives the mod's own files and lines.
  process.setSourceMapsEnabled(true);
  try {
    // Node applies the source map of evaluated code only if the code has a `sourceURL`.
    // biome-ignore lint/security/noGlobalEval: Running the mod's code is the purpose, and the user has allowed it.
    const factory: CodeFactory = globalThis.eval(`(${simulation})\n//# sourceURL=file:///code-mods/${hash}.js`);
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
export function runCodeMods(compiled: readonly CompiledCode[]): CodeMod[] {
  const mods: CodeMod[] = [];
  for (const code of compiled) mods.push(runOne(code, mods));
  return mods;
}
