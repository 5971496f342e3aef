import { inspect } from "node:util";
import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";
import { benchFrame } from "./frame.ts";
import { benchHeist } from "./heist.ts";
import { benchReload } from "./reload.ts";
import { benchRooms } from "./rooms.ts";

const BENCHMARKS = new Map<string, () => object | Promise<object>>([
  ["heist", () => benchHeist(baseContent())],
  ["reload", benchReload],
  ["rooms", benchRooms],
  ["frame", benchFrame],
]);

await program
  .name("npm run bench --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...BENCHMARKS.keys()]))
  .option("--json", "print one JSON value: the result, or for several an object of them by name")
  .action(async (names: string[], { json }: { json?: boolean }) => {
    const results: Record<string, object> = {};
    for (const [name, run] of BENCHMARKS) {
      if (names.length > 0 && !names.includes(name)) continue;
      results[name] = await run();
      if (!json) console.log(name, inspect(results[name], { depth: null }));
    }
    if (json) console.log(JSON.stringify(names.length === 1 ? Object.values(results)[0] : results));
  })
  .parseAsync();
