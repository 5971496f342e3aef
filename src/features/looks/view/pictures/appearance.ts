// Turns an agent or a definition into the solids of its picture.
import { Transform } from "../../../../client/render/gl/transform.ts";
import type { AssetFile } from "../../../../engine/packs/asset-file.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { agents, type Content } from "../../../../engine/runtime/content.ts";
import { characterOf } from "../../../../engine/runtime/control-chain.ts";
import { pilot } from "../../../controls/pilot.ts";
import { seatColor } from "../../../controls/seat-color.ts";
import { images } from "../../../images/index.ts";
import { item } from "../../../items/item.ts";
import { models } from "../../../models/index.ts";
import { voxelColor } from "../../../models/palette.ts";
import { quadsOf } from "../../../models/view/mesher.ts";
import { type AssetBytes, modelOf } from "../../../models/view/voxel-model.ts";
import { body } from "../../../movement/body.ts";
import { drawnPartsOf, type PosedPart } from "../../animation/posed-parts.ts";
import type { Clip } from "../../clips.ts";
import { specimenOf } from "../../specimens.ts";
import { BOX_FACES } from "../../texture.ts";
import { BOX_QUADS, type Pixels, type Shot, type Solid } from "./solid.ts";

/** The part of the asset store that pictures need. */
export interface PictureAssets extends AssetBytes {
  pixels(file: AssetFile): Pixels | undefined;
}

export interface PictureSource {
  /** An agent, or the full name of a definition. */
  readonly subject: Agent | string;
  readonly content: Content;
  readonly assets: PictureAssets;
  readonly clip?: Clip | undefined;
  /** The agent of the player who is looking. */
  readonly player?: Agent | undefined;
  /** The seat whose colour a definition is drawn in. */
  readonly seat?: number | undefined;
}

/** A subject at one moment. */
export interface Appearance extends Shot {
  /** The same for all subjects that look alike. It changes when a file arrives or is reloaded. */
  readonly key: string;
}

interface KeyedSolid extends Solid {
  readonly key: string;
}

/** What stands for a subject with nothing to draw. */
const UNKNOWN: KeyedSolid = {
  key: "unknown",
  transform: new Transform().set(0, 0, 0, 0),
  quads: BOX_QUADS,
  surfaceOf: () => ({ color: 0x8b94a6, glow: false }),
  images: [],
  repeatEvery: 0,
  fade: 0,
};

/** A picture is drawn by the CPU, in every frame if it moves, and has too few pixels to show more quads than this. */
const MAX_PICTURE_QUADS = 65_536;

const PROFILE = { angle: 0, pitch: 0.6 };
/** The camera is lower for a portrait, so that a hat does not hide the face. */
const PORTRAIT = { angle: Math.PI / 2, pitch: 0.35 };

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** A number that stands for an object in a key. */
function serialOf(object: object | undefined): number {
  if (!object) return 0;
  if (!serials.has(object)) serials.set(object, ++lastSerial);
  return serials.get(object) as number;
}

/** Returns undefined for a model whose file has not arrived. A box whose image has not arrived has its plain colour. */
function solidOf(posed: PosedPart, { content, assets }: PictureSource, seat?: number): KeyedSolid | undefined {
  const { part, matrix, color, hasColor, fade } = posed;
  const transform = new Transform();
  transform.rows.set(matrix);
  const common = [matrix, color, hasColor, part.glow, fade];
  const definition = part.model && content.all(models).get(part.model.id);
  if (!definition) {
    const faces = BOX_FACES.map((face) => content.all(images).get(part.texture?.faces[face] ?? ""));
    const textures = faces.map((image) => {
      const pixels = image && assets.pixels(image.file);
      return pixels && { pixels, smooth: image.smooth };
    });
    const repeatEvery = part.texture?.repeatEvery ?? 0;
    const key = String([common, textures.map((image) => [serialOf(image?.pixels), image?.smooth]), repeatEvery]);
    const surface = { color, glow: part.glow };
    return { key, transform, quads: BOX_QUADS, surfaceOf: () => surface, images: textures, repeatEvery, fade };
  }
  const model = modelOf(definition, assets);
  if (!model) return undefined;
  const quads = quadsOf(model, posed.frame, MAX_PICTURE_QUADS);
  const surfaceOf = (index: number) => {
    const entry = model.palette[index] as (typeof model.palette)[number];
    const glow = part.glow || entry.glow;
    return { color: voxelColor(entry, model.hasTinted, hasColor ? color : undefined, seat), glow };
  };
  return {
    key: String([common, serialOf(quads), seat]),
    transform,
    quads,
    surfaceOf,
    images: [],
    repeatEvery: 0,
    fade,
  };
}

/** Bodies, and models that are at least as broad as they are long, are known by their fronts. The rest are known by their profiles. */
function viewOf(isBody: boolean, parts: readonly PosedPart[]): Omit<Shot, "solids"> {
  if (isBody) return PORTRAIT;
  const sizes = parts.flatMap(({ part, size }) => (part.model ? [size] : []));
  if (sizes.length === 0) return PROFILE;
  const [length, breadth] = [0, 1].map((axis) => Math.max(...sizes.map((size) => size[axis] as number))) as [
    number,
    number,
  ];
  return breadth >= 0.99 * length ? PORTRAIT : PROFILE;
}

/** Returns a subject as it looks after `time` seconds. An agent is shown with what it wears and holds. */
export function appearanceOf(source: PictureSource, time = 0): Appearance {
  const { subject, content, clip, player } = source;
  const definition = typeof subject === "string" ? content.all(agents).get(subject) : subject.definition;
  const agent = typeof subject === "string" ? definition && specimenOf(content, definition) : subject;
  const isBody = Boolean(definition?.components.has(body) && !definition.components.has(item));
  const seat = typeof subject === "string" ? source.seat : subject.get(pilot)?.state.seat;
  const viewer = player && player.world.game === agent?.world.game ? characterOf(player) : null;
  const options = { time, clip, viewer, withHeld: isBody, seatColor: seat === undefined ? undefined : seatColor(seat) };
  const parts = agent ? drawnPartsOf(agent, options) : [];
  const solids = parts.length > 0 ? parts.flatMap((part) => solidOf(part, source, options.seatColor) ?? []) : [UNKNOWN];
  const view = viewOf(isBody, parts);
  return { key: [view.angle, ...solids.map(({ key }) => key)].join(";"), solids, ...view };
}
