import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";
import { benchHeist } from "./heist.ts";

const BENCHMARKS = new Map([["heist", benchHeist]]);

program
  .name("npm run bench --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...BENCHMARKS.keys()]))
  .option("--json", "print one JSON value")
  .action((names: string[], { json }: { json?: boolean }) => {
    const content = baseContent();
    const chosen = [...BENCHMARKS].filter(([name]) => names.length === 0 || names.includes(name));
    const results = Object.fromEntries(chosen.map(([name, run]) => [name, run(content)]));
    if (json) console.log(JSON.stringify(results));
    else console.table(results);
  })
  .parse();
