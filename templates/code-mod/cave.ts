import { clamp, defineGenerator, flatLayout, nameIn, number, optional, type Point, required } from "hulljack/api";

const STEPS: Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** Digs a cave by a random walk from the middle, so every part of it can be reached. */
export const cave = defineGenerator("MOD_ID_cave", {
  about: "A cave, with some agents spread through it.",
  keys: {
    size: optional(number({ min: 8, max: 100, whole: true }), "The cells along each side.", 32),
    floor: required(nameIn("tiles"), "The ground."),
    wall: required(nameIn("tiles"), "The rock."),
    scatter: required(nameIn("agents"), "What stands in the cave. The first one is beside the crew."),
    count: optional(number({ min: 1, max: 20, whole: true }), "How many of them there are.", 4),
  },
  // The same seed must give every player the same cave, so this uses `random` and never `Math.random`.
  generate({ size, floor, wall, scatter, count }, { random }) {
    const tiles = new Array<string>(size * size).fill(wall);
    const middle = Math.floor(size / 2);
    const path: Point[] = [];
    let at = { x: middle, y: middle };
    while (path.length < size * size) {
      path.push(at);
      for (const y of [at.y - 1, at.y, at.y + 1]) tiles.fill(floor, y * size + at.x - 1, y * size + at.x + 2);
      const step = STEPS[random.below(STEPS.length)];
      at = { x: clamp(at.x + step.x, 2, size - 3), y: clamp(at.y + step.y, 2, size - 3) };
    }
    const places = [{ x: middle + 1, y: middle - 1 }, ...random.shuffled(path).slice(0, count - 1)];
    return flatLayout({
      width: size,
      height: size,
      tiles,
      placements: places.map((place) => ({ ...place, source: { agent: scatter } })),
      starts: [middle - 0.5, middle + 0.5, middle + 1.5].map((x) => ({ x, y: middle + 0.5 })),
    });
  },
});
