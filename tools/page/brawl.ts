// Plays the person's seat in the `brawl` mod.
import type { Page } from "playwright-core";
import type { ComponentType } from "../../src/engine/runtime/component.ts";

/** The player walks round a square, turning after so many frames. */
const KEYS = ["w", "d", "s", "a"];
const FRAMES_PER_SIDE = 30;

export interface Fought {
  ticks: number;
  shots: number;
  /** These three are for each frame. Only the living are counted. */
  readonly drawCalls: number[];
  readonly crew: number[];
  readonly enemies: number[];
}

/** Runs in the page. It aims at the nearest enemy, and pulls the trigger six times a second. */
async function fight(frames: number): Promise<Fought> {
  const { game, player, pageOf } = window.hulljack ?? {};
  const stage = document.getElementById("stage");
  if (!game || !player || !pageOf || !stage) throw new Error("No game is being played.");
  const fought: Fought = { ticks: -game.tick, shots: 0, drawCalls: [], crew: [], enemies: [] };
  // It runs between the frames that are timed, so it makes little garbage for them to collect.
  const types = game.content.all<ComponentType>({ name: "components" });
  const [position, health, pilot, duty, flying] = ["position", "health", "pilot", "duty", "flying"].map((name) =>
    types.get(`base:${name}`),
  );
  if (!position || !health || !pilot || !duty || !flying) throw new Error("The base game lacks a component.");
  const shots = new Set<object>();
  for (let frame = 0; frame <= frames; frame++) {
    for (const shot of game.world.having(flying)) {
      if (!shots.has(shot) && frame > 0) fought.shots++;
      shots.add(shot);
    }
    const [crew = [], enemies = []] = [pilot, duty].map((type) =>
      game.world
        .having(type)
        .filter((agent) => agent.has(position) && !agent.get(health)?.state.dead)
        .map((agent) => agent.need(position).state)
        .map(({ x, y }) => pageOf({ x: Number(x), y: Number(y) }))
        .filter(({ x, y }) => x > 0 && x < innerWidth && y > 0 && y < innerHeight),
    );
    if (frame === frames) break;
    const offsets = enemies.map(({ x, y }) => Math.hypot(x - innerWidth / 2, y - innerHeight / 2));
    const { x = 0, y = 0 } = enemies[offsets.indexOf(Math.min(...offsets))] ?? {};
    const type = { 0: "mousedown", 5: "mouseup" }[frame % 10] ?? "mousemove";
    stage.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: y, bubbles: true }));
    fought.crew.push(crew.length);
    fought.enemies.push(enemies.length);
    fought.drawCalls.push(await steppedScreen.frame());
  }
  fought.ticks += game.tick;
  return fought;
}

export async function brawl(page: Page, frames: number): Promise<Fought> {
  const whole: Fought = { ticks: 0, shots: 0, drawCalls: [], crew: [], enemies: [] };
  for (let side = 0; side < frames / FRAMES_PER_SIDE; side++) {
    const key = KEYS[side % KEYS.length] as string;
    await page.keyboard.down(key);
    const part = await page.evaluate(fight, FRAMES_PER_SIDE);
    await page.keyboard.up(key);
    whole.ticks += part.ticks;
    whole.shots += part.shots;
    for (const list of ["drawCalls", "crew", "enemies"] as const) whole[list].push(...part[list]);
  }
  return whole;
}
