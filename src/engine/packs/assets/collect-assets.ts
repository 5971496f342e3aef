// Inspects a pack's binary files, and lists the results for its `PackSource`.
import { compareText } from "../../core/order.ts";
import type { PackAsset, PackAssets, UnusableFile } from "../../script/pack-asset.ts";
import { AssetBudget } from "./asset-budget.ts";
import type { Inspection } from "./inspect-asset.ts";
import type { NamedFiles } from "./named-files.ts";

export interface InspectableFile {
  readonly path: string;
  /** `budget` lets a file that would take the pack past a limit be refused from its header. */
  inspect(budget: AssetBudget): Inspection;
}

export function collectAssets(audio: readonly InspectableFile[], named: NamedFiles<InspectableFile>): PackAssets {
  const assets: PackAsset[] = [];
  const unusableFiles: UnusableFile[] = [...named.missing, ...named.oversized];
  const budget = new AssetBudget();
  for (const [file, spellings] of [...audio.map((each) => [each, [each.path]] as const), ...named.found]) {
    const found = file.inspect(budget);
    if (!("flaw" in found)) assets.push({ path: file.path, ...found });
    else unusableFiles.push(...spellings.map((path) => ({ path, message: `\`${file.path}\` ${found.flaw}` })));
  }
  assets.sort((a, b) => compareText(a.path, b.path));
  return { assets, ...(unusableFiles.length > 0 && { unusableFiles }) };
}
