const CUBE_LEVELS = [0xff, 0xcc, 0x99, 0x66, 0x33, 0x00];
const RAMP_LEVELS = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];

const CUBE = CUBE_LEVELS.flatMap((red) =>
  CUBE_LEVELS.flatMap((green) => CUBE_LEVELS.map((blue) => (red << 16) | (green << 8) | blue)),
);
const RAMPS = [0x010000, 0x000100, 0x000001, 0x010101].flatMap((hue) => RAMP_LEVELS.map((level) => hue * level));

/**
 * The colours of a .vox file that has no palette, as 0xRRGGBB. After index 0, which is empty, come a colour cube
 * without its black, and ramps of red, green, blue and grey.
 */
export const DEFAULT_PALETTE: readonly number[] = [0, ...CUBE.slice(0, -1), ...RAMPS];
