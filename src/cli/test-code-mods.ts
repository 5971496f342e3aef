// The checks that `hulljack test` adds for code mods, which find code that would make players' games drift apart.

import type { LoadResult, PackLoader } from "../engine/packs/pack-loader.ts";
import type { Content } from "../engine/runtime/content.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { generateLayout } from "../features/levels/build.ts";
import { levels } from "../features/levels/level.ts";
import { findNondeterministicCalls } from "../server/code-mods/nondeterminism.ts";
import { runCodeMods } from "../server/code-mods/run.ts";
import { CodeModLoader } from "../session/code-mods.ts";
import { AssertionFailure } from "../session/testing/assertion.ts";
import { runCodeTest } from "../session/testing/run-code-test.ts";
import { tests } from "../session/testing/section.ts";
import { contentWithOptions } from "../session/testing/test-options.ts";
import type { OpenedPacks } from "./common.ts";

const MODULE_STATE =
  "the code keeps state outside the game, such as in a module-level variable. Keep all state in components";

/** The packs as they load with one instance of the mods' code. */
interface CodeInstance extends LoadResult {
  readonly loader: PackLoader;
  readonly content: Content;
}

/** Tests code mods against a second instance of their code, which has module-level variables of its own. */
export class DeterminismChecks {
  private constructor(
    private readonly first: CodeInstance,
    private readonly second: CodeInstance,
    /** The messages about each mod's calls to `Math.random`, the clock and the like, by the mod's id. */
    private readonly calls: ReadonlyMap<string, readonly string[]>,
  ) {}

  static async create({ sources, code, loader }: OpenedPacks, content: Content): Promise<DeterminismChecks> {
    const calls = new Map<string, string[]>();
    for (const compiled of code) calls.set(compiled.id, await findNondeterministicCalls(compiled));
    const instanceOf = (own: PackLoader): CodeInstance => {
      const loaded = own.load(sources);
      return { ...loaded, loader: own, content: loaded.content ?? content };
    };
    return new DeterminismChecks(instanceOf(loader), instanceOf(new CodeModLoader(runCodeMods(code))), calls);
  }

  /** Returns what makes a mod's code or its levels nondeterministic, if anything does. */
  checkMod(id: string): string | undefined {
    const calls = this.calls.get(id) ?? [];
    if (calls.length > 0) return calls.join("\n     ");
    const varies = (level: string) => {
      const layouts = [this.first, this.first, this.second].map(({ content }) => layoutOf(content, level));
      return new Set(layouts).size > 1;
    };
    const level = [...this.first.content.all(levels).keys()].filter((name) => name.startsWith(`${id}:`)).find(varies);
    return level && `one seed gives different layouts of \`${level}\`, so ${MODULE_STATE}`;
  }

  /** Runs a test, and returns why it failed, if it did. */
  runTest(name: string, log: (line: string) => void): string | undefined {
    const hasCalls = [...this.calls.values()].flat().length > 0;
    const cause = hasCalls ? "the code is not deterministic" : MODULE_STATE;
    try {
      const { options } = this.first.content.get(tests, name);
      const contentOf = (instance: CodeInstance) => contentWithOptions(instance.loader, instance, options);
      return runCodeTest([contentOf(this.first), contentOf(this.second)], name, cause, log);
    } catch (error) {
      if (error instanceof AssertionFailure) return error.message;
      // An exception in a mod's code fails this test, and lets the others run.
      return String((error as Error).stack ?? error);
    }
  }
}

function layoutOf(content: Content, level: string): string {
  try {
    return JSON.stringify(generateLayout(content, level, 1));
  } catch (error) {
    if (error instanceof ScriptError) return error.message;
    throw error;
  }
}
