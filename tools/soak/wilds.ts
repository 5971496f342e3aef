import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import { agents, type Content } from "../../src/engine/runtime/content.ts";
import type { Game } from "../../src/engine/runtime/game.ts";
import { Perception } from "../../src/heist/bots/perception.ts";
import { botStyles } from "../../src/heist/bots/styles.ts";
import { defaultJob, simulate } from "../../src/session/simulate.ts";
import { StuckWatch } from "./stuck.ts";

const SEEDS = Number(process.env.SEEDS ?? 30);
const PLACES = ["base:derelict_job", "base:zone_job"];
/** A regular expression for which of those to run. */
const ONLY = new RegExp(process.env.ONLY ?? "");
const TWENTY_MINUTES = 20 * 60 * TICKS_PER_SECOND;

/** `met` are the kinds of creature that the crew has had in sight. */
export function raid(content: Content, contract: string, crew: number, seed: number) {
  const [watch, perception, met] = [new StuckWatch(), new Perception(), new Set<string>()];
  const afterTick = (game: Game) => {
    watch.afterTick(game);
    const [first] = game.seats.get(1)?.agents ?? [];
    if (first && game.tick % 10 === 0) perception.update(first, content.get(botStyles, "base:sneak"));
    for (const { agent } of perception.menaces) met.add(agent.definition.id);
  };
  const job = { ...defaultJob(content), contract, ticks: TWENTY_MINUTES };
  const { outcome, faults, game } = simulate(content, { ...job, seed, crew, style: "sneak", afterTick });
  const troubles = [...faults, ...[...watch.stuck].map((who) => `${who} is stuck`)];
  if (outcome === "unfinished") troubles.push("it does not end");
  return { outcome, met, troubles: troubles.map((line) => `seed ${seed}: ${line}`), ticks: game.tick };
}

/** Gives whether it held, and the creatures that were met. */
function soakCrew(content: Content, contract: string, crew: number) {
  const runs = Array.from({ length: SEEDS }, (_, index) => raid(content, contract, crew, index + 1));
  const won = runs.filter(({ outcome }) => outcome === "extracted").map(({ ticks }) => ticks / TICKS_PER_SECOND);
  const meetings = [...content.all(agents).values()]
    .filter(({ id, lineage }) => lineage.has("base:beast") && id !== "base:beast" && !id.includes("/"))
    .map(({ id }) => ({ id, times: runs.filter(({ met }) => met.has(id)).length }));
  const median = Math.round(won.sort((a, b) => a - b)[won.length >> 1] ?? 0);
  console.log(
    `${contract}, a crew of ${crew}: ${won.length} of ${SEEDS} get out with the scrap; median win ${median} s`,
  );
  console.log(`  met: ${meetings.map(({ id, times }) => `${id} ${times}`).join(", ")}`);
  const troubles = runs.flatMap((run) => run.troubles);
  for (const trouble of troubles) console.log(`  ${trouble}`);
  const share = won.length / SEEDS;
  return { held: troubles.length === 0 && share >= 0.4 && share <= 0.9, meetings };
}

/** Careful bots must often get out of a derelict and of the Zone, but not always, and meet every creature. */
export function soakWilds(content: Content): boolean {
  const places = PLACES.filter((contract) => ONLY.test(contract));
  const results = places.flatMap((contract) => [1, 2].map((crew) => soakCrew(content, contract, crew)));
  const meetings = results.flatMap((result) => result.meetings);
  const isMet = (id: string) => meetings.some((meeting) => meeting.id === id && meeting.times > 0);
  return results.every(({ held }) => held) && (places.length < PLACES.length || meetings.every(({ id }) => isMet(id)));
}
