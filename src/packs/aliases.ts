import { Mistake, Reported } from "../script/mistake.ts";
import type { Place } from "../script/node.ts";
import { megabytes, PACK_LIMITS } from "./limits.ts";

export interface Expansion {
  readonly values: number;
  readonly characters: number;
}

/** Counts what the aliases of one pack expand to. A few lines of them can stand for more than any memory holds. */
export class AliasBudget {
  private values = 0;
  private characters = 0;

  get spent(): Expansion {
    return { values: this.values, characters: this.characters };
  }

  get isOverdrawn(): boolean {
    return !this.affords({ values: 0, characters: 0 });
  }

  affords({ values, characters }: Expansion): boolean {
    return (
      this.values + values <= PACK_LIMITS.aliasedValues && this.characters + characters <= PACK_LIMITS.aliasedCharacters
    );
  }

  /** Only the first place to go past the limit is told of it. */
  spend({ values, characters }: Expansion, at: Place): void {
    if (values + characters === 0) return;
    if (this.isOverdrawn) throw new Reported();
    this.values += values;
    this.characters += characters;
    if (!this.isOverdrawn) return;
    const most = `${PACK_LIMITS.aliasedValues} values and ${megabytes(PACK_LIMITS.aliasedCharacters)} of text`;
    throw new Mistake(at, `A pack's aliases may expand to ${most} at most.`);
  }
}
