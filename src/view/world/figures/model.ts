import { RADIANS } from "../../../core/angle.ts";
import { pilot } from "../../../features/controls/pilot.ts";
import { type LookPart, likeness, look } from "../../../features/looks/look.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { agents } from "../../../runtime/content.ts";
import { frameOf, peek } from "../../../script/frame.ts";
import { Flag } from "../../../space/grid.ts";
import { flagsFrom, obstacle } from "../../../space/obstacle.ts";
import { seatColor } from "../../palette.ts";
import type { Box, BoxKinds } from "../gl/boxes.ts";
import { type Finish, type Material, PLAIN } from "../gl/material.ts";
import { Transform } from "../gl/transform.ts";
import { approach } from "../motion.ts";
import { type Extent, extentOf } from "./extent.ts";

interface Piece {
  readonly part: LookPart;
  readonly box: Box;
  /** For a part that is tilted or turned. */
  readonly posed: Transform | undefined;
  /** The metres by which the box is larger than the part. */
  readonly nudge: number;
  /** `wanted` and `shown` go from 0 for hidden to 1 for fully shown. */
  wanted: number;
  shown: number;
}

const SECONDS_TO_GROW = 0.09;
const SECONDS_TO_SLIDE = 0.2;
/** Each part is this much larger than the one before, so that faces in the same plane never flicker. */
const NUDGE = 0.002;

/** Sets a transform to the centre and rotation of a part that is tilted or turned. */
function poseOf({ at: [forward, right, up], size, tilt, turn }: LookPart, transform: Transform): Transform {
  const [cos, sin] = [Math.cos(turn * RADIANS), Math.sin(turn * RADIANS)];
  const [x, z] = [forward * cos - right * sin, forward * sin + right * cos];
  return transform.put(x, up + size[2] / 2, z, -turn * RADIANS, 0, -tilt * RADIANS);
}

function borrowedParts(agent: Agent): LookPart[] {
  const like = agent.get(likeness);
  const model = like?.state.of && agent.world.game.content.all(agents).get(like.state.of)?.parts.get(look)?.settings;
  if (!like || !model) return [];
  const steady = [...(model.parts as ReadonlyMap<string, LookPart>).values()].filter(({ when }) => !when);
  return steady.map((part) => ({ ...part, fade: Math.max(part.fade, like.settings.fade) }));
}

/** The 3D model of one agent, made of a box for each part of its `look`. */
export class Model {
  readonly agent: Agent;
  /** Call `place` after changing this. */
  readonly transform = new Transform();
  readonly extent: Extent;
  readonly material: Material;
  /** Whether any part is opaque. */
  readonly solid: boolean;
  private readonly parts: unknown;
  private readonly like: string | null | undefined;
  private readonly seat: number | undefined;
  private pieces: readonly Piece[];
  private conditional: readonly Piece[];
  private readonly slides: boolean;
  private finish: Finish = { ...PLAIN };

  constructor(boxes: BoxKinds, agent: Agent, material: Material, trimmed: boolean) {
    const { parts } = agent.need(look).settings;
    this.agent = agent;
    this.parts = parts;
    this.material = material;
    this.seat = agent.get(pilot)?.state.seat;
    this.slides = (flagsFrom(agent.get(obstacle)?.settings ?? {}) & Flag.gate) !== 0;
    this.like = agent.get(likeness)?.state.of;
    const all = [...parts.values(), ...borrowedParts(agent)];
    this.extent = extentOf(all);
    this.pieces = all.map((part, index) => {
      const box = boxes[trimmed && part.fade === 0 ? "trimmed" : "plain"].add();
      box.setColor(part.seat_color && this.seat !== undefined ? seatColor(this.seat) : part.color, part.glow ? 0.8 : 0);
      box.setFidget({ spin: part.spin * RADIANS, bob: part.bob, pulse: part.pulse, phase: (agent.id * 2.4) % 7 });
      const posed = part.tilt || part.turn ? new Transform() : undefined;
      return { part, box, posed, nudge: NUDGE * Math.min(index, 12), wanted: 1, shown: 1 };
    });
    this.solid = this.pieces.some(({ part }) => part.fade === 0);
    this.coat();
    this.conditional = this.pieces.filter(({ part }) => part.when);
    this.reconsider();
    for (const piece of this.pieces) this.size(piece, piece.wanted);
  }

  /** Whether the agent still looks as it did when this was built. */
  get current(): boolean {
    const { agent } = this;
    const isAlike = agent.get(look)?.settings.parts === this.parts && agent.get(likeness)?.state.of === this.like;
    return isAlike && agent.get(pilot)?.state.seat === this.seat;
  }

  /** Evaluates each part's `when`, and returns whether any part has to appear or disappear. */
  reconsider(): boolean {
    const { agent, conditional } = this;
    if (conditional.length === 0) return false;
    const frame = frameOf(agent, [], agent.get(look));
    for (const piece of conditional) piece.wanted = Number(peek(agent.world, () => piece.part.when?.(frame), false));
    return conditional.some(({ wanted, shown }) => wanted !== shown);
  }

  /** Returns whether any part is still appearing or disappearing. */
  animate(seconds: number): boolean {
    const most = seconds / (this.slides ? SECONDS_TO_SLIDE : SECONDS_TO_GROW);
    let moving = false;
    for (const piece of this.conditional) {
      if (piece.shown !== piece.wanted) this.size(piece, approach(piece.shown, piece.wanted, most));
      moving ||= piece.shown !== piece.wanted;
    }
    return moving;
  }

  setFinish(finish: Finish): void {
    const { presence, flash, dim } = this.finish;
    if (finish.presence === presence && finish.flash === flash && finish.dim === dim) return;
    this.finish = { ...finish };
    this.coat();
  }

  /** Applies the transform and the parts' shapes to the boxes. */
  place(transform = this.transform): void {
    for (const { box, part, posed } of this.pieces)
      box.place(posed ? poseOf(part, posed).within(transform) : transform);
  }

  /** The transform stays valid, because held items may still be placed relative to it. */
  removeBoxes(): void {
    for (const { box } of this.pieces) box.remove();
    this.pieces = [];
    this.conditional = [];
  }

  private coat(): void {
    const { finish, material } = this;
    for (const { box, part } of this.pieces)
      box.setFinish(material, { ...finish, presence: finish.presence * (1 - part.fade) });
  }

  /** A gate's parts slide into the nearer jamb, or from the middle into the right one. Others shrink in place. */
  private size(piece: Piece, shown: number): void {
    const { box, part, nudge } = piece;
    const [forward, right, up] = part.at;
    const [length, breadth, height] = part.size;
    const share = shown * shown * (3 - 2 * shown);
    const slid = this.slides ? ((right < 0 ? -0.5 : 0.5) - right) * (1 - share) : 0;
    const others = this.slides ? Math.ceil(share) : share;
    piece.shown = shown;
    box.setShape(piece.posed ? [0, 0, slid] : [forward, up + height / 2, right + slid], [
      (length + nudge) * others,
      (height + nudge) * others,
      (breadth + nudge) * share,
    ]);
  }
}
