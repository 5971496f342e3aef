import { Argument, InvalidArgumentError, program } from "commander";
import fc from "fast-check";
import { fuzz } from "./fuzzer.ts";
import { FUZZERS } from "./fuzzers.ts";

interface Options {
  readonly seed: number;
  readonly runs: number;
  readonly keepGoing?: boolean;
}

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** Shows one failure for each place that throws. */
function reporter(): (error: unknown, input: unknown) => void {
  const seen = new Set<string>();
  return (error, input) => {
    process.exitCode = 1;
    const lines = String((error as Error).stack ?? error).split("\n");
    const place = lines.find((line) => /^\s+at .*:\d+/.test(line)) ?? lines.join();
    if (!seen.has(place)) console.log(`${lines.join("\n")}\n  given ${fc.stringify(input)}\n`);
    seen.add(place);
  };
}

program
  .name("npm run fuzz --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...FUZZERS.keys()]))
  .option("--seed <n>", "the same seed gives the same inputs", whole, Date.now() % 1_000_000)
  .option("--runs <n>", "how many inputs each gets", whole, 2000)
  .option("--keep-going", "list every kind of failure, and shrink none")
  .action((names: string[], { seed, runs, keepGoing }: Options) => {
    for (const [name, make] of FUZZERS) {
      if (names.length > 0 && !names.includes(name)) continue;
      try {
        const counts = fuzz(make(), { seed, runs, ...(keepGoing && { onFailure: reporter() }) });
        const shares = Object.entries(counts)
          .sort(([, a], [, b]) => b - a)
          .map(([outcome, count]) => `${((100 * count) / runs).toFixed(1)}% ${outcome}`);
        console.log(`${name}, ${runs} inputs from seed ${seed}: ${shares.join(", ")}`);
      } catch (error) {
        console.log(`${name}: FAILED\n${(error as Error).message}`);
        process.exitCode = 1;
      }
    }
  })
  .parse();
