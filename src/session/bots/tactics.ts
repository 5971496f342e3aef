import { distance, type Spot } from "../../core/point.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";
import { job } from "../../features/contracts/job.ts";
import { REACH_METRES } from "../../features/interactions/index.ts";
import { heedMenaces } from "./caution.ts";
import { doChores, isCrewBusy, OWN_BUSINESS } from "./chores.ts";
import { follow, isHoldingFire, Looter, pursueGoals, rejoin, revive } from "./errands.ts";
import { attack, canShoot, isArmed, patchUp, recoil, takeGuard } from "./fighting.ts";
import type { Threat } from "./outlook.ts";
import type { Mind, Plan } from "./plan.ts";
import { duck, EARSHOT_METRES, isWatched, stalk, watcherAhead } from "./sneaking.ts";

/**
 * `follow` is the style of a person's crewmate, which keeps close, stays quiet and leaves the choices to the person.
 */
const STYLES = ["sneak", "fight", "rush", "follow"] as const;
export type Style = (typeof STYLES)[number];

/** An enemy with this much suspicion is about to shoot. */
const ALARMING = 0.6;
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
  private readonly style: Style;
  private readonly minding: boolean;
  private readonly looter = new Looter();
  /** Where and when the bot last made progress. Stepping to and fro at the edge of a vision cone does not count. */
  private progress: { readonly at: Spot; readonly tick: number } | undefined;

  constructor(style: Style, minding: boolean) {
    this.minding = minding;
    this.style = style;
  }

  decide(mind: Mind): Plan {
    if (this.style === "rush") return { ...(revive(mind) ?? this.errand(mind)), gait: "sprint" };
    return heedMenaces(mind, this.weigh(mind));
  }

  private weigh(mind: Mind): Plan {
    const { self, at, outlook } = mind;
    const summons = this.style === "follow" && rejoin(mind);
    if (summons) return patchUp(mind, 0.25) ?? revive(mind) ?? summons;
    const threats = outlook.threats.sort((a, b) => distance(at, a.at) - distance(at, b.at));
    const holdsFire = this.style === "follow" && threats.length > 0 && isHoldingFire(mind);
    const provoking = holdsFire ? [] : threats.filter((threat) => this.provokedBy(mind, threat));
    const target = provoking.find((threat) => canShoot(mind, threat)) ?? this.worthCharging(mind, provoking);
    const defence = target?.suspicion === 1 ? takeGuard(mind) : undefined;
    const urgent = patchUp(mind, target ? 0.25 : 0.5) ?? defence ?? (target && attack(mind, target));
    if (urgent) return { ...urgent, ...recoil(mind) };
    const wanted = revive(mind) ?? this.errand(mind);
    // A leader that is going somewhere walks straight through a hazard, since that may be the only route. A follower
    // does not take that risk just to keep up.
    const errand = wanted.goTo && mind.leader === self ? wanted : { ...wanted, ...recoil(mind) };
    if (!errand.goTo || !this.progress || distance(at, this.progress.at) > PROGRESS_METRES)
      this.progress = { at, tick: self.world.tick };
    const careful = this.style === "fight" && isArmed(self) ? undefined : this.carefully(mind, errand, threats);
    if (careful) return careful;
    const near = threats.some((threat) => distance(at, threat.at) < EARSHOT_METRES && threat.suspicion < ALARMING);
    return near && this.style !== "fight" ? { ...errand, gait: "sneak" } : errand;
  }

  private provokedBy(mind: Mind, threat: Threat): boolean {
    if (this.style === "fight") return distance(mind.at, threat.at) <= Math.max(threat.range, EARSHOT_METRES);
    return threat.suspicion === 1 || (threat.suspicion >= ALARMING && isWatched(mind, threat, mind.at));
  }

  /**
   * A follower advances on a nearby fight that it has no line of fire on, so that the leader is not left to fight
   * alone.
   */
  private worthCharging({ self, at, leader }: Mind, provoking: readonly Threat[]): Threat | undefined {
    if (leader === self) return undefined;
    return provoking.find(
      (threat) =>
        threat.lastSeen === self.world.tick && threat.suspicion === 1 && distance(at, threat.at) < CHARGING_METRES,
    );
  }

  private errand(mind: Mind): Plan {
    const { leader } = mind;
    const calm = mind.outlook.threats.length === 0 && this.style !== "rush" && this.style !== "follow";
    const betweenJobs = !mind.self.world.root.has(job);
    const leastAppeal = this.style === "follow" ? OWN_BUSINESS : 1;
    const chore = betweenJobs && !this.minding ? doChores(mind, leastAppeal) : undefined;
    if (chore) return chore;
    if (leader !== mind.self) return follow(mind, leader);
    // Choosing the next job is left to a person, even while that person is down or away.
    if (betweenJobs && (this.style === "follow" || isCrewBusy(mind, leastAppeal))) return {};
    return (calm ? this.looter.plan(mind) : undefined) ?? pursueGoals(mind, this.style !== "rush");
  }

  /**
   * Keeps out of vision cones, takes down enemies who turn their backs, and eventually shoots one who will not move.
   */
  private carefully(mind: Mind, errand: Plan, threats: readonly Threat[]): Plan | undefined {
    const { self, at } = mind;
    const leads = mind.leader === self;
    const impatient = self.world.tick - (this.progress?.tick ?? 0) > PATIENCE_TICKS;
    const watching = threats.find((threat) => isWatched(mind, threat, at));
    const watcher = watching ?? (errand.goTo && watcherAhead(mind, errand.goTo));
    if (watcher && impatient) return leads ? attack(mind, watcher) : undefined;
    if (watching) return duck(mind);
    return (
      (impatient ? undefined : stalk(mind, leads ? STALKING_METRES : REACH_METRES)) ?? (watcher && { aim: watcher.at })
    );
  }
}
