// What the renderer needs to know of textures and models. A feature's view supplies them.
import type { Content } from "../../../engine/runtime/content.ts";

export type FaceName = "front" | "back" | "top" | "bottom" | "right" | "left";

/** The images on the faces of a box. */
export interface FaceImages {
  /** The full name of each face's image. A face without one has a plain colour. */
  readonly faces: Readonly<Record<FaceName, string | undefined>>;
  /** The width of one copy of an image, in metres. It is 0 if one copy is stretched over each face. */
  readonly repeatEvery: number;
}

/** Four bytes for each pixel, with the top row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface TextureImage {
  /** These are not premultiplied, and are the same object for as long as the file is unchanged. */
  readonly pixels: Pixels;
  /** Whether pixels blend into each other when the image is enlarged. */
  readonly smooth: boolean;
}

export interface ModelMesh {
  readonly frameCount: number;
  /** Returns a frame's quads, as `writeQuad` writes them. A frame that has more than `most` is simplified. */
  quadsOf(frame: number, most: number): Float32Array;
}

/** The source of images and models by full name. Each method returns undefined until the file has arrived. */
export interface PartAssets {
  /** This changes whenever a file arrives or is dropped. */
  readonly revision: number;
  image(content: Content, id: string): TextureImage | undefined;
  model(content: Content, id: string): ModelMesh | undefined;
}
