/**
 * One for each seat, from seat 1: cyan, amber, blue, white, green, violet, pink, lime, brown, slate, purple and peach.
 * They differ in lightness as well as in hue, for colour-blind players, and none is red, which is left for enemies.
 */
const SEAT_COLORS: readonly number[] = [
  0x35e0e8, 0xffc233, 0x2f62ff, 0xf4f4ec, 0x1fa864, 0xb48cff, 0xff5cc8, 0xb4f03c, 0x9a6428, 0x6c8494, 0x8a24c8,
  0xffb49a,
];

export function seatColor(seat: number): number {
  return SEAT_COLORS[(seat - 1) % SEAT_COLORS.length] ?? 0xffffff;
}
