import { modesInOrder } from "../features/modes/mode.ts";
import { describeProblem } from "../packs/problems.ts";
import type { PackSource } from "../packs/source.ts";
import type { Content } from "../runtime/content.ts";
import { gameLoader } from "../session/loader.ts";
import { Trouble } from "../ui/trouble.tsx";

export interface Packs {
  readonly content: Content;
  assetUrl(pack: string, path: string): string;
}

async function fetchSources(): Promise<PackSource[]> {
  try {
    const response = await fetch("packs.json");
    if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    return await response.json();
  } catch (error) {
    throw new Trouble("fetch", String(error));
  }
}

/** Throws a `Trouble` unless they make a game. */
export async function fetchPacks(): Promise<Packs> {
  const sources = await fetchSources();
  const { content, packs, problems } = gameLoader().load(sources);
  const report = problems.map((problem) => describeProblem(problem, sources)).join("\n\n");
  if (!content) throw new Trouble("content", report);
  if (modesInOrder(content).length === 0) throw new Trouble("modes");
  if (report) console.warn(report);
  const indexes = new Map(packs.map(({ id, source }) => [id, sources.indexOf(source)]));
  return {
    content,
    assetUrl: (pack, path) => `packs/${indexes.get(pack)}/${path.split("/").map(encodeURIComponent).join("/")}`,
  };
}
