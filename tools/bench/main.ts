import { inspect } from "node:util";
import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";
import { benchBehaviours } from "./behaviours.ts";
import { benchCrowd } from "./crowd.ts";
import { benchEvents } from "./events.ts";
import { benchFrame } from "./frame.ts";
import { benchHeist } from "./heist.ts";
import { benchLoad } from "./load.ts";
import { benchPaths } from "./paths.ts";
import { benchReload } from "./reload.ts";
import { benchRooms } from "./rooms.ts";
import { benchSnapshot } from "./snapshot.ts";

interface Options {
  readonly json?: boolean;
  readonly maps?: string;
}

const BENCHMARKS = new Map<string, (options: Options) => object | Promise<object>>([
  ["behaviours", benchBehaviours],
  ["events", benchEvents],
  ["crowd", () => benchCrowd(baseContent())],
  ["snapshot", () => benchSnapshot(baseContent())],
  ["load", benchLoad],
  ["heist", () => benchHeist(baseContent())],
  ["paths", ({ maps }) => benchPaths(maps)],
  ["reload", benchReload],
  ["rooms", benchRooms],
  ["frame", benchFrame],
]);

await program
  .name("npm run bench --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...BENCHMARKS.keys()]))
  .option("--json", "print one JSON value: the result, or for several an object of them by name")
  .option("--maps <dir>", "for `paths`, a folder of Moving AI maps and scenarios (default: generated ships)")
  .action(async (names: string[], options: Options) => {
    const { json } = options;
    const results: Record<string, object> = {};
    for (const [name, run] of BENCHMARKS) {
      if (names.length > 0 && !names.includes(name)) continue;
      results[name] = await run(options);
      if (!json) console.log(name, inspect(results[name], { depth: null }));
    }
    if (json) console.log(JSON.stringify(names.length === 1 ? Object.values(results)[0] : results));
  })
  .parseAsync();
