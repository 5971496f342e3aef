// Bots play whole campaigns, once as they like and once with nothing in the shop or the surgery that appeals to them.
import { secondsToTicks } from "../../src/engine/core/time.ts";
import { type Content, components } from "../../src/engine/runtime/content.ts";
import { modes } from "../../src/features/modes/mode.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { simulate } from "../../src/session/simulate.ts";

const MODE = "base:campaign";
const SEEDS = Number(process.env.SEEDS ?? 20);
const CREW = Number(process.env.CREW ?? 1);

const THRIFT = {
  root: "thrift",
  files: [
    { path: "mod.yaml", text: "id: thrift" },
    { path: "thrift.yaml", text: "patches: { functions: { spare_credits: { gives: 0 - 1 } } }" },
  ],
};

function play(name: string, content: Content): { won: number; solvent: number; sound: boolean } {
  const runs = Array.from({ length: SEEDS }, (_, index) => {
    const ticks = secondsToTicks(content.get(modes, MODE).lasts);
    const { game, outcome, faults } = simulate(content, {
      mode: MODE,
      seed: index + 1,
      crew: CREW,
      style: "sneak",
      ticks,
    });
    const { day, paid } = game.campaign.need(content.get(components, "base:debt")).state;
    for (const fault of new Set(faults)) console.log(`  seed ${index + 1}: ${fault}`);
    return { outcome, day, paid: Number(paid), sound: faults.length === 0 && outcome !== "unfinished" };
  });
  const won = runs.filter(({ outcome }) => outcome === "won").length;
  const solvent = runs.filter(({ paid }) => paid > 0).length;
  console.log(`${name}: ${won} of ${SEEDS} won, and ${solvent} met the first quota.`);
  console.log(`  Last days: ${runs.map(({ outcome, day }) => `${day} ${outcome}`).join(", ")}`);
  return { won, solvent, sound: runs.every(({ sound }) => sound) };
}

export function soakCampaigns(content: Content): boolean {
  const spenders = play("Spending", content);
  const misers = play("Buying nothing", gameLoader().load([...readPacks([]), THRIFT]).content as Content);
  const share = spenders.won / SEEDS;
  const balanced = spenders.solvent >= 0.9 * SEEDS && share >= 0.2 && share <= 0.8 && misers.won < spenders.won;
  return balanced && spenders.sound && misers.sound;
}
