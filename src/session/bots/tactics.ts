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

/** `follow` is a person's crewmate: it keeps close, stays quiet and leaves the choices to them. */
const STYLES = ["sneak", "fight", "rush", "follow"] as const;
export type Style = (typeof STYLES)[number];

/** A cone this red is about to shoot. */
const ALARMING = 0.6;
/** Only a leader goes out of its way for a takedown. */
const STALKING_METRES = 7;
const CHARGING_METRES = 12;
const PROGRESS_METRES = 4;
const PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

export class Tactics {
  private readonly style: Style;
  private readonly minding: boolean;
  private readonly looter = new Looter();
  /** Where and when it last got anywhere. Stepping to and fro at the edge of a cone does not count. */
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
    // If the only way is through a hazard, it is best got over with. Keeping up with a leader is not worth that.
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

  /** One who follows steps up to a fight that it has no line on, rather than leave the leader to it. */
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
    // The next job is a person's to choose, even while they are down or away.
    if (betweenJobs && (this.style === "follow" || isCrewBusy(mind, leastAppeal))) return {};
    return (calm ? this.looter.plan(mind) : undefined) ?? pursueGoals(mind, this.style !== "rush");
  }

  /** Keeps out of cones, takes down whoever turns their back, and in the end shoots one who will not move. */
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
