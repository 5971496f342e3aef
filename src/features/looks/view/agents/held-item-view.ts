import { GUN_HEIGHT } from "../../../../client/render/easing.ts";
import type { BoxFinish } from "../../../../client/render/gl/box-material.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { heldBy, inOffHand } from "../../../items/item.ts";
import { type RigNode, ROOT } from "../../animation/rig.ts";
import { look } from "../../look.ts";
import type { BodyAnimator } from "./body-animator.ts";
import { LookModel } from "./look-model.ts";
import type { ModelContext } from "./model-context.ts";

const SCALE = 1.25;
/** An item with no part named `grip` is held this fraction of its length from its back end. */
const GRIP_FRACTION = 0.15;
/**
 * In first person an item is small and near: even a rifle ends within the body's radius, so it never pokes into a wall.
 */
const FIRST_PERSON = { scale: 0.16, forward: 0.16, up: -0.092, out: 0.195, kick: 0.023 };
/**
 * For each hand: its slot, its item, its offset to the right as a fraction of the body's breadth, and its offset backwards in
 * metres.
 */
const SIDES = {
  right: { slot: "hand", holds: heldBy, out: 0.42, back: 0.12 },
  left: { slot: "off_hand", holds: inOffHand, out: -0.55, back: 0.22 },
};

/** The view of the item that a body holds in one hand. */
export class HeldItemView {
  held: LookModel | undefined;
  private readonly side: (typeof SIDES)[keyof typeof SIDES];
  /** The part of the body that holds the item, if its look has one. */
  private readonly handPart: RigNode | undefined;

  constructor(
    private readonly context: ModelContext,
    private readonly body: LookModel,
    side: keyof typeof SIDES,
    private readonly firstPerson: boolean,
  ) {
    this.side = SIDES[side];
    this.handPart = body.rig.nodes.find(({ part }) => part.holds === this.side.slot);
  }

  /** Returns whether there is anything to redraw. */
  sync(hides: (agent: Agent) => boolean): boolean {
    const before = this.held;
    const inHand = this.side.holds(this.body.agent);
    const thing = inHand && !hides(inHand) ? inHand : null;
    if (this.held && (this.held.agent !== thing || !this.held.isCurrent)) this.clear();
    if (!this.held && thing?.has(look))
      this.held = new LookModel(this.context, thing, this.body.material, !this.firstPerson);
    return this.held?.sync() || this.held !== before;
  }

  /** Returns whether the item will look different in the next frame. */
  draw(animator: BodyAnimator, finish: BoxFinish, seconds: number): boolean {
    const { held, body } = this;
    if (!held) return false;
    held.setFinish(finish);
    const isMoving = held.animate(seconds);
    if (this.firstPerson) this.poseInFirstPerson(held, animator);
    else if (this.handPart) this.poseAtPart(held, this.handPart, animator);
    else this.poseBesideBody(held, animator);
    held.transform.applyParent(body.transform);
    held.place();
    return isMoving;
  }

  clear(): void {
    this.held?.removeParts();
    this.held = undefined;
  }

  private poseInFirstPerson({ transform }: LookModel, { recoil }: BodyAnimator): void {
    const { forward, kick, up, out, scale } = FIRST_PERSON;
    transform.set(forward - kick * recoil, up, out * this.side.out, 0, 0, 0.3 * recoil).scale(scale);
  }

  private poseBesideBody({ transform, extent }: LookModel, animator: BodyAnimator): void {
    const { side, body } = this;
    const { recoil, toppled } = animator;
    const reach = body.extent.length * 0.4 + (extent.length / 2 - extent.forward) * SCALE - side.back;
    const pitch = 0.3 * recoil - (animator.pitch * (1 - toppled) + toppled * 1.4);
    transform
      .set(reach - 0.16 * recoil, GUN_HEIGHT - extent.up * SCALE, body.extent.breadth * side.out, 0, 0, pitch)
      .scale(SCALE);
    body.applyNode(ROOT, transform);
  }

  /** The middle of the item's part `grip`, or else a point near its back end, goes at the middle of the hand. */
  private poseAtPart({ transform, extent, rig }: LookModel, hand: RigNode, { recoil }: BodyAnimator): void {
    const grip = rig.byName.get("grip")?.part;
    const forward = grip ? grip.at[0] : extent.forward - extent.length * (0.5 - GRIP_FRACTION);
    const up = grip ? grip.at[2] + grip.size[2] / 2 : extent.up;
    const right = grip ? grip.at[1] : extent.right;
    const { at, size } = hand.part;
    transform
      .set(at[0] - forward * SCALE - 0.08 * recoil, at[2] + size[2] / 2 - up * SCALE, at[1] - right * SCALE, 0)
      .scale(SCALE);
    this.body.applyNode(hand.index, transform);
  }
}
