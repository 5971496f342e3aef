// The definition of a model. It knows the model's size and colours, but its voxels are decoded only by the view.
import { type AssetFile, assetFile } from "../../engine/packs/asset-file.ts";
import { transformedBounds } from "../../engine/packs/vox/inspect-vox.ts";
import { composed, type GridTransform, IDENTITY } from "../../engine/packs/vox/vox-scene.ts";
import {
  AXES,
  MODEL_LIMITS,
  mapAxes,
  sizeFlawOf,
  sizeOfBounds,
  TOO_MANY_VOXELS,
  unionOf,
  type VoxelBounds,
  type VoxelVector,
} from "../../engine/packs/vox/voxel-bounds.ts";
import { ContentError, quoteAll } from "../../engine/script/content-error.ts";
import { readAll, readEach, type Scope } from "../../engine/script/scope.ts";
import { optional, record } from "../../engine/script/shapes/record.ts";
import { boolean, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape, sharedWhenInherited } from "../../engine/script/shapes/shape.ts";
import { entriesOf, type ScalarNode, type YamlNode } from "../../engine/script/yaml-node.ts";
import { type Drawing, manyFrames, singleFrame } from "./layers.ts";
import { filePalette, type PaletteEntry, typedPalette, type WrittenPalette, writtenPalette } from "./palette.ts";

export interface ModelDefinition {
  readonly id: string;
  /** Voxels forward, to the right and up. */
  readonly size: VoxelVector;
  readonly frames: number;
  /** A model has a file or a drawing. A definition with neither is a palette for others to extend. */
  readonly file: AssetFile | undefined;
  readonly drawing: Drawing | undefined;
  /** Each of these takes a voxel of the file or the drawing to a place in the model. A mirrored model has two. */
  readonly copies: readonly GridTransform[];
  /** By the index that a voxel has. A drawing's characters have the indices from 1, in the order of `characters`. */
  readonly palette: readonly PaletteEntry[];
  /** Whether any entry that the model uses is tinted. */
  readonly hasTinted: boolean;
  readonly keepsProportions: boolean;
  /** Metres along a voxel's edge, in a part that has no size. */
  readonly voxelSize: number;
}

function rotation(axes: VoxelVector, signs: VoxelVector): GridTransform {
  return { ...IDENTITY, axes, signs };
}

/** In MagicaVoxel, a model that looks at the viewer faces along -y, and so its own right is along -x. */
const FROM_FILE = rotation([1, 0, 2], [-1, -1, 1]);
/** For each view, the rotation from `[column, row, layer]` to `[forward, right, up]`. */
const FROM_DRAWING = {
  top: rotation([1, 0, 2], [-1, 1, 1]),
  front: rotation([2, 0, 1], [-1, -1, -1]),
  side: rotation([0, 2, 1], [1, -1, -1]),
};
const QUARTER_TURN = rotation([1, 0, 2], [-1, 1, 1]);
const LEFT_TO_RIGHT = rotation([0, 1, 2], [1, -1, 1]);

function oneValueOf<const T extends string | number | boolean>(values: readonly T[]): Shape<T> {
  return { schema: { enum: values }, from: (node) => (node as ScalarNode).value as T };
}

const keys = record({
  file: optional(assetFile("model"), "A MagicaVoxel .vox file in this pack."),
  layers: optional(
    sharedWhenInherited(singleFrame),
    "Its voxels, as characters of `palette`: a list of layers, or one text with a blank line or a `|` between layers. A dot or a space is empty.",
  ),
  frames: optional(sharedWhenInherited(manyFrames), "A list of frames, each of which is written as `layers` is."),
  palette: optional(
    writtenPalette,
    'The colour of each character. For a `file`, changes to its colours, by index, range or "#colour".',
    new Map(),
  ),
  view: optional(
    oneOf(["top", "front", "side"]),
    "The side from which the layers are drawn. From the `top` they go upwards, and otherwise away from you.",
    "top",
  ),
  mirror: optional(
    oneValueOf([true, false, "odd"]),
    "Only half is typed, up to the middle, and the other half mirrors it. With `odd`, the middle is not doubled.",
    false,
  ),
  turn: optional(oneValueOf([0, 90, 180, 270, -90]), "Degrees that it is turned clockwise, as seen from above.", 0),
  flip: optional(boolean, "Its left and right are swapped, after any `turn`.", false),
  trim: optional(boolean, "Empty margins are cut off, so that its voxels fill a part's `size`.", true),
  keep_proportions: optional(boolean, "Its voxels stay cubes, and it is as large as fits in a part's `size`.", false),
  voxel_size: optional(number({ min: 0.001, max: 16 }), "Metres along a voxel, in a part that has no `size`.", 0.05),
});

type Written = ReturnType<typeof keys.from>;

/** A model's voxels before they are turned and trimmed. Its bounds are in the file's or the drawing's own axes. */
interface Source extends Pick<ModelDefinition, "frames" | "copies" | "palette"> {
  readonly filled: VoxelBounds;
  readonly canvas: VoxelBounds;
}

const ONE_VOXEL: VoxelBounds = { min: [0, 0, 0], max: [0, 0, 0] };
const NO_VOXELS: Source = { frames: 1, copies: [IDENTITY], palette: [], filled: ONE_VOXEL, canvas: ONE_VOXEL };

function keyIn(node: YamlNode, key: string): YamlNode["keyAt"] {
  return (entriesOf(node).get(key) ?? node).keyAt;
}

function fileSource({ file, palette, mirror }: Written, node: YamlNode, scope: Scope): Source {
  if (!file?.voxels) return NO_VOXELS;
  if (mirror)
    throw new ContentError(
      keyIn(node, "mirror"),
      "`mirror` completes a model of which half is typed. To swap the left and right of a `file`, write `flip: true`.",
    );
  return { ...file.voxels, copies: [FROM_FILE], palette: filePalette(palette, file.voxels, scope) };
}

function checkCharacters({ characters }: Drawing, palette: WrittenPalette, scope: Scope): void {
  readAll(scope, [...characters].slice(0, MODEL_LIMITS.colors + 1).entries(), ([index, [character, at]]) => {
    if (index === MODEL_LIMITS.colors)
      throw new ContentError(at, `A model may use ${MODEL_LIMITS.colors} different characters at most.`);
    if (palette.has(character)) return;
    const otherCase = [character.toLowerCase(), character.toUpperCase()].find((other) => palette.has(other));
    const known = palette.size > 0 ? `It has ${quoteAll([...palette.keys()])}, and a dot` : "A dot";
    const hint = otherCase ? `Did you mean \`${otherCase}\`?` : `${known} or a space is empty.`;
    const name = character === "\t" ? "A tab" : `\`${character}\``;
    throw new ContentError(at, `${name} is not in this model's \`palette\`. ${hint}`);
  });
}

function typedSource(drawing: Drawing, { palette, view, mirror }: Written, node: YamlNode, scope: Scope): Source {
  const { entries } = readEach(scope, {
    entries: () => typedPalette(palette, [...drawing.characters.keys()], scope),
    characters: () => checkCharacters(drawing, palette, scope),
  });
  if (drawing.count === 0) throw new ContentError(node.keyAt, "This model has no voxels: its layers are all empty.");
  if (drawing.count * (mirror ? 2 : 1) > MODEL_LIMITS.voxels)
    throw new ContentError(node.keyAt, `This model ${TOO_MANY_VOXELS}`);
  const across = view === "side" ? 2 : 0;
  const reflection: GridTransform = {
    ...IDENTITY,
    signs: mapAxes((axis) => (axis === across ? -1 : 1)),
    offset: mapAxes((axis) => (axis === across ? 2 * drawing.size[axis] - (mirror === "odd" ? 2 : 1) : 0)),
  };
  return {
    frames: drawing.frames.length,
    copies: (mirror ? [IDENTITY, reflection] : [IDENTITY]).map((copy) => composed(FROM_DRAWING[view], copy)),
    palette: entries,
    filled: drawing.filled,
    canvas: { min: [0, 0, 0], max: mapAxes((axis) => drawing.size[axis] - 1) },
  };
}

function checkOneSource(written: Written, node: YamlNode): void {
  const [first, second] = (["file", "layers", "frames"] as const).filter((key) => written[key]);
  if (second)
    throw new ContentError(
      keyIn(node, second),
      `A model has only one of \`file\`, \`layers\` and \`frames\`, but this has \`${first}\` and \`${second}\`. A patch or a child can drop one with \`$remove\`.`,
      [keyIn(node, first as string)],
    );
  if (!first && written.palette.size === 0)
    throw new ContentError(node.keyAt, "A model needs `file`, `layers` or `frames`.");
}

function orientationOf({ turn, flip }: Written): GridTransform {
  const steps = Array.from({ length: (turn / 90 + 4) % 4 }, () => QUARTER_TURN);
  return (flip ? [LEFT_TO_RIGHT, ...steps] : steps).reduce(composed, IDENTITY);
}

export const modelShape: Shape<ModelDefinition> = refine(keys, (written, node, scope) => {
  checkOneSource(written, node);
  const drawing = written.layers ?? written.frames;
  const source = drawing ? typedSource(drawing, written, node, scope) : fileSource(written, node, scope);
  const turned = source.copies.map((copy) => composed(orientationOf(written), copy));
  const kept = written.trim ? source.filled : source.canvas;
  const bounds = turned.map((copy) => transformedBounds(copy, kept)).reduce(unionOf);
  const size = sizeOfBounds(bounds);
  const flaw = sizeFlawOf(size, source.frames);
  if (flaw) throw new ContentError(written.trim ? node.keyAt : keyIn(node, "trim"), `This model ${flaw}`);
  const toCorner = { ...IDENTITY, offset: mapAxes((axis) => -bounds.min[axis]) };
  return {
    id: scope.id,
    size,
    frames: source.frames,
    file: written.file,
    drawing,
    copies: turned.map((copy) => composed(toCorner, copy)),
    palette: source.palette,
    hasTinted: source.palette.some(({ tinted }) => tinted),
    keepsProportions: written.keep_proportions,
    voxelSize: written.voxel_size,
  };
});

/** The metres forward, to the right and up that a model takes in a part whose `size` is `box`, or which has none. */
export function fittedSize(model: ModelDefinition, box: readonly [number, number, number] | undefined): VoxelVector {
  if (box && !model.keepsProportions) return box;
  const edge = box ? Math.min(...AXES.map((axis) => box[axis] / model.size[axis])) : model.voxelSize;
  return mapAxes((axis) => model.size[axis] * edge);
}
