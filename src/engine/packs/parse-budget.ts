import { AlreadyReported, ContentError } from "../script/content-error.ts";
import type { SourceLocation } from "../script/yaml-node.ts";
import { formatMegabytes, PACK_LIMITS } from "./limits.ts";

const KINDS = ["values", "aliasedValues", "aliasedCharacters"] as const;
export type ParseCost = Readonly<Record<(typeof KINDS)[number], number>>;

const ZERO_COST: ParseCost = { values: 0, aliasedValues: 0, aliasedCharacters: 0 };
const LIMIT_MESSAGES = {
  values: `A pack may hold ${PACK_LIMITS.values} values at most, in all its files.`,
  aliasedValues: `A pack's aliases may expand to ${PACK_LIMITS.aliasedValues} values at most.`,
  aliasedCharacters: `A pack's aliases may expand to ${formatMegabytes(PACK_LIMITS.aliasedCharacters)} of text at most.`,
};

/**
 * A budget that limits what one pack's files may cost to parse. File size alone is not enough, because a few YAML
 * aliases can expand to gigabytes.
 */
export class ParseBudget {
  private readonly total = { ...ZERO_COST };

  get isExceeded(): boolean {
    return KINDS.some((kind) => this.total[kind] > PACK_LIMITS[kind]);
  }

  /** Throws when a limit is exceeded. Only the first location to exceed one is reported. */
  spend(kind: keyof ParseCost, amount: number, where: () => SourceLocation): void {
    if (this.isExceeded) throw new AlreadyReported();
    this.total[kind] += amount;
    if (this.total[kind] > PACK_LIMITS[kind]) throw new ContentError(where(), LIMIT_MESSAGES[kind]);
  }

  /** Spends a known cost if all of it fits in the budget, and otherwise spends nothing. */
  trySpending(cost: ParseCost): boolean {
    if (KINDS.some((kind) => this.total[kind] + cost[kind] > PACK_LIMITS[kind])) return false;
    for (const kind of KINDS) this.total[kind] += cost[kind];
    return true;
  }

  measure<T>(work: () => T): [T, ParseCost] {
    const before = { ...this.total };
    const result = work();
    const cost = { ...ZERO_COST };
    for (const kind of KINDS) cost[kind] = this.total[kind] - before[kind];
    return [result, cost];
  }
}
