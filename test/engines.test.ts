import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { readPacks } from "../src/server/packs.ts";
import type { ReplayResult } from "../src/session/replay/replay.ts";
import { defaultJob, simulate } from "../src/session/simulate.ts";
import { baseContent } from "../tools/base-content.ts";
import { ENGINES } from "../tools/setup/engines.js";

const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
const script = join(folder, "replay.js");
let inNode: ReplayResult;

/** A script that defines `hulljack`, with the entry's exports. */
async function bundle(): Promise<string> {
  const entry = fileURLToPath(new URL("../tools/engines/entry.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    // Immer reads this, and Vite leaves it alone in a library.
    define: { "process.env.NODE_ENV": JSON.stringify("production") },
    build: { write: false, lib: { entry, name: "hulljack", formats: ["iife"] } },
  });
  return output[0].code;
}

beforeAll(async () => {
  const content = baseContent();
  const heist = { ...defaultJob(content), seed: 2, crew: 4, style: "fight", ticks: 2400, record: true } as const;
  const { game, recorder } = simulate(content, heist);
  expect(game.tick).toBeGreaterThan(400);
  inNode = { ok: true, ticks: game.tick, hash: hashGame(game) };
  const given = JSON.stringify([readPacks([]), JSON.stringify(recorder?.recording())]);
  writeFileSync(script, `${await bundle()}\nprint(JSON.stringify(hulljack.replayOn(...${given})));`);
});
afterAll(() => rmSync(folder, { recursive: true }));

test.for(ENGINES)(
  "a recording that bots made in Node replays to the same hashes in $name",
  async ({ shell }, { signal }) => {
    const { stdout } = await promisify(execFile)(shell, [script], { signal });
    expect(JSON.parse(stdout)).toEqual(inNode);
  },
);
