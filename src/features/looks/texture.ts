// The `texture` key, which the parts of a look, tiles and the parts of tiles all have.
import { ContentError } from "../../engine/script/content-error.ts";
import { optional, record, shorthand } from "../../engine/script/shapes/record.ts";
import { nameIn, number } from "../../engine/script/shapes/scalars.ts";
import { refine, type Shape } from "../../engine/script/shapes/shape.ts";

export const BOX_FACES = ["front", "back", "top", "bottom", "right", "left"] as const;

export type BoxFace = (typeof BOX_FACES)[number];

/** The images on the faces of a box. */
export interface BoxTexture {
  /** The full name of each face's image. A face without one has a plain colour. */
  readonly faces: Readonly<Record<BoxFace, string | undefined>>;
  /** The width of one copy of an image, in metres. It is 0 if one copy is stretched over each face. */
  readonly repeatEvery: number;
}

const image = nameIn("images");

const keys = record({
  image: optional(image, "The image on every face that is not given its own."),
  top: optional(image, "The image on the top."),
  bottom: optional(image, "The image on the underside."),
  sides: optional(image, "The image on the four upright faces."),
  front: optional(image, "The image on the face that looks forward, instead of `sides`."),
  back: optional(image, "The image on the face that looks backward, instead of `sides`."),
  left: optional(image, "The image on the left face, instead of `sides`."),
  right: optional(image, "The image on the right face, instead of `sides`."),
  repeat_every: optional(
    number({ min: 0.01, max: 256 }),
    "The image repeats, and each copy is this many metres wide. Left out, one copy is stretched over each face.",
  ),
});

/** The name of an image, or a map that gives images for single faces. */
export const boxTexture: Shape<BoxTexture> = refine(shorthand("image", keys), (read, node) => {
  const side = read.sides ?? read.image;
  const faces = {
    front: read.front ?? side,
    back: read.back ?? side,
    top: read.top ?? read.image,
    bottom: read.bottom ?? read.image,
    right: read.right ?? side,
    left: read.left ?? side,
  };
  if (read.repeat_every !== undefined && BOX_FACES.every((face) => faces[face] === undefined))
    throw new ContentError(
      node.at,
      "This texture has no image to repeat. Give it `image`, or a face such as `top` or `sides`.",
    );
  return { faces, repeatEvery: read.repeat_every ?? 0 };
});
