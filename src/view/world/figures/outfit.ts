import { look } from "../../../features/looks/look.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { BoxKinds } from "../gl/boxes.ts";
import type { Finish } from "../gl/material.ts";
import { Model } from "./model.ts";

/** The view of the items that a body wears, which are drawn as if they were parts of the body's own look. */
export class Outfit {
  private readonly boxes: BoxKinds;
  private readonly wearer: Model;
  private readonly models = new Map<Agent, Model>();

  constructor(boxes: BoxKinds, wearer: Model) {
    this.boxes = boxes;
    this.wearer = wearer;
  }

  /** Returns whether there is anything to redraw. */
  reconsider(): boolean {
    const { models, wearer } = this;
    let changed = false;
    const worn = wearer.agent.carried.filter((held) => held.get(look)?.settings.worn);
    for (const [agent, model] of models) {
      if (worn.includes(agent) && model.current) continue;
      model.removeBoxes();
      models.delete(agent);
    }
    for (const agent of worn.filter((held) => !models.has(held))) {
      models.set(agent, new Model(this.boxes, agent, wearer.material, true));
      changed = true;
    }
    for (const model of models.values()) changed = model.reconsider() || changed;
    return changed;
  }

  draw(finish: Finish, seconds: number): void {
    for (const model of this.models.values()) {
      model.setFinish(finish);
      model.animate(seconds);
      model.place(this.wearer.transform);
    }
  }

  destroy(): void {
    for (const model of this.models.values()) model.removeBoxes();
  }
}
