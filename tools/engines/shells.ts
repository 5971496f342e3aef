// Runs an `EngineJob` in the command-line shell of another JavaScript engine.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import fc from "fast-check";
import { trials } from "../fuzz/agreement.ts";
import { packsOf } from "../fuzz/mods/mods.ts";
import type { EngineJob, EngineResult } from "./entry.ts";

const MAX_OUTPUT_BYTES = 1 << 28;

export function randomTrials(seed: number, count: number): EngineJob["trials"] {
  return fc
    .sample(trials, { seed, numRuns: count })
    .map(({ mods, ...schedule }) => ({ mods: packsOf(mods), schedule }));
}

export async function runInShell(shell: string, job: EngineJob): Promise<EngineResult> {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  try {
    const { outputFiles } = await build({
      entryPoints: [fileURLToPath(new URL("entry.ts", import.meta.url))],
      bundle: true,
      write: false,
      globalName: "hulljack",
    });
    const script = join(folder, "job.js");
    // The job is passed as text, because an object literal would treat a key `__proto__` differently.
    const call = `hulljack.runJob(JSON.parse(${JSON.stringify(JSON.stringify(job))}))`;
    writeFileSync(script, `${outputFiles[0]?.text}\nprint(JSON.stringify(${call}));`);
    const { stdout } = await promisify(execFile)(shell, [script], { maxBuffer: MAX_OUTPUT_BYTES });
    return JSON.parse(stdout);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
