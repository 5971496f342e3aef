// Inspects the binary files of packs on disk. `hulljack dev` reads a pack again at every save, so results are cached.
import { readFileSync, statSync } from "node:fs";
import type { AssetBudget } from "../engine/packs/assets/asset-budget.ts";
import { type Inspection, inspectAsset } from "../engine/packs/assets/inspect-asset.ts";
import type { AssetFacts } from "../engine/script/pack-asset.ts";

/** File systems record times coarsely, so a file that changed this recently could change again and keep its stamp. */
const SETTLED_MS = 2000;

const cache = new Map<string, { readonly stamp: string; readonly facts: AssetFacts }>();

export function inspectOnDisk(file: string, budget: AssetBudget): Inspection {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    const stamp = `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
    const known = cache.get(file);
    if (known?.stamp === stamp) return budget.spend(known.facts) ?? known.facts;
    const found = inspectAsset(file, readFileSync(file), budget);
    if (!("flaw" in found) && Date.now() - ctimeMs > SETTLED_MS) cache.set(file, { stamp, facts: found });
    return found;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    // The message may reach any browser, so it does not say where the pack is on this disk.
    return { flaw: `cannot be read (${(error as NodeJS.ErrnoException).code}).` };
  }
}
