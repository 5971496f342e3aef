import type Phaser from "phaser";
import { look } from "../../../features/looks/look.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { Finish } from "../gl/material.ts";
import { Model } from "./model.ts";

/** What a body wears, drawn as if it were parts of the body's own look. */
export class Outfit {
  private readonly surface: Phaser.GameObjects.World3D;
  private readonly wearer: Model;
  private readonly models = new Map<Agent, Model>();

  constructor(surface: Phaser.GameObjects.World3D, wearer: Model) {
    this.surface = surface;
    this.wearer = wearer;
  }

  /** Says whether there is anything to redraw. */
  reconsider(): boolean {
    const { models, wearer } = this;
    let changed = false;
    const worn = wearer.agent.carried.filter((held) => held.get(look)?.settings.worn);
    for (const [agent, model] of models) {
      if (worn.includes(agent) && model.current) continue;
      model.destroy();
      models.delete(agent);
    }
    for (const agent of worn.filter((held) => !models.has(held))) {
      const model = new Model(this.surface, agent, wearer.material, true);
      wearer.root.add(model.root);
      models.set(agent, model);
      changed = true;
    }
    for (const model of models.values()) changed = model.reconsider() || changed;
    return changed;
  }

  draw(finish: Finish, seconds: number): void {
    for (const model of this.models.values()) {
      model.setFinish(finish);
      model.animate(seconds);
    }
  }
}
