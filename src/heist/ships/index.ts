import type { Feature } from "../../engine/script/feature.ts";
import { assembleLayout, singlePartAssembly } from "../../features/levels/generation/level-assembly.ts";
import { defineGenerator } from "../../features/levels/generator.ts";
import { draftShip } from "./draft-ship.ts";
import { twoDecks } from "./lower-deck.ts";
import { shipKeys } from "./settings.ts";

const shipGenerator = defineGenerator("ship", {
  about: "Many rooms inside a hull.",
  keys: shipKeys,
  generate(design, context) {
    const decks = design.below
      ? twoDecks(design, design.below, context)
      : singlePartAssembly(draftShip(design, context));
    return assembleLayout(decks, context);
  },
});

export const shipsFeature: Feature = { generators: [shipGenerator] };
