import { secondsToTicks } from "../../src/engine/core/time.ts";
import type { Agent } from "../../src/engine/runtime/agent.ts";
import { type Content, components } from "../../src/engine/runtime/content.ts";
import { modes } from "../../src/features/modes/mode.ts";
import { readPacks } from "../../src/server/packs.ts";
import { gameLoader } from "../../src/session/loader.ts";
import { simulate } from "../../src/session/simulate.ts";
import { soundContent } from "../fuzz/packs.ts";
import { Colony, colonyContent } from "./colony.ts";
import { HeapWatch } from "./heap.ts";

const DAYS = Number(process.env.DAYS ?? 20);
const SEEDS = Number(process.env.SEEDS ?? 20);
const DAY_SECONDS = 600;
const FEWEST_ALIVE = 27;
const DAYS_TO_STARVE = 5;
const MAX_GROWTH_MEGABYTES = 1;

function isFaultless({ faults }: Colony): boolean {
  for (const fault of faults) console.log(`  ${fault}`);
  return faults.size === 0;
}

/** Thirty colonists and ten drones: straight, saved and opened on the way, and with no farm. */
export function soakStation(): boolean {
  const content = colonyContent();
  const heap = new HeapWatch();
  const straight = new Colony(content, 1);
  const days = Array.from({ length: DAYS }, (_, index) => {
    const day = straight.liveDay();
    heap.sample();
    console.log(
      `Day ${index + 1}: ${day.alive} live, the longest chore took ${day.longestWait.toFixed(0)} s.`,
      ...day.idle,
    );
    return day;
  });
  const thrives = days.every(
    ({ alive, idle, longestWait }) => alive >= FEWEST_ALIVE && idle.length === 0 && longestWait < DAY_SECONDS,
  );
  const isFlat = heap.isFlat(MAX_GROWTH_MEGABYTES);

  const saved = new Colony(content, 1, true);
  const agrees = days.every(({ hash }) => saved.liveDay().hash === hash);
  console.log(`With saving, the hashes ${agrees ? "are the same" : "DIFFER"}.`);

  const barren = new Colony(content, 1);
  barren.remove("station:farm");
  const left = Array.from({ length: DAYS_TO_STARVE }, () => barren.liveDay().alive);
  console.log(`With no farm, so many live on each day: ${left.join(", ")}.`);
  return [straight, saved, barren].every(isFaultless) && thrives && isFlat && agrees && left.at(-1) === 0;
}

const MODE = "base:campaign";
const NO_BUILDING = {
  root: "no_building",
  files: [
    { path: "mod.yaml", text: "id: no_building\ndepends: { station: '*' }" },
    { path: "thrift.yaml", text: "patches: { functions: { wish_for: { gives: 0 } } }" },
  ],
};

/** Takings are all that comes into the wallet. What a station cost is taken off them. */
function playCampaigns(name: string, content: Content) {
  const stateOf = (agent: Agent, id: string) =>
    agent.get(content.get(components, id))?.state as Record<string, number> | undefined;
  const total = { days: 0, takings: 0, fromStation: 0, invested: 0, won: 0, faults: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    let credits = 0;
    const { game, outcome, faults } = simulate(content, {
      mode: MODE,
      seed,
      crew: 1,
      style: "sneak",
      ticks: secondsToTicks(content.get(modes, MODE).lasts),
      afterTick({ campaign }) {
        const now = stateOf(campaign, "base:wallet")?.credits ?? 0;
        total.takings += Math.max(0, now - credits);
        credits = now;
      },
    });
    total.days += stateOf(game.campaign, "base:debt")?.day ?? 0;
    total.fromStation += stateOf(game.world.root, "station:station")?.takings ?? 0;
    for (const agent of game.world.agents) total.invested += stateOf(agent, "station:owned")?.paid ?? 0;
    total.won += Number(outcome === "won");
    total.faults += faults.length + Number(outcome === "unfinished");
    for (const fault of new Set(faults)) console.log(`  seed ${seed}: ${fault}`);
    if (outcome === "unfinished") console.log(`  seed ${seed}: stuck in ${game.world.name}`);
  }
  const daily = (total.takings - total.invested) / total.days;
  const each = (sum: number) => Math.round(sum / SEEDS);
  console.log(
    `${name}: ${total.won} of ${SEEDS} won, with ${daily.toFixed(0)} cr a day. A station cost ${each(total.invested)} cr and earned ${each(total.fromStation)}.`,
  );
  return { daily, sound: total.faults === 0 };
}

/** Bots play campaigns with the pack on: once building as they like, and once never. */
export function soakBuilders(): boolean {
  const load = (...more: (typeof NO_BUILDING)[]) =>
    soundContent(gameLoader().load([...readPacks(["station"]), ...more]));
  const [builders, others] = [playCampaigns("Building", load()), playCampaigns("Not building", load(NO_BUILDING))];
  return builders.sound && others.sound && builders.daily > others.daily;
}
