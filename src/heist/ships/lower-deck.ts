// Drafts a second deck or a bunker, which is a level of the generator `ship` that lies beneath part of another level.
import { onTier, type Point } from "../../engine/core/point.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import type { LevelAssembly, LevelPart } from "../../features/levels/generation/level-assembly.ts";
import type { LevelDraft } from "../../features/levels/generation/level-draft.ts";
import { cutStairs, noPlaceForStairs } from "../../features/levels/generation/stairwell.ts";
import type { GeneratorContext } from "../../features/levels/generator.ts";
import { draftShip } from "./draft-ship.ts";
import type { LowerDeck, ShipDesign } from "./settings.ts";

/** `above` upper decks are tried, with `below` lower decks under each of them. */
const TRIES = { below: 8, above: 12 };

/**
 * `place` returns where the north-west cell of a lower draft goes. The result is undefined if no flight of stairs fits.
 */
export function draftBelow(
  upper: LevelPart,
  { level, stairs, flights }: LowerDeck,
  context: GeneratorContext,
  place: (lower: LevelDraft) => Point,
): LevelPart | undefined {
  for (let tried = 0; tried < TRIES.below; tried++) {
    const draft = draftShip(level, { ...context, requests: new Map() });
    const lower = { draft, at: onTier(place(draft), upper.at.tier - 1) };
    let cut = 0;
    while (cut < flights && cutStairs(lower, upper, stairs, context.random)) cut++;
    if (cut > 0) return lower;
  }
  return undefined;
}

function onKeel(draft: LevelDraft, height: number): Point {
  return { x: 0, y: (height - draft.height) >> 1 };
}

/** The two decks share a keel and a stern. */
export function twoDecks(design: ShipDesign, below: LowerDeck, context: GeneratorContext): LevelAssembly {
  for (let tried = 0; tried < TRIES.above; tried++) {
    const main = draftShip(design, context);
    const upper = { draft: main, at: { x: 0, y: 0, tier: 0 } };
    const lower = draftBelow(upper, below, context, (draft) => onKeel(draft, main.height));
    if (lower) return stacked(main, lower.draft, design.depth);
  }
  throw new ScriptError(noPlaceForStairs("its two decks"));
}

function stacked(main: LevelDraft, draft: LevelDraft, depth: number): LevelAssembly {
  const [width, height] = [Math.max(main.width, draft.width), Math.max(main.height, draft.height)];
  const entrance = { draft: main, at: onTier(onKeel(main, height), 0) };
  const floors = [
    { tier: -1, rise: -depth, fill: draft.kit.tiles.space },
    { tier: 0, rise: 0, fill: main.kit.tiles.space },
  ];
  return {
    width,
    height,
    entrance,
    parts: [entrance, { draft, at: onTier(onKeel(draft, height), -1) }],
    floors,
    relief: [],
  };
}
