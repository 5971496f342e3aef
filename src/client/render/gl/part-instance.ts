import type { BoxBuffers, BoxInstance } from "./box-buffer.ts";
import type { FaceImages } from "./part-assets.ts";

/** A handle to one drawn part: a plain box, a textured box, or a voxel model that is scaled to fill the box. */
export type PartInstance = BoxInstance;

export interface PartAppearance {
  /** Whether the part has an outline, and shows through walls. */
  readonly outlined: boolean;
  /** The full name of a definition in `models`. A part that has a model ignores `texture`. */
  readonly model?: string | undefined;
  readonly texture?: FaceImages | undefined;
}

/** A model is invisible until its file has arrived, and a textured box has its plain colour until then. */
export function addPartInstance(buffers: BoxBuffers, { outlined, model, texture }: PartAppearance): PartInstance {
  const boxes = outlined ? buffers.trimmed : buffers.plain;
  const source = model ?? texture;
  // A scene that outlines everything passes the trimmed buffer as the plain one too.
  return source === undefined ? boxes.add() : buffers.meshes.add(source, boxes === buffers.trimmed);
}
