import type { Feature } from "../../engine/script/feature.ts";
import { assembleLayout, singlePartAssembly } from "../../features/levels/generation/level-assembly.ts";
import { defineGenerator } from "../../features/levels/generator.ts";
import { rooms } from "../../features/levels/prefabs.ts";
import { draftShip } from "./draft-ship.ts";
import { twoDecks } from "./lower-deck.ts";
import { shipKeys } from "./settings.ts";

const shipGenerator = defineGenerator("ship", {
  about: "Many rooms inside a hull.",
  keys: shipKeys,
  generate(design, context) {
    const { content, requests, random } = context;
    const prefabs = [...content.all(rooms).values()];
    const draftMain = () => draftShip(design, prefabs, requests, random);
    const { below, depth } = design;
    const decks = below ? twoDecks(draftMain, below, depth, prefabs, random) : singlePartAssembly(draftMain());
    return assembleLayout(decks, context);
  },
});

export const shipsFeature: Feature = { generators: [shipGenerator], spots: { guard: "A guard is posted here." } };
