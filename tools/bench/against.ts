import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { rounded } from "./race.ts";

interface Timed {
  readonly scriptMs: number;
}

async function frameIn(folder: string): Promise<Timed> {
  const { stdout } = await promisify(execFile)("npm", ["run", "-s", "bench", "--", "frame", "--json"], { cwd: folder });
  return JSON.parse(stdout);
}

/** Runs a benchmark while the checkout in `folder` runs its own `frame`, so that a busy machine slows both alike. */
export async function benchAgainst(folder: string, run: () => Promise<Timed>) {
  const [own, other] = await Promise.all([run(), frameIn(folder)]);
  return { ...own, otherScriptMs: other.scriptMs, ratio: rounded(own.scriptMs / other.scriptMs) };
}
