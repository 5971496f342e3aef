// The HUD's small pictures. Each kind of thing has a shape of its own, so colour is never the only signal.
import { type Bitmap, bitmapOf, outlined } from "./bitmap.ts";

const WHITE = 0xffffff;
const DOT = 2;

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
  aim: ".....#.....|.....#.....|.....#.....|...........|...........|###.....###|...........|...........|.....#.....|.....#.....|.....#.....",
  hit: "#.........#|.#.......#.|..#.....#..|...........|...........|...........|...........|...........|..#.....#..|.#.......#.|#.........#",
} as const;

export type SymbolName = keyof typeof DRAWINGS;

/** In white, to be tinted. */
export function symbolOf(name: SymbolName): Bitmap {
  const rows = DRAWINGS[name].split("|");
  const side = rows.length * DOT;
  const isSet = (x: number, y: number) => rows[Math.floor(y / DOT)]?.[Math.floor(x / DOT)] === "#";
  return outlined(bitmapOf(side, side, (x, y) => (isSet(x, y) ? WHITE : undefined)));
}

const ARROW = 22;

/** Drawn afresh for each direction, since pixels that are turned lose their shape. */
export function arrowOf(degrees: number): Bitmap {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const isSet = (x: number, y: number) => {
    const [along, aside] = [x * cos + y * sin, Math.abs(y * cos - x * sin)];
    return along <= 10 - 2.3 * aside && along >= -3 - 0.6 * aside;
  };
  return outlined(
    bitmapOf(ARROW, ARROW, (x, y) => (isSet(x + 0.5 - ARROW / 2, y + 0.5 - ARROW / 2) ? WHITE : undefined)),
  );
}
