import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { LoadedPacks, servedEntries } from "../../src/client/app/loaded-packs.ts";
import type { PackSource } from "../../src/engine/packs/pack-source.ts";
import { health } from "../../src/features/health/index.ts";
import { DevRoutes } from "../../src/server/dev/dev-routes.ts";
import { listen } from "../../src/server/listen.ts";
import { PACKAGE_ROOT, readPacks } from "../../src/server/packs.ts";
import { DevSession } from "../../src/session/dev/dev-session.ts";
import { changesBetween } from "../../src/session/dev/pack-changes.ts";
import { advance } from "../../src/session/intent.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { defaultJob } from "../../src/session/simulate.ts";

const SAVES = 15;
/** On the largest ship. */
const CONTRACT = "base:relic_job";
/** Long enough for the watcher to have gone quiet, as it has between a person's saves. */
const BETWEEN_SAVES_MS = 300;

async function* messagesFrom(address: string): AsyncGenerator<(PackSource | null)[], void> {
  const [response] = await once(get(`${address}dev/packs`), "response");
  try {
    for await (const line of createInterface({ input: response }))
      if (line) yield JSON.parse(line.slice("data: ".length));
  } finally {
    response.destroy();
  }
}

/** From writing a mod's file to the crew having its new setting, by the watcher, the feed, the loader and a tick. */
async function timeSaves({ addsDefinition = false, besideBrokenMod = false }) {
  const folder = mkdtempSync(join(tmpdir(), "hulljack-"));
  const newMod = (id: string, text: string) => {
    const path = join(folder, id);
    mkdirSync(path);
    writeFileSync(join(path, "mod.yaml"), `id: ${id}`);
    writeFileSync(join(path, "a.yaml"), text);
    return path;
  };
  const textFor = (max: number) =>
    `patches: { agents: { crew: { components: { health: { max: ${max} } } } } }\n` +
    (addsDefinition ? `agents: { ${Array.from({ length: max }, (_, index) => `added_${index}: {}`).join(", ")} }` : "");
  const mod = newMod("bench", textFor(1));
  const mods = besideBrokenMod ? [mod, newMod("broken", "agents: { a: { extends: nobody } }")] : [mod];
  const desk = new DevRoutes(gameLoader(), readPacks(mods));
  const stop = await desk.watch([join(PACKAGE_ROOT, "content"), ...mods], () => {});
  const server = createServer((request, response) => desk.handleRequest(request, response));
  const messages = messagesFrom(await listen(server, "127.0.0.1", 0));
  const library = new LoadedPacks(gameLoader(), servedEntries((await messages.next()).value as PackSource[]));
  const workbench = new DevSession(library.loader, library.playable);
  const { content } = library.playable;
  const game = newGame(content, { ...defaultJob(content), contract: CONTRACT, seed: 1, crew: [""] });

  const times: number[] = [];
  for (let max = 2; times.length < SAVES; max++) {
    await sleep(BETWEEN_SAVES_MS);
    const saved = performance.now();
    writeFileSync(join(mod, "a.yaml"), textFor(max));
    const changed = (await messages.next()).value ?? [];
    library.updateServed(servedEntries(library.sources.map((source, index) => changed[index] ?? source)));
    advance(game, [{ seat: 1, reload: changesBetween(workbench.loaded.sources, library.playable.sources) }], workbench);
    times.push(performance.now() - saved);
    if (game.seats.get(1)?.agents[0]?.need(health).settings.max !== max) throw new Error("The reload changed nothing.");
  }
  const started = performance.now();
  gameLoader().load(library.playable.sources);
  const fullLoad = performance.now() - started;

  await Promise.all([stop(), messages.return()]);
  server.close();
  rmSync(folder, { recursive: true });
  const median = [...times].sort((a, b) => a - b)[SAVES >> 1] ?? 0;
  return {
    medianMilliseconds: Math.round(median),
    slowestMilliseconds: Math.round(Math.max(...times)),
    shareOfFullLoad: Number((median / fullLoad).toFixed(2)),
  };
}

export async function benchReload() {
  return {
    setting: await timeSaves({}),
    newDefinition: await timeSaves({ addsDefinition: true }),
    settingBesideBrokenMod: await timeSaves({ besideBrokenMod: true }),
  };
}
