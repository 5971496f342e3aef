import type { SourceLocation } from "../script/yaml-node.ts";
import { ParseBudget, type ParseCost } from "./parse-budget.ts";
import { type ParsedYaml, parseYaml } from "./parse-yaml.ts";
import { type PreparsedFiles, readPreparsed } from "./preparsed-files.ts";
import { ProblemCollector } from "./problems.ts";

export interface ParsedFile extends ParsedYaml {
  /** What parsing found, for the caller to report if it uses the file. */
  readonly problems: ProblemCollector;
  /** The pack has used up its budget, in this file or an earlier one. */
  readonly pastLimit: boolean;
}

interface CachedFile {
  readonly pack: string;
  readonly text: string;
  readonly file: ParsedFile;
  readonly cost: ParseCost;
}

/** A cache of parsed YAML files, so that a reload parses only the files whose text has changed. */
export class ParseCache {
  preparsed: PreparsedFiles = new Map();
  private readonly files = new Map<string, CachedFile>();
  /** Each load has its own budget for each pack. A load is identified by its problem collector. */
  private readonly budgets = new WeakMap<ProblemCollector, Map<string, ParseBudget>>();

  parse(text: string, origin: Pick<SourceLocation, "pack" | "file">, load: ProblemCollector): ParsedFile {
    const budget = this.budgetOf(origin.pack, load);
    const known = this.cachedFile(text, origin);
    if (known && budget.trySpending(known.cost)) return known.file;
    const problems = new ProblemCollector();
    const [parsed, cost] = budget.measure(() => parseYaml(text, origin, problems, budget));
    const file = { ...parsed, problems, pastLimit: budget.isExceeded };
    // Once the budget is exceeded, the result depends on the pack's other files, so it is not cached.
    if (!file.pastLimit) this.files.set(origin.file, { pack: origin.pack, text, file, cost });
    return file;
  }

  private cachedFile(text: string, origin: Pick<SourceLocation, "pack" | "file">): CachedFile | undefined {
    const known = this.files.get(origin.file);
    if (known?.text === text && known.pack === origin.pack) return known;
    const json = this.preparsed.get(text);
    if (json === undefined) return undefined;
    const { documents, cost } = readPreparsed(json, origin);
    const file = { documents, isValid: true, problems: new ProblemCollector(), pastLimit: false };
    const cached = { pack: origin.pack, text, file, cost };
    this.files.set(origin.file, cached);
    return cached;
  }

  private budgetOf(pack: string, load: ProblemCollector): ParseBudget {
    const budgets = this.budgets.get(load) ?? new Map<string, ParseBudget>();
    const budget = budgets.get(pack) ?? new ParseBudget();
    this.budgets.set(load, budgets.set(pack, budget));
    return budget;
  }
}
