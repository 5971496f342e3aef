import { Mistake, Reported } from "../script/mistake.ts";
import type { Place } from "../script/node.ts";
import { megabytes, PACK_LIMITS } from "./limits.ts";

const KINDS = ["values", "aliasedValues", "aliasedCharacters"] as const;
export type Cost = Readonly<Record<(typeof KINDS)[number], number>>;

const NOTHING: Cost = { values: 0, aliasedValues: 0, aliasedCharacters: 0 };
const REFUSALS = {
  values: `A pack may hold ${PACK_LIMITS.values} values at most, in all its files.`,
  aliasedValues: `A pack's aliases may expand to ${PACK_LIMITS.aliasedValues} values at most.`,
  aliasedCharacters: `A pack's aliases may expand to ${megabytes(PACK_LIMITS.aliasedCharacters)} of text at most.`,
};

/**
 * A budget that limits what one pack's files may cost to parse. File size alone is not enough, because a few YAML
 * aliases can expand to gigabytes.
 */
export class ParseBudget {
  private readonly total = { ...NOTHING };

  get isOverdrawn(): boolean {
    return KINDS.some((kind) => this.total[kind] > PACK_LIMITS[kind]);
  }

  /** Throws when a limit is exceeded. Only the first location to exceed one is reported. */
  spend(kind: keyof Cost, amount: number, where: () => Place): void {
    if (this.isOverdrawn) throw new Reported();
    this.total[kind] += amount;
    if (this.total[kind] > PACK_LIMITS[kind]) throw new Mistake(where(), REFUSALS[kind]);
  }

  /** Spends a known cost if all of it fits in the budget, and otherwise spends nothing. */
  trySpending(cost: Cost): boolean {
    if (KINDS.some((kind) => this.total[kind] + cost[kind] > PACK_LIMITS[kind])) return false;
    for (const kind of KINDS) this.total[kind] += cost[kind];
    return true;
  }

  measure<T>(work: () => T): [T, Cost] {
    const before = { ...this.total };
    const result = work();
    const cost = { ...NOTHING };
    for (const kind of KINDS) cost[kind] = this.total[kind] - before[kind];
    return [result, cost];
  }
}
