// Decides which mods may run their code.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import type { PackSource } from "../engine/packs/pack-source.ts";
import { type CompiledCode, compileCode, isInside } from "../server/code-mods/compile.ts";
import { DEFAULT_DATA_FOLDER } from "../server/player-data/files.ts";
import { declaredCode } from "../session/code-mods.ts";

export interface CodeOptions {
  readonly allowCode?: boolean;
  readonly data?: string;
}

/**
 * Compiles the code of the mods that were named on the command line, if it has `--allow-code`. This is the only way in
 * which code gets into the game. A zip or a mod in the data folder is passed over, so the loader refuses it.
 */
export async function compileAllowedCode(
  named: readonly PackSource[],
  { allowCode, data = DEFAULT_DATA_FOLDER }: CodeOptions,
): Promise<CompiledCode[]> {
  if (!allowCode) return [];
  const installed = [data, DEFAULT_DATA_FOLDER].map((folder) => join(folder, "mods")).filter(existsSync);
  const compiled: CompiledCode[] = [];
  for (const source of named) {
    const declared = declaredCode(source);
    const isAllowed = statSync(source.root).isDirectory() && !installed.some((mods) => isInside(mods, source.root));
    // The loader reports a second mod with the same id.
    if (declared && isAllowed && !compiled.some(({ id }) => id === declared.id))
      compiled.push(await compileCode(source.root, declared));
  }
  return compiled;
}
