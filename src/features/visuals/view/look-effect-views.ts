import type { Agent } from "../../../engine/runtime/agent.ts";
import { outermostHolder } from "../../../engine/runtime/carrying.ts";
import { obstacle } from "../../../engine/space/obstacle.ts";
import type { LookEffect } from "../../looks/look-effect.ts";
import { effectsShownBy, withShownItems } from "../../looks/shown-effects.ts";
import type { Place, Visuals } from "../visuals.ts";
import { type EffectScene, isOnShownFloor } from "./anchor.ts";
import { type EffectPainters, isPlaced, RunningEffect } from "./running-effect.ts";

const MAX_LOOK_EFFECTS = 256;

interface Entry {
  readonly running: RunningEffect;
  /** The last round of `sync` in which the effect's condition held. */
  round: number;
}

/** The continuous effects of the looks of the agents that the crew can see. */
export class LookEffectViews {
  private readonly entries = new Map<Agent, Map<LookEffect, Entry>>();
  private count = 0;
  private round = 0;

  constructor(
    private readonly scene: EffectScene,
    private readonly painters: EffectPainters,
  ) {}

  /** Evaluates the looks' expressions, and starts and stops their effects. */
  sync(): void {
    const { scene } = this;
    const { agents, poses } = scene;
    const { shown } = agents;
    this.round++;
    const isHidden = (place: Place | null | undefined) =>
      place?.agent !== undefined &&
      !shown.includes(outermostHolder(place.agent)) &&
      !(isOnShownFloor(scene, place) && scene.canSee(place.at));
    // A beam or a jet of particles would point at an agent that the crew cannot see.
    const keep = (agent: Agent, effect: LookEffect, visuals: Visuals) => {
      const { origin, towards } = visuals;
      if (effect.from && origin && (isHidden(origin) || !isOnShownFloor(scene, origin))) return;
      if (!isHidden(towards)) this.keep(agent, effect, visuals);
    };
    const visit = (agent: Agent) => effectsShownBy(agent, poses.shownFloor.viewer, keep);
    for (const agent of shown) withShownItems(agent, visit);
    for (const [agent, entries] of this.entries) {
      for (const [effect, { running, round }] of entries) {
        if (round === this.round) continue;
        running.destroy();
        entries.delete(effect);
        this.count--;
      }
      if (entries.size === 0) this.entries.delete(agent);
    }
  }

  draw(seconds: number): void {
    for (const entries of this.entries.values()) for (const { running } of entries.values()) running.draw(seconds);
  }

  destroy(): void {
    for (const entries of this.entries.values()) for (const { running } of entries.values()) running.destroy();
  }

  private keep(agent: Agent, effect: LookEffect, visuals: Visuals): void {
    if (!isPlaced(visuals)) return;
    const entries = this.entries.get(agent) ?? new Map<LookEffect, Entry>();
    const entry = entries.get(effect);
    if (entry) {
      entry.running.visuals = visuals;
      entry.round = this.round;
    } else if (this.count < MAX_LOOK_EFFECTS) {
      // The floor under a cloud is unseen, so the fog would hide all of the cloud's own effects.
      const isFogged = !agent.get(obstacle)?.settings.hazy;
      const running = new RunningEffect(visuals, this.scene, this.painters, {
        isContinuous: true,
        isFogged,
        facing: 0,
      });
      this.entries.set(agent, entries.set(effect, { running, round: this.round }));
      this.count++;
    }
  }
}
