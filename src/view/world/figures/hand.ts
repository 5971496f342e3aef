import { heldBy, inOffHand } from "../../../features/items/item.ts";
import { look } from "../../../features/looks/look.ts";
import type { Agent } from "../../../runtime/agent.ts";
import type { BoxKinds } from "../gl/boxes.ts";
import type { Finish } from "../gl/material.ts";
import { GUN_HEIGHT } from "../motion.ts";
import type { Gait } from "./gait.ts";
import { Model } from "./model.ts";

const SCALE = 1.25;
/**
 * In first person an item is small and near: even a rifle ends within the body's radius, so it never pokes into a wall.
 */
const CLOSE = { scale: 0.16, forward: 0.16, up: -0.092, out: 0.195, kick: 0.023 };
/**
 * For each hand: its item, its offset to the right as a fraction of the body's breadth, and its offset backwards in
 * metres.
 */
const SIDES = {
  right: { holds: heldBy, out: 0.42, back: 0.12 },
  left: { holds: inOffHand, out: -0.55, back: 0.22 },
};

/** The view of the item that a body holds in one hand. */
export class Hand {
  private readonly boxes: BoxKinds;
  private readonly body: Model;
  private readonly side: (typeof SIDES)[keyof typeof SIDES];
  private readonly close: boolean;
  private held: Model | undefined;

  constructor(boxes: BoxKinds, body: Model, side: keyof typeof SIDES, close: boolean) {
    this.boxes = boxes;
    this.body = body;
    this.close = close;
    this.side = SIDES[side];
  }

  /** Returns whether there is anything to redraw. */
  reconsider(hides: (agent: Agent) => boolean): boolean {
    const before = this.held;
    const inHand = this.side.holds(this.body.agent);
    const thing = inHand && !hides(inHand) ? inHand : null;
    if (this.held && (this.held.agent !== thing || !this.held.current)) this.empty();
    if (!this.held && thing?.has(look)) this.held = new Model(this.boxes, thing, this.body.material, !this.close);
    return this.held?.reconsider() || this.held !== before;
  }

  draw(gait: Gait, finish: Finish, seconds: number): void {
    const { held, side } = this;
    if (!held) return;
    const { length, breadth } = this.body.extent;
    const reach = length * 0.4 + (held.extent.length / 2 - held.extent.forward) * SCALE - side.back;
    held.setFinish(finish);
    held.animate(seconds);
    const { transform, extent } = held;
    const pitch = 0.3 * gait.recoil - (this.close ? 0 : gait.pitch * (1 - gait.fallen) + gait.fallen * 1.4);
    if (this.close)
      transform.put(CLOSE.forward - CLOSE.kick * gait.recoil, CLOSE.up, CLOSE.out * side.out, 0, 0, pitch);
    else transform.put(reach - 0.16 * gait.recoil, GUN_HEIGHT - extent.up * SCALE, breadth * side.out, 0, 0, pitch);
    held.place(transform.scale(this.close ? CLOSE.scale : SCALE).within(this.body.transform));
  }

  empty(): void {
    this.held?.removeBoxes();
    this.held = undefined;
  }
}
