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
  arrow: "##.......|####.....|.#####...|.#######.|..#######|.#######.|.#####...|####.....|##.......",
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
