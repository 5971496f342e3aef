/** The size of the texture that holds every `HudImage`. */
export const ATLAS_SIZE = { width: 2048, height: 1024 } as const;

/** A small image that never changes. It is no larger than the atlas. */
export interface HudImage {
  readonly width: number;
  readonly height: number;
  readonly pixels: ImageData;
}
