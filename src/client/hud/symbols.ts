// The HUD's small icons. Each kind of thing has a shape of its own, so colour is never the only signal.
import { RADIANS_PER_DEGREE } from "../../engine/core/angle.ts";
import { type Bitmap, bitmapOf, outlined } from "./canvas/bitmap.ts";

const WHITE = 0xffffff;
const GREY = 0x8c8c8c;

const DRAWINGS = {
  open: "#######|#.....#|#.....#|#.....#|#.....#|#.....#|#######",
  met: ".......|......#|.....##|#...##.|##.##..|.###...|..#....",
  failed: "##...##|###.###|.#####.|..###..|.#####.|###.###|##...##",
  goal: "....#....|...###...|..##.##..|.##...##.|##..#..##|.##...##.|..##.##..|...###...|....#....",
  key: ".........|.........|.###.....|##.##....|#...#####|##.##.#.#|.###..#.#|.........|.........",
  exit: "######...|#........|#.....#..|#.....##.|#..######|#.....##.|#.....#..|#........|######...",
  down: "...###...|...###...|...###...|#########|#########|#########|...###...|...###...|...###...",
  crew: ".#####.|#######|##...##|#######|#######|#######|.#####.",
  lock: "..###..|.#...#.|.#...#.|#######|###.###|###.###|#######",
  spot: "..#####..|.##...##.|##.....##|#...#...#|#..###..#|#...#...#|##.....##|.##...##.|..#####..",
  eye: ".........|...###...|.###.###.|##..#..##|#..###..#|##..#..##|.###.###.|...###...|.........",
  person: "...###...|..#...#..|..#...#..|...###...|.##...##.|#.......#|#.......#|#.......#|#########",
  danger: "....#....|...###...|...#.#...|..##.##..|..##.##..|.#######.|.###.###.|#########|#########",
  swap: ".....#.|#######|.....#.|.......|.#.....|#######|.#.....",
  aim: ".....#.....|.....#.....|.....#.....|...........|...........|###.....###|...........|...........|.....#.....|.....#.....|.....#.....",
  hit: "#.........#|.#.......#.|..#.....#..|...........|...........|...........|...........|...........|..#.....#..|.#.......#.|#.........#",
} as const;

export type SymbolName = keyof typeof DRAWINGS;

/** The bitmap is white, to be tinted. Each dot of its drawing is `dot` pixels wide. */
export function symbolOf(name: SymbolName, dot: number): Bitmap {
  const rows = DRAWINGS[name].split("|");
  const side = rows.length * dot;
  const isSet = (x: number, y: number) => rows[Math.floor(y / dot)]?.[Math.floor(x / dot)] === "#";
  return outlined(bitmapOf(side, side, (x, y) => (isSet(x, y) ? WHITE : undefined)));
}

const POINTER = 26;

/** Each function returns the colour at `along` pixels ahead of the centre and `aside` pixels to one side. */
const POINTERS = {
  arrow: (along: number, aside: number) => (along <= 10 - 2.3 * aside && along >= -3 - 0.6 * aside ? WHITE : undefined),
  /** A head and its cone of sight. */
  watcher(along: number, aside: number) {
    const away = Math.hypot(along, aside);
    if (away <= 4.6) return WHITE;
    return away <= POINTER / 2 && aside <= 0.7 * along ? GREY : undefined;
  },
};

export type PointerName = keyof typeof POINTERS;

/** Drawn afresh for each direction and size, since pixels that are turned or scaled lose their shape. */
export function pointerOf(name: PointerName, degrees: number, size: number): Bitmap {
  const [cos, sin] = [Math.cos(degrees * RADIANS_PER_DEGREE), Math.sin(degrees * RADIANS_PER_DEGREE)];
  const side = 2 * Math.round((POINTER * size) / 2);
  const offset = (pixel: number) => (pixel + 0.5 - side / 2) / size;
  const colorAt = (x: number, y: number) => POINTERS[name](x * cos + y * sin, Math.abs(y * cos - x * sin));
  return outlined(bitmapOf(side, side, (x, y) => colorAt(offset(x), offset(y))));
}
