import type { BoxBuffers } from "../../../../client/render/gl/box-buffer.ts";
import type { BoxFinish } from "../../../../client/render/gl/box-material.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { look } from "../../look.ts";
import { BoxModel } from "./box-model.ts";

/** The view of the items that a body wears, which are drawn as if they were parts of the body's own look. */
export class WornItemsView {
  private readonly models = new Map<Agent, BoxModel>();

  constructor(
    private readonly boxes: BoxBuffers,
    private readonly wearer: BoxModel,
  ) {}

  /** Returns whether there is anything to redraw. */
  sync(): boolean {
    const { models, wearer } = this;
    let changed = false;
    const worn = wearer.agent.carried.filter((held) => held.get(look)?.settings.worn);
    for (const [agent, model] of models) {
      if (worn.includes(agent) && model.isCurrent) continue;
      model.removeBoxes();
      models.delete(agent);
    }
    for (const agent of worn.filter((held) => !models.has(held))) {
      models.set(agent, new BoxModel(this.boxes, agent, wearer.material, true, wearer.audience));
      changed = true;
    }
    for (const model of models.values()) changed = model.sync() || changed;
    return changed;
  }

  draw(finish: BoxFinish, seconds: number): void {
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
