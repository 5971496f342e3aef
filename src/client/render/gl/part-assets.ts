// What the renderer needs to know of textures and models. A feature's view supplies them.

export type FaceName = "front" | "back" | "top" | "bottom" | "right" | "left";

/** The images on the faces of a box. */
export interface FaceImages {
  /** The full name of each face's image. A face without one has a plain colour. */
  readonly faces: Readonly<Record<FaceName, string | undefined>>;
  /** The width of one copy of an image, in metres. It is 0 if one copy is stretched over each face. */
  readonly repeatEvery: number;
}
