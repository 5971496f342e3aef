import { approach } from "../../../../client/render/easing.ts";
import type { BoxBuffers, BoxInstance } from "../../../../client/render/gl/box-buffer.ts";
import { type BoxFinish, type BoxMaterial, DEFAULT_FINISH } from "../../../../client/render/gl/box-material.ts";
import { Transform } from "../../../../client/render/gl/transform.ts";
import { seatColor } from "../../../../client/render/palette.ts";
import type { ShownFloor } from "../../../../client/render/shown-floor.ts";
import { RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { agents } from "../../../../engine/runtime/content.ts";
import { createFrame, readWithoutEffects } from "../../../../engine/script/frame.ts";
import { CellFlag } from "../../../../engine/space/grid.ts";
import { flagsFrom, obstacle } from "../../../../engine/space/obstacle.ts";
import { pilot } from "../../../controls/pilot.ts";
import { type LookPart, likeness, look } from "../../look.ts";
import { boundsOfParts, type ModelBounds } from "./model-bounds.ts";

/** Says who is looking at a model. */
export type Audience = Readonly<Pick<ShownFloor, "viewer">>;

interface ModelPiece {
  readonly part: LookPart;
  readonly box: BoxInstance;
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
  const [cos, sin] = [Math.cos(turn * RADIANS_PER_DEGREE), Math.sin(turn * RADIANS_PER_DEGREE)];
  const [x, z] = [forward * cos - right * sin, forward * sin + right * cos];
  return transform.set(x, up + size[2] / 2, z, -turn * RADIANS_PER_DEGREE, 0, -tilt * RADIANS_PER_DEGREE);
}

function likenessParts(agent: Agent): LookPart[] {
  const like = agent.get(likeness);
  const model =
    like?.state.of && agent.world.game.content.all(agents).get(like.state.of)?.components.get(look)?.settings;
  if (!like || !model) return [];
  const steady = [...(model.parts as ReadonlyMap<string, LookPart>).values()].filter(({ when }) => !when);
  return steady.map((part) => ({ ...part, fade: Math.max(part.fade, like.settings.fade) }));
}

/** The 3D model of one agent, made of a box for each part of its `look`. */
export class BoxModel {
  /** Call `place` after changing this. */
  readonly transform = new Transform();
  readonly extent: ModelBounds;
  /** Whether any part is opaque. */
  readonly solid: boolean;
  private readonly parts: unknown;
  private readonly like: string | null | undefined;
  private readonly seat: number | undefined;
  private pieces: readonly ModelPiece[];
  private conditional: readonly ModelPiece[];
  private readonly slides: boolean;
  private finish: BoxFinish = { ...DEFAULT_FINISH };

  constructor(
    boxes: BoxBuffers,
    readonly agent: Agent,
    readonly material: BoxMaterial,
    outlined: boolean,
    readonly audience: Audience,
  ) {
    const { parts } = agent.need(look).settings;
    this.parts = parts;
    this.seat = agent.get(pilot)?.state.seat;
    this.slides = (flagsFrom(agent.get(obstacle)?.settings ?? {}) & CellFlag.gate) !== 0;
    this.like = agent.get(likeness)?.state.of;
    const all = [...parts.values(), ...likenessParts(agent)];
    this.extent = boundsOfParts(all);
    this.pieces = all.map((part, index) => {
      const box = boxes[outlined && part.fade === 0 ? "trimmed" : "plain"].add();
      box.setColor(part.seat_color && this.seat !== undefined ? seatColor(this.seat) : part.color, part.glow ? 0.8 : 0);
      box.setAnimation({
        spin: part.spin * RADIANS_PER_DEGREE,
        bob: part.bob,
        pulse: part.pulse,
        phase: (agent.id * 2.4) % 7,
      });
      const posed = part.tilt || part.turn ? new Transform() : undefined;
      return { part, box, posed, nudge: NUDGE * Math.min(index, 12), wanted: 1, shown: 1 };
    });
    this.solid = this.pieces.some(({ part }) => part.fade === 0);
    this.applyFinish();
    this.conditional = this.pieces.filter(({ part }) => part.when);
    this.sync();
    for (const piece of this.pieces) this.resizePiece(piece, piece.wanted);
  }

  /** Whether the agent still looks as it did when this was built. */
  get isCurrent(): boolean {
    const { agent } = this;
    const isAlike = agent.get(look)?.settings.parts === this.parts && agent.get(likeness)?.state.of === this.like;
    return isAlike && agent.get(pilot)?.state.seat === this.seat;
  }

  /** Evaluates each part's `when`, and returns whether any part has to appear or disappear. */
  sync(): boolean {
    const { agent, conditional } = this;
    if (conditional.length === 0) return false;
    const frame = createFrame(agent, [this.audience.viewer], agent.get(look));
    for (const piece of conditional)
      piece.wanted = Number(readWithoutEffects(agent.world, () => piece.part.when?.(frame), false));
    return conditional.some(({ wanted, shown }) => wanted !== shown);
  }

  /** Returns whether any part is still appearing or disappearing. */
  animate(seconds: number): boolean {
    const most = seconds / (this.slides ? SECONDS_TO_SLIDE : SECONDS_TO_GROW);
    let moving = false;
    for (const piece of this.conditional) {
      if (piece.shown !== piece.wanted) this.resizePiece(piece, approach(piece.shown, piece.wanted, most));
      moving ||= piece.shown !== piece.wanted;
    }
    return moving;
  }

  setFinish(finish: BoxFinish): void {
    const { presence, flash, dim } = this.finish;
    if (finish.presence === presence && finish.flash === flash && finish.dim === dim) return;
    this.finish = { ...finish };
    this.applyFinish();
  }

  /** Applies the transform and the parts' shapes to the boxes. */
  place(transform = this.transform): void {
    for (const { box, part, posed } of this.pieces)
      box.place(posed ? poseOf(part, posed).applyParent(transform) : transform);
  }

  /** The transform stays valid, because held items may still be placed relative to it. */
  removeBoxes(): void {
    for (const { box } of this.pieces) box.remove();
    this.pieces = [];
    this.conditional = [];
  }

  private applyFinish(): void {
    const { finish, material } = this;
    for (const { box, part } of this.pieces)
      box.setFinish(material, { ...finish, presence: finish.presence * (1 - part.fade) });
  }

  /** A gate's parts slide into the nearer jamb, or from the middle into the right one. Others shrink in place. */
  private resizePiece(piece: ModelPiece, shown: number): void {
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
