// Where a look holds the items in its hands.
import type { ModelBounds } from "./model-bounds.ts";
import { type Rig, type RigNode, ROOT } from "./rig.ts";

export const HAND_SLOTS = ["hand", "off_hand"] as const;
export type HandSlot = (typeof HAND_SLOTS)[number];

/** Held items are drawn larger than they are, so that they can be told apart from above. */
export const HELD_SCALE = 1.25;

/**
 * Where a look with no hand part holds an item: the offset to the right as a fraction of the body's breadth, and the
 * offset backwards in metres.
 */
export const BESIDE_BODY = { hand: { out: 0.42, back: 0.12 }, off_hand: { out: -0.55, back: 0.22 } } as const;
/** The height of such an item's middle, which is that at which shots fly. */
const HELD_HEIGHT = 0.75;
/** An item with no part named `grip` is held this fraction of its length from its back end. */
const GRIP_FRACTION = 0.15;

interface MeasuredRig {
  readonly rig: Rig;
  readonly extent: ModelBounds;
}

/** Where a held item's origin is in its holder's look as that is written, and the node that then carries it. */
export interface HeldPlace {
  readonly node: number;
  readonly forward: number;
  readonly right: number;
  readonly up: number;
}

function placeAtHand({ index, part: { at, size } }: RigNode, { rig, extent }: MeasuredRig): HeldPlace {
  const grip = rig.byName.get("grip")?.part;
  const [forward, right, up] = grip
    ? [grip.at[0], grip.at[1], grip.at[2] + grip.size[2] / 2]
    : [extent.forward - extent.length * (0.5 - GRIP_FRACTION), extent.right, extent.up];
  return {
    node: index,
    forward: at[0] - forward * HELD_SCALE,
    right: at[1] - right * HELD_SCALE,
    up: at[2] + size[2] / 2 - up * HELD_SCALE,
  };
}

export function heldPlaceOf(holder: MeasuredRig, slot: HandSlot, item: MeasuredRig): HeldPlace {
  const hand = holder.rig.nodes.find(({ part }) => part.holds === slot);
  if (hand) return placeAtHand(hand, item);
  const { out, back } = BESIDE_BODY[slot];
  const { length, forward, up } = item.extent;
  return {
    node: ROOT,
    forward: holder.extent.length * 0.4 + (length / 2 - forward) * HELD_SCALE - back,
    right: holder.extent.breadth * out,
    up: HELD_HEIGHT - up * HELD_SCALE,
  };
}
