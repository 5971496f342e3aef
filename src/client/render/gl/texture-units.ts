/** World3D itself uses units 0 to 3. A scene with its own shading may use 4 to 8 for other textures. */
export const TextureUnit = {
  /** The static light of the floor that is shown. */
  ground: 4,
  /** This frame's light and sight. */
  live: 5,
  /** Marks on the floor, such as sight cones. */
  marks: 6,
  /** The light on walls. */
  blocks: 7,
  /** The sun's shadows. */
  shade: 8,
  /** The images on parts and tiles, and the table of where each is. */
  atlas: 9,
  regions: 10,
  /** The tables from which models and textured boxes are drawn. */
  quads: 11,
  parts: 12,
} as const;
