import type { Browser, Page } from "playwright-core";
import { serve } from "../../test/server/command.ts";
import { brawl, type Fought } from "../page/brawl.ts";
import { launch } from "../page/browser.ts";
import { openStepped, startPlaying } from "../page/stepped.ts";
import { hostFiles } from "../page/web-host.ts";
import { percentile, rounded } from "./race.ts";

const WINDOW = { width: 1280, height: 720 };
const FRAMES_PER_SECOND = 60;
/** Until then the fight is gathering, and much of the time goes to compiling its code. */
const WARMING_SECONDS = 8;
const SECONDS = 15;
/** The default of nginx, and the weakest. */
const HOST_GZIP_LEVEL = 1;
/** Those of src/client/app/profiling.ts, and whatever else the page's timers and frames run. */
const PHASES = ["simulation", "view", "hud", "screens", "other"];

interface TraceEvent {
  readonly name: string;
  /** Microseconds: on the wall, and of its thread's own time. */
  readonly ts: number;
  readonly tts: number;
  readonly args: { readonly data: { readonly message: string } };
}

/** The milliseconds of CPU time that each frame spent in each phase. A phase lasts from its mark to the next. */
function phasesIn(trace: Buffer): Map<string, number>[] {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const marks = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const frames: Map<string, number>[] = [];
  for (const [index, { args, tts }] of marks.entries()) {
    const phase = args.data.message;
    if (phase === "frame") frames.push(new Map());
    const frame = frames.at(-1);
    frame?.set(phase, (frame.get(phase) ?? 0) + ((marks[index + 1]?.tts ?? tts) - tts) / 1000);
  }
  return frames;
}

function mean(samples: readonly number[]): number {
  return rounded(samples.reduce((sum, sample) => sum + sample, 0) / samples.length);
}

/** All that has crossed the wire, with its headers. */
function bytesFetched(page: Page): Promise<number> {
  return page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
      .reduce((sum, { transferSize }) => sum + transferSize, 0),
  );
}

async function bytesFromWebHost(browser: Browser): Promise<number> {
  const host = await hostFiles(HOST_GZIP_LEVEL);
  const { page } = await openStepped(browser, WINDOW, {});
  try {
    await startPlaying(page, host.address);
    return await bytesFetched(page);
  } finally {
    host.stop();
    await page.close();
  }
}

function describeFight({ ticks, shots, enemies, crew }: Fought) {
  return {
    ticksPerSecond: rounded(ticks / SECONDS),
    crewOnScreen: mean(crew),
    enemiesOnScreen: mean(enemies),
    shotsPerSecond: rounded(shots / SECONDS),
  };
}

async function measure(browser: Browser, address: string) {
  const compressedBytesStatic = await bytesFromWebHost(browser);
  const { page, errors } = await openStepped(browser, WINDOW, { crewmates: 5 });
  await startPlaying(page, `${address}?seed=1`);
  const compressedBytes = await bytesFetched(page);
  await brawl(page, WARMING_SECONDS * FRAMES_PER_SECOND);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const fought = await brawl(page, SECONDS * FRAMES_PER_SECOND);
  const frames = phasesIn(await browser.stopTracing());
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const timesIn = (phases: readonly string[]) =>
    frames.map((frame) => phases.reduce((sum, phase) => sum + (frame.get(phase) ?? 0), 0));
  const script = timesIn(PHASES);
  return {
    scriptMs: mean(script),
    scriptMsMedian: rounded(percentile(script, 0.5)),
    scriptMs99th: rounded(percentile(script, 0.99)),
    scriptMsByPhase: Object.fromEntries(PHASES.map((phase) => [phase, mean(timesIn([phase]))])),
    drawCalls: mean(fought.drawCalls),
    mostDrawCalls: Math.max(...fought.drawCalls),
    compressedBytes,
    compressedBytesStatic,
    fight: describeFight(fought),
  };
}

/** A player and five bots hold their ground against an endless supply of guards. `mods` are folders, which say where. */
export async function benchFrame(...mods: string[]) {
  const served = await serve("play", "--port", "0", ...mods.flatMap((mod) => ["--mod", mod]));
  try {
    const browser = await launch();
    return await measure(browser, served.address).finally(() => browser.close());
  } finally {
    served.stop();
  }
}
