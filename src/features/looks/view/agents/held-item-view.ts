import { GUN_HEIGHT } from "../../../../client/render/easing.ts";
import type { BoxBuffers } from "../../../../client/render/gl/box-buffer.ts";
import type { BoxFinish } from "../../../../client/render/gl/box-material.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { heldBy, inOffHand } from "../../../items/item.ts";
import { look } from "../../look.ts";
import type { BodyAnimator } from "./body-animator.ts";
import { BoxModel } from "./box-model.ts";

const SCALE = 1.25;
/**
 * In first person an item is small and near: even a rifle ends within the body's radius, so it never pokes into a wall.
 */
const FIRST_PERSON = { scale: 0.16, forward: 0.16, up: -0.092, out: 0.195, kick: 0.023 };
/**
 * For each hand: its item, its offset to the right as a fraction of the body's breadth, and its offset backwards in
 * metres.
 */
const SIDES = {
  right: { holds: heldBy, out: 0.42, back: 0.12 },
  left: { holds: inOffHand, out: -0.55, back: 0.22 },
};

/** The view of the item that a body holds in one hand. */
export class HeldItemView {
  private readonly side: (typeof SIDES)[keyof typeof SIDES];
  private held: BoxModel | undefined;

  constructor(
    private readonly boxes: BoxBuffers,
    private readonly body: BoxModel,
    side: keyof typeof SIDES,
    private readonly firstPerson: boolean,
  ) {
    this.side = SIDES[side];
  }

  /** Returns whether there is anything to redraw. */
  sync(hides: (agent: Agent) => boolean): boolean {
    const before = this.held;
    const inHand = this.side.holds(this.body.agent);
    const thing = inHand && !hides(inHand) ? inHand : null;
    if (this.held && (this.held.agent !== thing || !this.held.isCurrent)) this.clear();
    if (!this.held && thing?.has(look))
      this.held = new BoxModel(this.boxes, thing, this.body.material, !this.firstPerson, this.body.audience);
    return this.held?.sync() || this.held !== before;
  }

  draw(animator: BodyAnimator, finish: BoxFinish, seconds: number): void {
    const { held, side } = this;
    if (!held) return;
    const { length, breadth } = this.body.extent;
    const reach = length * 0.4 + (held.extent.length / 2 - held.extent.forward) * SCALE - side.back;
    held.setFinish(finish);
    held.animate(seconds);
    const { transform, extent } = held;
    const pitch =
      0.3 * animator.recoil - (this.firstPerson ? 0 : animator.pitch * (1 - animator.fallen) + animator.fallen * 1.4);
    if (this.firstPerson)
      transform.set(
        FIRST_PERSON.forward - FIRST_PERSON.kick * animator.recoil,
        FIRST_PERSON.up,
        FIRST_PERSON.out * side.out,
        0,
        0,
        pitch,
      );
    else transform.set(reach - 0.16 * animator.recoil, GUN_HEIGHT - extent.up * SCALE, breadth * side.out, 0, 0, pitch);
    held.place(transform.scale(this.firstPerson ? FIRST_PERSON.scale : SCALE).applyParent(this.body.transform));
  }

  clear(): void {
    this.held?.removeBoxes();
    this.held = undefined;
  }
}
