import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";
import { benchHeist } from "./heist.ts";
import { benchReload } from "./reload.ts";
import { benchRooms } from "./rooms.ts";

const BENCHMARKS = new Map<string, () => object | Promise<object>>([
  ["heist", () => benchHeist(baseContent())],
  ["reload", benchReload],
  ["rooms", benchRooms],
]);

await program
  .name("npm run bench --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...BENCHMARKS.keys()]))
  .option("--json", "print one JSON value")
  .action(async (names: string[], { json }: { json?: boolean }) => {
    const results: Record<string, object> = {};
    for (const [name, run] of BENCHMARKS) {
      if (names.length > 0 && !names.includes(name)) continue;
      results[name] = await run();
      if (!json) console.log(name, results[name]);
    }
    if (json) console.log(JSON.stringify(results));
  })
  .parseAsync();
