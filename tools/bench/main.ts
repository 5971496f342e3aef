import { inspect } from "node:util";
import { Argument, program } from "commander";
import { baseContent } from "../base-content.ts";
import { beside } from "../page/stepped.ts";
import { FREIGHTERS, ZONE } from "./fleet.ts";

interface Options {
  readonly json?: boolean;
  readonly maps?: string;
  readonly against?: string;
}

function frameBenchmark(run: () => Promise<{ scriptMs: number }>) {
  return async ({ against }: Options) => (against ? (await import("./against.ts")).benchAgainst(against, run) : run());
}

/** Each is imported only when it runs, so that no other's libraries lie in the heap that it measures. */
const BENCHMARKS = new Map<string, (options: Options) => Promise<object>>([
  ["heist", async () => (await import("./heist.ts")).benchHeist(baseContent())],
  ["behaviours", async () => (await import("./behaviours.ts")).benchBehaviours()],
  ["events", async () => (await import("./events.ts")).benchEvents()],
  ["crowd", async () => (await import("./crowd.ts")).benchCrowd(baseContent(), FREIGHTERS)],
  ["crowd_zone", async () => (await import("./crowd.ts")).benchCrowd(baseContent(), ZONE)],
  ["snapshot", async () => (await import("./snapshot.ts")).benchSnapshot(baseContent())],
  ["load", async () => (await import("./load.ts")).benchLoad()],
  ["paths", async ({ maps }) => (await import("./paths.ts")).benchPaths(maps)],
  ["reload", async () => (await import("./reload.ts")).benchReload()],
  ["rooms", async () => (await import("./rooms.ts")).benchRooms()],
  ["frame", frameBenchmark(async () => (await import("./frame.ts")).benchFrame(beside("brawl")))],
  [
    "frame_zone",
    frameBenchmark(async () => (await import("./frame.ts")).benchFrame(beside("brawl"), beside("brawl_in_zone"))),
  ],
  ["frame_models", frameBenchmark(async () => (await import("./frame-models.ts")).benchFrameModels())],
]);

await program
  .name("npm run bench --")
  .addArgument(new Argument("[name...]", "which to run (default: all)").choices([...BENCHMARKS.keys()]))
  .option("--json", "print one JSON value: the result, or for several an object of them by name")
  .option("--maps <dir>", "for `paths`, a folder of Moving AI maps and scenarios (default: generated ships)")
  .option("--against <dir>", "for the frame benchmarks, a built checkout whose `frame` runs at the same time")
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
