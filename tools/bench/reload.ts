import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Library, servedVolumes } from "../../src/client/library.ts";
import { health } from "../../src/features/health/index.ts";
import type { PackSource } from "../../src/packs/source.ts";
import { Desk } from "../../src/server/dev/desk.ts";
import { listen } from "../../src/server/listen.ts";
import { HOME, readPacks } from "../../src/server/packs.ts";
import { advance } from "../../src/session/intent.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { defaultJob } from "../../src/session/simulate.ts";
import { newGame } from "../../src/session/start.ts";
import { changesBetween } from "../../src/session/workbench/changes.ts";
import { Workbench } from "../../src/session/workbench/workbench.ts";

const SAVES = 15;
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
export async function benchReload() {
  const mod = mkdtempSync(join(tmpdir(), "hulljack-"));
  const saveMod = (max: number) =>
    writeFileSync(join(mod, "a.yaml"), `patches: { agents: { crew: { components: { health: { max: ${max} } } } } }`);
  writeFileSync(join(mod, "mod.yaml"), "id: bench");
  saveMod(1);
  const desk = new Desk(gameLoader(), readPacks([mod]));
  const stop = await desk.watch([join(HOME, "content"), mod], () => {});
  const server = createServer((request, response) => desk.answer(request, response));
  const messages = messagesFrom(await listen(server, "127.0.0.1", 0));
  const library = new Library(servedVolumes((await messages.next()).value as PackSource[]));
  const workbench = new Workbench(library.loader, library.playable);
  const game = newGame(library.playable.content, { ...defaultJob(library.playable.content), seed: 1, crew: [""] });

  const times: number[] = [];
  for (let max = 2; times.length < SAVES; max++) {
    await sleep(BETWEEN_SAVES_MS);
    const saved = performance.now();
    saveMod(max);
    const changed = (await messages.next()).value ?? [];
    library.follow(servedVolumes(library.sources.map((source, index) => changed[index] ?? source)));
    advance(game, [{ seat: 1, reload: changesBetween(workbench.loaded.sources, library.sources) }], workbench);
    times.push(performance.now() - saved);
    if (game.seats.get(1)?.agents[0]?.need(health).settings.max !== max) throw new Error("The reload changed nothing.");
  }
  const started = performance.now();
  gameLoader().load(library.sources);
  const fullLoad = performance.now() - started;

  await Promise.all([stop(), messages.return()]);
  server.close();
  rmSync(mod, { recursive: true });
  const median = [...times].sort((a, b) => a - b)[SAVES >> 1] ?? 0;
  return {
    medianMilliseconds: Math.round(median),
    slowestMilliseconds: Math.round(Math.max(...times)),
    shareOfFullLoad: Number((median / fullLoad).toFixed(2)),
  };
}
