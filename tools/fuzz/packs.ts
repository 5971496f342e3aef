import type { LoadResult } from "../../src/engine/packs/pack-loader.ts";
import { MANIFEST, type PackSource } from "../../src/engine/packs/pack-source.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";

export function packOf(id: string, files: Readonly<Record<string, string>>, manifest = ""): PackSource {
  const texts = Object.entries({ [MANIFEST]: `id: ${id}\n${manifest}`, ...files });
  return { root: id, files: texts.map(([path, text]) => ({ path, text })) };
}

/** Loads mods on the base game, reading again only what differs from the last time. */
export function modLoader(): (mods: readonly PackSource[]) => LoadResult {
  const loader = gameLoader();
  const base = readPacks([]);
  return (mods) => loader.load([...base, ...mods]);
}

export function soundContent({ content, problems }: LoadResult): Content {
  if (content) return content;
  throw new Error(problems.map(({ file, line, message }) => `${file}:${line}: ${message}`).join("\n"));
}
