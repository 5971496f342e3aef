import { distance, type TieredPoint } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import { REACH_METRES } from "../../features/interactions/index.ts";
import { job } from "../contracts/job.ts";
import { doChores, FOLLOWER_MIN_APPEAL, isCrewBusy } from "./between-jobs.ts";
import { attack, avoidHazards, canShoot, defendSelf, healSelf, isArmed } from "./fighting.ts";
import { reactToMenaces } from "./menaces.ts";
import { follow, isHoldingFire, Looter, pursueGoals, rejoin, revive } from "./objectives.ts";
import type { Threat } from "./perception.ts";
import type { BotContext, BotPlan } from "./plan.ts";
import { dodgeOutOfSight, EARSHOT_METRES, isWatched, stalk, watcherAhead } from "./sneaking.ts";

/**
 * `follow` is the style of a person's crewmate, which keeps close, stays quiet and leaves the choices to the person.
 */
const STYLES = ["sneak", "fight", "rush", "follow"] as const;
export type BotStyle = (typeof STYLES)[number];

/** An enemy with this much suspicion is about to shoot. */
const ALARMING_SUSPICION = 0.6;
/** Only a leader goes out of its way for a takedown. */
const STALKING_METRES = 7;
const CHARGING_METRES = 12;
const PROGRESS_METRES = 4;
const PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

/**
 * The decision-maker of a bot. It chooses between fighting, healing, sneaking and pursuing objectives, according to the
 * bot's style.
 */
export class Tactics {
  private readonly style: BotStyle;
  private readonly isSubstitute: boolean;
  private readonly looter = new Looter();
  /** Where and when the bot last made progress. Stepping to and fro at the edge of a vision cone does not count. */
  private progress: { readonly at: TieredPoint; readonly tick: number } | undefined;

  constructor(style: BotStyle, isSubstitute: boolean) {
    this.isSubstitute = isSubstitute;
    this.style = style;
  }

  decide(context: BotContext): BotPlan {
    if (this.style === "rush") return { ...(revive(context) ?? this.objectivePlan(context)), gait: "sprint" };
    return reactToMenaces(context, this.choosePlan(context));
  }

  private choosePlan(context: BotContext): BotPlan {
    const { self, at, perception } = context;
    const summons = this.style === "follow" && rejoin(context);
    if (summons) return healSelf(context, 0.25) ?? revive(context) ?? summons;
    const threats = perception.threats.sort((a, b) => distance(at, a.at) - distance(at, b.at));
    const holdsFire = this.style === "follow" && threats.length > 0 && isHoldingFire(context);
    const provoking = holdsFire ? [] : threats.filter((threat) => this.provokedBy(context, threat));
    const target = provoking.find((threat) => canShoot(context, threat)) ?? this.worthCharging(context, provoking);
    const defence = target?.suspicion === 1 ? defendSelf(context) : undefined;
    const urgent = healSelf(context, target ? 0.25 : 0.5) ?? defence ?? (target && attack(context, target));
    if (urgent) return { ...urgent, ...avoidHazards(context) };
    const wanted = revive(context) ?? this.objectivePlan(context);
    // A leader that is going somewhere walks straight through a hazard, since that may be the only route. A follower
    // does not take that risk just to keep up.
    const errand = wanted.goTo && context.leader === self ? wanted : { ...wanted, ...avoidHazards(context) };
    if (!errand.goTo || !this.progress || distance(at, this.progress.at) > PROGRESS_METRES)
      this.progress = { at, tick: self.world.tick };
    const careful = this.style === "fight" && isArmed(self) ? undefined : this.stealthPlan(context, errand, threats);
    if (careful) return careful;
    const near = threats.some(
      (threat) => distance(at, threat.at) < EARSHOT_METRES && threat.suspicion < ALARMING_SUSPICION,
    );
    return near && this.style !== "fight" ? { ...errand, gait: "sneak" } : errand;
  }

  private provokedBy(context: BotContext, threat: Threat): boolean {
    if (this.style === "fight") return distance(context.at, threat.at) <= Math.max(threat.range, EARSHOT_METRES);
    return threat.suspicion === 1 || (threat.suspicion >= ALARMING_SUSPICION && isWatched(context, threat, context.at));
  }

  /**
   * A follower advances on a nearby fight that it has no line of fire on, so that the leader is not left to fight
   * alone.
   */
  private worthCharging({ self, at, leader }: BotContext, provoking: readonly Threat[]): Threat | undefined {
    if (leader === self) return undefined;
    return provoking.find(
      (threat) =>
        threat.lastSeen === self.world.tick && threat.suspicion === 1 && distance(at, threat.at) < CHARGING_METRES,
    );
  }

  private objectivePlan(context: BotContext): BotPlan {
    const { leader } = context;
    const calm = context.perception.threats.length === 0 && this.style !== "rush" && this.style !== "follow";
    const betweenJobs = !context.self.world.root.has(job);
    const leastAppeal = this.style === "follow" ? FOLLOWER_MIN_APPEAL : 1;
    const chore = betweenJobs && !this.isSubstitute ? doChores(context, leastAppeal) : undefined;
    if (chore) return chore;
    if (leader !== context.self) return follow(context, leader);
    // Choosing the next job is left to a person, even while that person is down or away.
    if (betweenJobs && (this.style === "follow" || isCrewBusy(context, leastAppeal))) return {};
    return (calm ? this.looter.plan(context) : undefined) ?? pursueGoals(context, this.style !== "rush");
  }

  /**
   * Keeps out of vision cones, takes down enemies who turn their backs, and eventually shoots one who will not move.
   */
  private stealthPlan(context: BotContext, errand: BotPlan, threats: readonly Threat[]): BotPlan | undefined {
    const { self, at } = context;
    const leads = context.leader === self;
    const impatient = self.world.tick - (this.progress?.tick ?? 0) > PATIENCE_TICKS;
    const watching = threats.find((threat) => isWatched(context, threat, at));
    const watcher = watching ?? (errand.goTo && watcherAhead(context, errand.goTo));
    if (watcher && impatient) return leads ? attack(context, watcher) : undefined;
    if (watching) return dodgeOutOfSight(context);
    return (
      (impatient ? undefined : stalk(context, leads ? STALKING_METRES : REACH_METRES)) ??
      (watcher && { aim: watcher.at })
    );
  }
}
