// A hot reload leaves walls and furniture where they are. These helpers detect when the level would now be generated
// differently, and regenerate it.

import type { Content } from "../../../engine/runtime/content.ts";
import { ScriptError } from "../../../engine/runtime/script-error.ts";
import type { World } from "../../../engine/runtime/world.ts";
import { generateLayout } from "../../../features/levels/build.ts";
import { site } from "../../../features/levels/site.ts";
import { contracts } from "../../../heist/contracts/contract.ts";
import { job } from "../../../heist/contracts/job.ts";

/**
 * The layout that `content` generates from a world's level, seed and contract, as text to compare. Returns undefined if
 * generation fails.
 */
export function levelFingerprint({ root }: World, content: Content): string | undefined {
  const where = root.get(site)?.state;
  const contract = root.get(job)?.state.contract;
  if (!where?.level) return undefined;
  try {
    const { level = where.level, place = new Map() } = contract ? content.get(contracts, contract) : {};
    return JSON.stringify(generateLayout(content, level, where.seed, place));
  } catch (error) {
    if (error instanceof ScriptError) return undefined;
    throw error;
  }
}

/** The YAML of an action that regenerates the level from the same seed. */
export function rebuildActionYaml({ root }: World): string {
  return root.get(job)?.state.contract
    ? 'embark: { contract: "${world.job.contract}", seed: world.site.seed }'
    : 'travel: { to: "${world.site.level}", seed: world.site.seed, afresh: true }';
}
