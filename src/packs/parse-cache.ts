import type { Place } from "../script/node.ts";
import { type Cost, ParseBudget } from "./parse-budget.ts";
import { Problems } from "./problems.ts";
import { type Parsed, parseYaml } from "./yaml.ts";

interface Known {
  readonly pack: string;
  readonly text: string;
  readonly parsed: Parsed;
  readonly problems: Problems;
  readonly cost: Cost;
}

/** Remembers the last text of each file, so that loading again parses only what has changed. */
export class ParseCache {
  private readonly files = new Map<string, Known>();
  /** Each load gathers its own problems, and has its own budget for each pack. */
  private readonly budgets = new WeakMap<Problems, Map<string, ParseBudget>>();

  parse(text: string, origin: Pick<Place, "pack" | "file">, problems: Problems): Parsed {
    const budget = this.budgetOf(origin.pack, problems);
    const known = this.files.get(origin.file);
    if (known?.text === text && known.pack === origin.pack && budget.trySpending(known.cost)) {
      problems.include(known.problems);
      return known.parsed;
    }
    const own = new Problems();
    const [parsed, cost] = budget.measure(() => parseYaml(text, origin, own, budget));
    // Past the limit, the result depends on the pack's other files.
    if (!budget.isOverdrawn) this.files.set(origin.file, { pack: origin.pack, text, parsed, problems: own, cost });
    problems.include(own);
    return parsed;
  }

  private budgetOf(pack: string, load: Problems): ParseBudget {
    const budgets = this.budgets.get(load) ?? new Map<string, ParseBudget>();
    const budget = budgets.get(pack) ?? new ParseBudget();
    this.budgets.set(load, budgets.set(pack, budget));
    return budget;
  }
}
