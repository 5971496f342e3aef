import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { levels } from "../../src/features/levels/level.ts";
import { contracts } from "../../src/heist/contracts/contract.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { StuckWatch } from "./stuck.ts";

const MIDDLE_RISK = 2;
const SEEDS = { middle: Number(process.env.SEEDS ?? 50), other: 10 };
/** A regular expression for what to run, as in `core_job, sneak, 1`. */
const ONLY = new RegExp(process.env.ONLY ?? "");
const TWENTY_MINUTES = 20 * 60 * TICKS_PER_SECOND;

function play(content: Content, contract: string, style: string, crew: number, seed: number) {
  const watch = new StuckWatch();
  const { outcome, faults, game } = simulate(content, {
    ...defaultJob(content),
    contract,
    seed,
    crew,
    style,
    ticks: TWENTY_MINUTES,
    afterTick: (running) => watch.afterTick(running),
  });
  const troubles = [...faults, ...[...watch.stuck].map((who) => `${who} is stuck`)];
  if (outcome === "unfinished") troubles.push("it does not end");
  return { outcome, troubles: troubles.map((line) => `seed ${seed}: ${line}`), seconds: game.tick / TICKS_PER_SECOND };
}

function soakStyle(content: Content, contract: string, style: string, crew: number): boolean {
  const { risk } = content.get(levels, content.get(contracts, contract).level);
  const isMiddle = risk === MIDDLE_RISK;
  const length = isMiddle ? SEEDS.middle : SEEDS.other;
  const runs = Array.from({ length }, (_, index) => play(content, contract, style, crew, index + 1));
  const ending = (outcome: string) => runs.filter((run) => run.outcome === outcome);
  const counts = ["extracted", "fled", "wiped"].map((outcome) => `${ending(outcome).length} ${outcome}`);
  const won = ending("extracted").map(({ seconds }) => seconds);
  const median = won.sort((a, b) => a - b)[won.length >> 1];
  const troubles = new Set(runs.flatMap((run) => run.troubles));
  console.log(
    `${contract}, ${style}, ${crew}: ${counts.join(", ")}${median ? `; median win ${Math.round(median)} s` : ""}`,
  );
  for (const trouble of troubles) console.log(`  ${trouble}`);
  const share = won.length / runs.length;
  const balanced = style === "rush" ? share < 0.25 : share >= 0.4 && share <= 0.9;
  // The riskiest jobs are for the gear and perks of a campaign, which has a soak of its own.
  return troubles.size === 0 && (isMiddle ? balanced : risk > MIDDLE_RISK || style === "rush" || share > 0);
}

/** One bot and two play every guarded contract in every style. At the middle risk, care must often win and rushing seldom. */
export function soakHeists(content: Content): boolean {
  // Derelicts and the Zone have a soak of their own.
  const guarded = [...content.all(contracts)]
    .map(([contract, { level }]) => ({ contract, level: content.get(levels, level) }))
    .filter(({ level }) => "guards" in level && level.guards);
  const results = guarded.flatMap(({ contract }) =>
    (["sneak", "fight", "rush"] as const).flatMap((style) =>
      [1, 2].map((crew) => !ONLY.test(`${contract}, ${style}, ${crew}`) || soakStyle(content, contract, style, crew)),
    ),
  );
  return results.every(Boolean);
}
