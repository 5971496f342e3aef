// A bot's top-level decision. It chooses between fighting, using items, sneaking and pursuing objectives, according to
// the bot's style.
import { distance } from "../../engine/core/point.ts";
import { copyPositionOf } from "../../engine/space/position.ts";
import { REACH_METRES } from "../../features/interactions/index.ts";
import { goalsIn, job } from "../contracts/job.ts";
import { choreFor, isCrewBusy } from "./between-jobs.ts";
import { attack, avoidHazards, canShoot, useItem } from "./fighting.ts";
import { assist, follow, interactWith, loot, pursueGoals } from "./objectives.ts";
import type { Threat } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";
import { itemsFor } from "./purposes.ts";
import { dodgeOutOfSight, isWatched, reactToMenaces, stalk, watcherAhead } from "./sneaking.ts";

/** A bot must get this far to have made progress, so stepping to and fro at the edge of a vision cone does not count. */
const PROGRESS_METRES = 4;

export function decide(context: BotContext): BotPlan {
  if (context.style.stance === "ignore") return { ...(assist(context) ?? objectivePlan(context)), gait: "sprint" };
  return reactToMenaces(context, choosePlan(context));
}

function choosePlan(context: BotContext): BotPlan {
  const { world, self, at, leader, style, perception, progress } = context;
  if (leader !== self && style.hurries(self, leader))
    return useItem(context, undefined, true) ?? assist(context) ?? { goTo: copyPositionOf(leader), gait: "sprint" };
  const threats = perception.threats.sort((a, b) => a.metres - b.metres);
  const holdsFire =
    threats.length > 0 &&
    style.holds_fire(self, leader) &&
    goalsIn(world).some(({ peaceful, failed }) => peaceful && !failed);
  const provoking = holdsFire ? [] : threats.filter((threat) => isProvokedBy(context, threat));
  // A follower also advances on a fight that it has no line of fire on, so that the leader does not fight alone.
  const target =
    provoking.find((threat) => canShoot(context, threat)) ??
    provoking.find(({ agent, lastSeen }) => leader !== self && lastSeen === world.tick && style.charges(self, agent));
  const urgent = useItem(context, target, false) ?? (target && attack(context, target));
  if (urgent) return { ...urgent, ...avoidHazards(context) };
  const wanted = assist(context) ?? objectivePlan(context);
  // A leader that is going somewhere walks straight through a hazard, since that may be the only route. A follower
  // does not take that risk just to keep up.
  const errand = wanted.goTo && leader === self ? wanted : { ...wanted, ...avoidHazards(context) };
  if (!errand.goTo || !progress.at || distance(at, progress.at) > PROGRESS_METRES) {
    progress.at = at;
    progress.tick = world.tick;
  }
  const attacks = style.stance === "attack";
  const careful = attacks && itemsFor(self, "attack").length > 0 ? undefined : stealthPlan(context, errand, threats);
  const isAudible = threats.some(
    (threat) => threat.metres < style.earshot && threat.suspicion < style.alarming_suspicion,
  );
  return careful ?? (isAudible && !attacks ? { ...errand, gait: "sneak" } : errand);
}

function isProvokedBy(context: BotContext, threat: Threat): boolean {
  const { at, style } = context;
  if (style.stance === "attack") return threat.metres <= Math.max(threat.range, style.earshot);
  return threat.suspicion === 1 || (threat.suspicion >= style.alarming_suspicion && isWatched(context, threat, at));
}

function objectivePlan(context: BotContext): BotPlan {
  const { self, leader, style } = context;
  const betweenJobs = !self.world.root.has(job);
  const chore = betweenJobs && style.makes_choices && choreFor(self, style.min_appeal);
  if (chore) return interactWith(chore);
  if (leader !== self) return follow(context);
  if (betweenJobs && (!style.picks_jobs || isCrewBusy(self, style.min_appeal))) return {};
  return loot(context) ?? pursueGoals(context);
}

/** Keeps out of vision cones, stalks enemies who turn their backs, and eventually shoots one who will not move. */
function stealthPlan(context: BotContext, errand: BotPlan, threats: readonly Threat[]): BotPlan | undefined {
  const { self, at, style, progress } = context;
  const leads = context.leader === self;
  const impatient = self.world.tick - progress.tick > style.patience;
  const watching = threats.find((threat) => isWatched(context, threat, at));
  const watcher = watching ?? (errand.goTo && watcherAhead(context, errand.goTo));
  if (watcher && impatient) return leads ? attack(context, watcher) : undefined;
  if (watching) return dodgeOutOfSight(context);
  if (impatient) return undefined;
  // Only a leader goes out of its way to stalk an enemy.
  return stalk(context, leads ? style.stalk_within : REACH_METRES) ?? (watcher && { aim: watcher.at });
}
