// Plays the person's seat in the `brawl` mod.
import type { Page } from "playwright-core";
import type { Point } from "../../src/core/point.ts";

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
  const flying = new Set<object>();
  for (let frame = 0; frame <= frames; frame++) {
    const spots = { crew: [] as Point[], enemies: [] as Point[] };
    for (const agent of game.world.agents) {
      const states = new Map([...agent.components.values()].map(({ type, state }) => [type.id, state]));
      if (states.has("base:flying") && !flying.has(agent)) fought.shots += Number(frame > 0);
      if (states.has("base:flying")) flying.add(agent);
      const side = states.has("base:pilot") ? spots.crew : states.has("base:duty") && spots.enemies;
      if (!side || states.get("base:health")?.dead) continue;
      const spot = pageOf({ x: Number(states.get("base:position")?.x), y: Number(states.get("base:position")?.y) });
      if (spot.x > 0 && spot.x < innerWidth && spot.y > 0 && spot.y < innerHeight) side.push(spot);
    }
    if (frame === frames) break;
    const offsets = spots.enemies.map(({ x, y }) => Math.hypot(x - innerWidth / 2, y - innerHeight / 2));
    const { x = 0, y = 0 } = spots.enemies[offsets.indexOf(Math.min(...offsets))] ?? {};
    const type = { 0: "mousedown", 5: "mouseup" }[frame % 10] ?? "mousemove";
    stage.dispatchEvent(new MouseEvent(type, { clientX: x, clientY: y, bubbles: true }));
    fought.crew.push(spots.crew.length);
    fought.enemies.push(spots.enemies.length);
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
