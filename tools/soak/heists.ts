import { TICKS_PER_SECOND } from "../../src/core/time.ts";
import { contracts } from "../../src/features/contracts/contract.ts";
import type { Content } from "../../src/runtime/content.ts";
import type { Style } from "../../src/session/bots/tactics.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const TWENTY_MINUTES = 20 * 60 * TICKS_PER_SECOND;

function soakStyle(content: Content, contract: string, style: Style): boolean {
  const runs = SEEDS.map((seed) => {
    const { outcome, faults, game } = simulate(content, {
      ...defaultJob(content),
      contract,
      seed,
      crew: 2,
      style,
      ticks: TWENTY_MINUTES,
    });
    return { seed, outcome, faults, seconds: game.tick / TICKS_PER_SECOND };
  });
  const ending = (outcome: string) => runs.filter((run) => run.outcome === outcome);
  const counts = ["extracted", "fled", "wiped", "unfinished"].map((outcome) => `${ending(outcome).length} ${outcome}`);
  const won = ending("extracted").map(({ seconds }) => seconds);
  const median = won.sort((a, b) => a - b)[won.length >> 1];
  const faults = runs.flatMap((run) => run.faults);
  console.log(
    `${contract}, ${style}: ${counts.join(", ")}; ${faults.length} faults${median ? `; median win ${Math.round(median)} s` : ""}`,
  );
  for (const fault of new Set(faults)) console.log(`  ${fault}`);
  for (const { seed } of ending("unfinished")) console.log(`  seed ${seed} is stuck`);
  const balanced = style === "rush" ? won.length < SEEDS.length / 2 : won.length >= SEEDS.length / 2;
  return balanced && faults.length === 0 && ending("unfinished").length === 0;
}

/** Two bots play every contract in every style. Care must mostly win, and rushing mostly fail. */
export function soakHeists(content: Content): boolean {
  const results = [...content.all(contracts).keys()].flatMap((contract) =>
    (["sneak", "fight", "rush"] as const).map((style) => soakStyle(content, contract, style)),
  );
  return results.every(Boolean);
}
