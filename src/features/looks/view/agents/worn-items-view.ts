import type { BoxFinish } from "../../../../client/render/gl/box-material.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { look } from "../../look.ts";
import { LookModel } from "./look-model.ts";
import type { ModelContext } from "./model-context.ts";

/** The view of the items that a body wears, which are drawn as if they were parts of the body's own look. */
export class WornItemsView {
  /** Whether any of the items has clips or expressions. */
  isAnimated = false;
  private readonly models = new Map<Agent, LookModel>();

  constructor(
    private readonly context: ModelContext,
    private readonly wearer: LookModel,
  ) {}

  /** Returns whether there is anything to redraw. */
  sync(): boolean {
    const { models, wearer } = this;
    let changed = false;
    const worn = wearer.agent.carried.filter((held) => held.get(look)?.settings.worn);
    for (const [agent, model] of models) {
      if (worn.includes(agent) && model.isCurrent) continue;
      model.removeParts();
      models.delete(agent);
    }
    for (const agent of worn.filter((held) => !models.has(held))) {
      models.set(agent, new LookModel(this.context, agent, wearer.material, true));
      changed = true;
    }
    this.isAnimated = false;
    for (const model of models.values()) {
      changed = model.sync() || changed;
      this.isAnimated ||= model.rig.isAnimated;
    }
    return changed;
  }

  modelOf(item: Agent): LookModel | undefined {
    return this.models.get(item);
  }

  /** Returns whether any item will look different in the next frame. */
  draw(finish: BoxFinish, seconds: number): boolean {
    let isMoving = false;
    for (const model of this.models.values()) {
      model.setFinish(finish);
      isMoving = model.animate(seconds) || isMoving;
      model.place(this.wearer);
    }
    return isMoving;
  }

  destroy(): void {
    for (const model of this.models.values()) model.removeParts();
  }
}
