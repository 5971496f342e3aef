import { PrivateCopies } from "./private-copies.ts";
import { BudgetExceeded, ScriptError } from "./script-error.ts";

export const RUNTIME_LIMITS = {
  nesting: 64,
  /** Handlers and actions run, functions called, and agents and items examined, in one tick. */
  work: 1_000_000,
  /**
   * The work that each event chain may still do after the tick's work is spent, so that one runaway script does not
   * stop the others.
   */
  spareWork: 2_000,
  /** The work allowed for one recalculation of one agent's modifiers. */
  modifierWork: 50_000,
  agents: 200_000,
  /** The number of delayed events that one agent may have pending. */
  eventsToCome: 1_000,
  /** The items of one list, map or record, counting those of any collections inside it. */
  listItems: 10_000,
  tableRows: 10_000,
  textLength: 10_000,
} as const;

/**
 * The per-tick limit on the work and nesting of scripts. It counts steps and never time, so every peer aborts at the
 * same point.
 */
export class WorkBudget {
  /** These decide which writes are charged for a copy, so they are reset with the budget. */
  privateCopies = new PrivateCopies();
  private left: number = RUNTIME_LIMITS.work;
  /** The pool from which `topUp` grants spare work. */
  private reserve: number = RUNTIME_LIMITS.work;
  private readonly chain: string[] = [];
  /** Describes the limit that `left` counts down from, for error messages. */
  private limit = `${RUNTIME_LIMITS.work} steps of work in one tick`;

  reset(): void {
    this.left = RUNTIME_LIMITS.work;
    this.reserve = RUNTIME_LIMITS.work;
    this.privateCopies.clear();
  }

  /** The work that has been done since the last `reset`. */
  get spent(): number {
    return RUNTIME_LIMITS.work - this.left;
  }

  /** Called at the start of an event chain. Raises the remaining work to `spareWork`, as far as the reserve allows. */
  topUp(): void {
    const left = Math.max(0, this.left);
    const more = Math.min(this.reserve, Math.max(0, RUNTIME_LIMITS.spareWork - left));
    this.left = left + more;
    this.reserve -= more;
  }

  /** Runs `work` without charging the tick for it. */
  unmetered<T>(work: () => T): T {
    const { left, privateCopies } = this;
    this.left = RUNTIME_LIMITS.work;
    // What one player's view reads must not change what later writes cost.
    if (!privateCopies.isEmpty) this.privateCopies = new PrivateCopies();
    try {
      return work();
    } finally {
      this.left = left;
      this.privateCopies = privateCopies;
    }
  }

  /** Runs `work` under its own allowance, whatever the tick has left, and then charges the tick for what it used. */
  withAllowance<T>(allowance: number, purpose: string, work: () => T): T {
    const { left, limit } = this;
    this.left = allowance;
    this.limit = `${allowance} steps of work for ${purpose}`;
    try {
      return work();
    } finally {
      this.left = left - (allowance - this.left);
      this.limit = limit;
    }
  }

  /**
   * Charges for work that is already done, without throwing. If the budget is now exceeded, the next `spend` throws.
   */
  charge(work: number): void {
    this.left -= work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw this.exceededError(`more than ${this.limit}`);
  }

  /** Every call that returns must be matched by a call to `popNesting`. */
  pushNesting(name: string): void {
    if (this.chain.length >= RUNTIME_LIMITS.nesting)
      throw this.exceededError(`events nested deeper than ${RUNTIME_LIMITS.nesting}`);
    this.chain.push(name);
  }

  popNesting(): void {
    this.chain.pop();
  }

  nested<T>(name: string, work: () => T): T {
    this.pushNesting(name);
    try {
      return work();
    } finally {
      this.popNesting();
    }
  }

  /** Like `nested`, but throws if work of the same name is already in progress. */
  nonReentrant<T>(name: string, work: () => T): T {
    if (this.chain.includes(name)) throw new ScriptError(`${name} cannot be asked for while that is being worked out`);
    return this.nested(name, work);
  }

  exceededError(what: string): BudgetExceeded {
    const names = [...new Set(this.chain)].join(" > ");
    return new BudgetExceeded(names ? `${what}, in the chain ${names}` : what);
  }
}
