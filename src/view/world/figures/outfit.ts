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

  reconsider(): void {
    const { models, wearer } = this;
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
    }
    for (const model of models.values()) model.reconsider();
  }

  draw(finish: Finish, seconds: number): void {
    for (const model of this.models.values()) {
      model.setFinish(finish);
      model.animate(seconds);
    }
  }
}
