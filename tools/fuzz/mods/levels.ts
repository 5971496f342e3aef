// The levels of a random mod: one that a script generates, one that is made by hand, and a board.
import fc from "fast-check";
import { keys } from "./actions.ts";
import { anyOf, KINDS } from "./expressions.ts";

const fixed = fc.constant;
const tallied = keys({}, { tally: fc.nat(5) });

export const trigger = keys({}, { having: anyOf(["pilot", "health"]), radius: anyOf([1, 3]), once: fc.boolean() });

/** Components for `world`, which a level or a mode may give it. */
export const worldRules = keys(
  {},
  {
    separate_sight: keys({}, { by: anyOf(["player", "side"]) }),
    dark_outside: fixed({}),
    explored_ground: fixed({}),
    amber: tallied,
  },
);

const components = keys({}, { red: tallied, trigger });
const individual = { name: fixed("Warden"), components };
const placement = { opens: fc.boolean(), chance: anyOf([0.5, 1]), facing: anyOf(["east", "south", "west", "north"]) };

/** An agent or a draw from a table. It need not be reached, because others may stand in the way. */
const standing = (more: Record<string, fc.Arbitrary<unknown>>) =>
  fc.oneof(
    keys({ agent: anyOf(KINDS), needed: fixed(false), ...more }, { ...individual, ...placement }),
    keys({ table: fixed("creatures"), needed: fixed(false), ...more }, placement),
  );

const building = {
  tiles: fixed({ space: "space", floor: "floor", wall: "wall" }),
  agents: fixed({ room: "room", lamp: "lamp", exit: "airlock" }),
};

const warren = keys(
  { name: fixed("Warren"), generator: fixed("warren"), width: fixed(18), height: fixed(12), ...building },
  { rules: worldRules, settings: keys({ rock: anyOf([0.1, 0.6]) }) },
);

const KEEP = `\
############
#...a..#..c#
#.@..*.+...#
#.a....#.o.#
#...a..#####
#..........#
#.a......x.#
############
`;
const OTHER_FLOOR = "#####\n#.a.#\n#####\n";

const layout = keys(
  {
    map: fixed(KEEP),
    legend: keys({
      "@": fixed({ spot: "start" }),
      x: fixed({ spot: "exit" }),
      o: fixed({ tile: "wall" }),
      a: standing({}),
      c: standing({ id: fixed("chest") }),
    }),
    agents: keys({
      warden: standing({
        at: anyOf([
          [5, 3],
          [7, 5],
        ]),
      }),
    }),
    rooms: keys(
      {},
      {
        hall: keys(
          {
            room: fixed("den"),
            at: fixed([0, 0]),
            to: anyOf([
              [3, 3],
              [7, 4],
            ]),
          },
          { components },
        ),
        annex: keys(
          { room: fixed("hut"), at: fixed([11, 4]) },
          { turned: anyOf([0, 90, 180, 270]), door: fixed("door"), components },
        ),
      },
    ),
  },
  { above: fixed(OTHER_FLOOR), below: fixed(OTHER_FLOOR), spots: fixed([{ spot: "start", at: [1, 5] }]) },
);

const keep = keys(
  { name: fixed("Keep"), generator: fixed("drawn"), door: fixed("door"), ...building, layout },
  { rules: worldRules, stays: fc.boolean() },
);

const table = keys({
  name: fixed("Table"),
  generator: fixed("board"),
  board: keys({
    ground: fixed({ boards: "floor" }),
    map: fixed("a..w\n....\n.a..\n"),
    legend: keys({ a: standing({}), w: standing({ id: fixed("warden") }) }),
  }),
});

export const levels = keys({ warren, keep, table });
