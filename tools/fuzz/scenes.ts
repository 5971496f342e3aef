// Real games in mid-play, for the fuzzers that damage what is kept or sent of one.
import type { LoadResult, PackLoader } from "../../src/engine/packs/pack-loader.ts";
import type { PackSource } from "../../src/engine/packs/pack-source.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { Bot } from "../../src/heist/bots/bot.ts";
import { readPacks } from "../../src/server/packs.ts";
import { DevSession } from "../../src/session/dev/dev-session.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { newGame } from "../../src/session/new-game.ts";
import { Recorder } from "../../src/session/replay/recording.ts";
import { packOf, soundContent } from "./packs.ts";

export const SKIRMISH = "scene:skirmish";

/** Small enough to restore hundreds of times a second, with guards who patrol, see the crew and shoot. */
const SCENE = `
rooms:
  hold:
    map: |
      ##############
      +@.*...#...g.#
      #..c.........#
      #......#.g.c.#
      #...g..#.....#
      ##############
    legend: { "@": { spot: start }, g: guard, c: crate }
levels:
  hold: { extends: dock, room: hold }
modes:
  skirmish: { name: Skirmish, level: hold, player: crew, saved: true, order: -9 }
`;

export function scenePacks(...mods: PackSource[]): { loader: PackLoader; loaded: LoadResult; content: Content } {
  const loader = gameLoader();
  const loaded = loader.load([...readPacks([]), packOf("scene", { "scene.yaml": SCENE }), ...mods]);
  return { loader, loaded, content: soundContent(loaded) };
}

/** Two bots play, and the recorder has it all. */
export function played(packs: ReturnType<typeof scenePacks>, mode: string, ticks: number, contract?: string): Recorder {
  const game = newGame(packs.content, { seed: 3, mode, contract, crew: ["Ann", "Bo"] });
  const recorder = new Recorder(game, new DevSession(packs.loader, packs.loaded));
  const bots = [new Bot(1, "fight"), new Bot(2, "sneak")];
  while (game.tick < ticks) recorder.advance(bots.flatMap((bot) => bot.intents(game)));
  return recorder;
}
