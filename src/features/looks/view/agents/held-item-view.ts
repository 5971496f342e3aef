import type { BoxFinish } from "../../../../client/render/gl/box-material.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { heldBy, inOffHand } from "../../../items/item.ts";
import { BESIDE_BODY, type HandSlot, HELD_SCALE, type HeldPlace, heldPlaceOf } from "../../animation/hands.ts";
import { ROOT } from "../../animation/rig.ts";
import { look } from "../../look.ts";
import type { BodyAnimator } from "./body-animator.ts";
import { LookModel } from "./look-model.ts";
import type { ModelContext } from "./model-context.ts";

/**
 * In first person an item is small and near: even a rifle ends within the body's radius, so it never pokes into a wall.
 */
const FIRST_PERSON = { scale: 0.16, forward: 0.16, up: -0.092, out: 0.195, kick: 0.023 };
/** The metres by which a shot pushes an item back, if it floats beside the body and if a hand part holds it. */
const KICK = { besideBody: 0.16, inHand: 0.06 };

/** The view of the item that a body holds in one hand. */
export class HeldItemView {
  held: LookModel | undefined;
  private place: HeldPlace | undefined;

  constructor(
    private readonly context: ModelContext,
    private readonly body: LookModel,
    private readonly slot: HandSlot,
    private readonly firstPerson: boolean,
  ) {}

  /** Returns whether there is anything to redraw. */
  sync(hides: (agent: Agent) => boolean): boolean {
    const { held: before, body, slot } = this;
    const inHand = slot === "hand" ? heldBy(body.agent) : inOffHand(body.agent);
    const thing = inHand && !hides(inHand) ? inHand : null;
    if (this.held && (this.held.agent !== thing || !this.held.isCurrent)) this.clear();
    if (!this.held && thing?.has(look)) {
      this.held = new LookModel(this.context, thing, body.material, !this.firstPerson);
      this.place = heldPlaceOf(body, slot, this.held);
    }
    return this.held?.sync() || this.held !== before;
  }

  /** Returns whether the item will look different in the next frame. */
  draw(animator: BodyAnimator, finish: BoxFinish, seconds: number): boolean {
    const { held, place, body } = this;
    if (!held || !place) return false;
    held.setFinish(finish);
    const isMoving = held.animate(seconds);
    if (this.firstPerson) this.poseInFirstPerson(held, animator);
    else this.poseOnBody(held, place, animator);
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
    transform.set(forward - kick * recoil, up, out * BESIDE_BODY[this.slot].out, 0, 0, 0.3 * recoil).scale(scale);
  }

  /** An item beside the body stays level as the body leans. One in a hand part goes wherever the hand points. */
  private poseOnBody({ transform }: LookModel, { node, forward, right, up }: HeldPlace, animator: BodyAnimator): void {
    const { recoil, toppled } = animator;
    const isBeside = node === ROOT;
    const pitch = isBeside ? 0.3 * recoil - (animator.pitch * (1 - toppled) + toppled * 1.4) : 0;
    const kick = recoil * (isBeside ? KICK.besideBody : KICK.inHand);
    this.body.applyNode(node, transform.set(forward - kick, up, right, 0, 0, pitch).scale(HELD_SCALE));
  }
}
