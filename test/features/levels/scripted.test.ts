import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mapAsSvg } from "../../../src/cli/map-svg.ts";
import { mapAsText } from "../../../src/cli/map-text.ts";
import { unplacedIds } from "../../../src/cli/unplaced-ids.ts";
import { agentsOf } from "../../../src/engine/runtime/game.ts";
import { moveTo } from "../../../src/engine/space/position.ts";
import { health } from "../../../src/features/health/index.ts";
import { generateLayout } from "../../../src/features/levels/build.ts";
import { ExploredMap } from "../../../src/features/levels/view/maps/explored-map.ts";
import { travelTo } from "../../../src/features/travel/index.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { saveOf } from "../../../src/session/saves/save.ts";
import { contentOf, failuresOf, load, pack, problemsOf, runTicks } from "../../support.ts";
import { build, walk } from "./walk.ts";

const manual = readFileSync(new URL("../../../docs/generators.md", import.meta.url), "utf8");
const [cave, examples] = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);

const KIT = "tiles: { space: space, floor: floor, wall: wall }, agents: { room: room, lamp: lamp, exit: airlock }";
const START = "{ mark_spot: { spot: start, at: [1, 1] } }";
const BOX = `{ fill_cells: wall }, { fill_cells: { tile: floor, inset: 1 } }, ${START}`;
const SPLIT = `${BOX}, { fill_cells: { tile: wall, from: [4, 0], to: [4, 4] } }`;

/** Each script is on a line of its own, from line 2, and has a level of 9 by 5 cells with its name. */
const SCRIPTS = {
  endless: "{ while: { when: true, do: [] } }",
  rejected: "{ reject_level: too small }",
  cut_off: `${SPLIT}, { mark_spot: { spot: exit, at: [7, 2] } }`,
  buried: `{ fill_cells: wall }, ${START}`,
  no_start: "{ fill_cells: floor }",
  spawning: "{ call: spawner }",
  peeking: '{ log: "${standable(point(1, 1))}" }',
  own_key: `${SPLIT}, { set_tile: { tile: floor, at: "point(4, 2)" } }, { place_agent: { agent: red_door, at: [4, 2] } }, { place_agent: { agent: red_keycard, at: [6, 2] } }`,
  own_lock: `${SPLIT}, { set_tile: { tile: floor, at: "point(4, 2)" } }, { place_agent: { agent: door, at: [4, 2], components: { lock: { code: k } } } }, { place_agent: { agent: medkit, at: [6, 2], components: { key: { code: k } } } }`,
  hall: BOX,
  overgrown: `${BOX}, { fill_cells: { tile: reeds, at: [4, 2] } }`,
  shapes: `{ fill_cells: wall }, { fill_cells: { tile: floor, from: [1, 1], to: [7, 3], shape: corridor } }, { fill_cells: { tile: floor, from: [1, 3], to: [3, 2], shape: line } }, ${START}`,
  joined: `${SPLIT}, { join_regions: floor }, { mark_spot: { spot: exit, at: [7, 2] } }`,
  retried: `${BOX}, { if: { when: "chance(0.7)", then: [{ reject_level: unlucky }] } }`,
  storeys: `${BOX}, { fill_cells: { tile: floor, inset: 1, tier: 1 } }, { place_agent: { agent: stairs, at: [3, 3], facing: east } }, { mark_spot: { spot: exit, at: [1, 1, 1] } }`,
  tough: `${BOX}, { place_agent: { agent: guard, id: boss, at: [7, 3], components: { health: { max: 400 * risk() } } } }`,
};

const mod = pack("mod", {
  "cave.yaml": cave.replace(/^tests:.*/ms, ""),
  "examples.yaml": examples,
  "a.yaml": `generators:
${Object.entries(SCRIPTS)
  .map(([name, script]) => `  ${name}: { do: [${script}] }`)
  .join("\n")}
procedures:
  spawner: { do: [{ spawn: { agent: medkit, at: "point(1, 1)" } }] }
levels:
${Object.keys(SCRIPTS)
  .map((name) => `  ${name}: { name: A, risk: 2, generator: ${name}, width: 9, height: 5, ${KIT} }`)
  .join("\n")}
  small_cave: { extends: cavern, width: 60, height: 60, settings: { rock: { $add: -0.03 } } }
  guarded_maze: { extends: labyrinth, guards: { table: guards, count: 12 }, patrol_point: patrol_point }
  long_hall: { extends: hall, width: 60 }
  pipe: { extends: hall, width: 256, height: 256, generator: pipe }
  guarded_dock: { extends: dock, guards: { table: guards, count: 2, distance: 2 }, patrol_point: patrol_point }
  suite:
    name: Suite
    generator: drawn
    door: door
    tiles: { space: space, floor: floor, wall: wall }
    agents: { room: room, lamp: lamp }
    layout:
      rooms:
        west: { room: hall, at: [0, 0] }
        east: { room: hall, at: [4, 0], door: red_door, components: { trigger: {}, tally: {} } }
      agents:
        card: { agent: red_keycard, at: [3, 1] }
        boss: { agent: guard, at: [7, 1], components: { health: { max: { $multiply: 2 } }, behaviour: $remove } }
      spots: [{ spot: start, at: [1, 1] }]`,
  "c.yaml": `tiles:
  reeds: { extends: turf, hazy: true }
generators:
  pipe:
    about: One winding passage with no dead end, so a solid prize fits nowhere.
    do:
      - fill_cells: wall
      - each:
          in: range(127)
          do:
            - fill_cells: { tile: floor, from: [1, 2 * it + 1], to: [254, 2 * it + 1] }
            - fill_cells: { tile: floor, at: ["it % 2 == 0 ? 254 : 1", 2 * it + 2] }
      - mark_spot: { spot: start, at: [1, 1] }
      - mark_spot: { spot: exit, at: [254, 254] }`,
  "b.yaml": `rooms:
  hall: { map: "#####\\n#...#\\n+...+\\n#...#\\n#####" }
components:
  tally:
    state: { came: 0, went: 0 }
    on:
      trigger_entered: { do: [{ set: { this.came: this.came + 1 } }] }
      trigger_left: { do: [{ set: { this.went: this.went + 1 } }] }
tests:
  own_settings_in_a_script:
    level: tough
    steps:
      - expect: placed('boss').health.max == 800 and placed('boss').health.current == 800 and placed('nobody') == none
  rooms_and_triggers:
    level: suite
    agents: { c: crew }
    steps:
      - expect: count('red_door') == 1 and room_at(c) == placed('west') and is(placed('boss'), 'guard')
      - expect: placed('boss').health.max == 2 * definitions('agents')[index_of(definitions('agents'), 'guard')].health.max
      - play: { as: c, move: south, for: 100ms }
      - teleport: { agent: c, to: "point(6.5, 3.5)" }
      - wait: 200ms
      - expect: placed('east').tally.came == 1 and placed('east').tally.went == 0
      - teleport: { agent: c, to: "point(1.5, 1.5)" }
      - expect: { that: "placed('east').tally.went == 1", within: 50ms }`,
});
const content = contentOf(mod);

const prize = (room) => new Map([["prize", { agent: "base:clamp_console", room, role: "prize" }]]);
const withRole = ({ placements }, wanted) => placements.filter(({ role }) => role === wanted);
const drawing = (level) => mapAsText(content, generateLayout(content, `mod:${level}`, 1)).split("\n\n")[0];

test.each([
  ["small_cave", 12],
  ["guarded_maze", 12],
  ["guarded_dock", 2],
  ["isle", 0],
  ["hamlet", 0],
  ["crypt", 0],
  ["storeys", 0],
  ["joined", 0],
  ["retried", 0],
])("in the level %s, the crew can walk to the exit, the prize and %i guards", (level, guards) => {
  const layout = generateLayout(content, `mod:${level}`, 5, prize("hoard"));
  const reaches = walk(build(content, layout, 5).world, layout.starts[0]);
  const isBeside = ({ x, y, tier }) =>
    [-1, 1].some((step) => reaches({ x: x + step, y, tier }) || reaches({ x, y: y + step, tier }));
  expect([withRole(layout, "guard").length, withRole(layout, "prize").length]).toEqual([guards, 1]);
  expect(withRole(layout, "patrol").length > 0).toBe(guards > 0);
  expect([...layout.starts, ...withRole(layout, "exit"), ...withRole(layout, "guard")].every(reaches)).toBe(true);
  expect(withRole(layout, "prize").every(isBeside)).toBe(true);
});

test("a seed gives one cave, with the prize in its tagged area, and every map can show it", () => {
  const layout = generateLayout(content, "mod:small_cave", 2, prize("hoard"));
  expect(generateLayout(content, "mod:small_cave", 2, prize("hoard"))).toEqual(layout);
  const [[area], [{ x, y }]] = [layout.rooms, withRole(layout, "prize")];
  expect(x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height).toBe(true);
  expect(mapAsSvg(content, layout)).toContain("Grotto");
});

test("lines and corridors can be walked along, and rooms that share a wall get one door", () => {
  expect(drawing("shapes")).toBe("#########\n#E......#\n##..###.#\n#..####.#\n#########");
  expect(drawing("suite")).toBe("#########\n#..k#..g#\n#...L...#\n#...#...#\n#########");
});

test.each([
  ["endless", /a.yaml:2: .*more than 10000000 steps of work for one level/],
  ["rejected", /a.yaml:3: .*20 tries failed, the last because too small/],
  ["cut_off", /a.yaml:4: .*`base:airlock` at 7, 2 cannot be reached/],
  ["buried", /the start at 1, 1 is not on open floor/],
  ["no_start", /no `start` spot/],
  ["spawning", /a.yaml:19: .*Use `place_agent`/],
  ["peeking", /a.yaml:8: .*needs a finished level/],
  ["own_key", /`base:red_keycard` at 6, 2 cannot be reached/],
])("the level %s is refused with its line and cause", (level, report) => {
  expect(() => generateLayout(content, `mod:${level}`, 1)).toThrow(
    expect.objectContaining({ report: expect.stringMatching(report) }),
  );
});

test("the text map tells cover from bare floor", () => {
  expect(drawing("overgrown").split("\n")[2]).toBe("#...%...#");
});

test("the check of a level counts an agent's own components, and is within the generator's budget", () => {
  expect(() => generateLayout(content, "mod:own_lock", 1)).toThrow(/medkit.*cannot be reached/);
  expect(() =>
    generateLayout(content, "mod:pipe", 1, new Map([["prize", { agent: "base:crate", role: "prize" }]])),
  ).toThrow(/steps of work/);
});

test("the map shows open ground as the crew sees it, and a save keeps that", () => {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  travelTo(game, { level: "mod:long_hall", seed: 1 });
  const kindsOn = (map) => {
    map.update();
    return [5, 30, 55].flatMap((x) => [map.mapCellAt(x, 2).kind, map.mapCellAt(x, 0).kind]).join(" ");
  };
  const map = new ExploredMap(game.world, 0);
  runTicks(game, 20);
  expect(kindsOn(map)).toBe("floor wall hull hull hull hull");
  moveTo(agentsOf(game, 1)[0], { x: 50.5, y: 2.5, tier: 0 });
  runTicks(game, 20);
  const opened = openSave(content, saveOf(game, { seat: 1, history: [] }));
  for (const one of [map, new ExploredMap(opened.world, 0)])
    expect(kindsOn(one)).toBe("floor wall hull hull floor wall");
});

test("`check` warns of an id that nothing places", () => {
  const loaded = load(`generators:
  g: { do: [{ call: p }] }
procedures:
  p: { do: [{ place_agent: { agent: medkit, at: [1, 1], id: "kit_\${1}" } }] }
levels:
  a: { name: A, generator: drawn, ${KIT}, layout: { map: "...\\n.b.\\n...", legend: { b: { agent: crate, id: box } }, agents: { warden: { agent: guard, at: [0, 0] } } } }
functions:
  good: { gives: "[placed('warden'), placed('box'), placed('kit_3')]" }
  bad: { gives: "all_placed('wardn')" }
---
if_present: [absent]
functions:
  unused: { gives: "placed('theirs')" }`);
  expect([...loaded.problems, ...unplacedIds(loaded)].map(({ line, message }) => `${line}: ${message}`)).toEqual([
    "9: No level, room or generator places anything with the id `wardn`. Did you mean `warden`?",
  ]);
});

test("placed agents keep their own settings through saves, and triggers hear who comes and goes", () => {
  expect(failuresOf(mod)).toEqual({});
});

test("an agent with its own settings follows `patch_all` once, and follows a reload of its parent", () => {
  const level = `levels:
  a: { name: A, generator: drawn, ${KIT}, layout: { map: "s..\\n.b.\\n...", legend: { s: { spot: start }, b: { agent: beast, components: { body: { walk: 1 } } } } } }
patch_all:
  tougher: { is: beast, patch: { components: { health: { max: { $multiply: 2 } } } } }`;
  const healthWith = (max) => {
    const beast = `agents: { beast: { components: { body: {}, health: { max: ${max} } } } }`;
    const loaded = contentOf(pack("mod", { "a.yaml": level, "b.yaml": beast }));
    const { world } = build(loaded, generateLayout(loaded, "mod:a", 1), 1);
    return world.ofKind("mod:beast")[0].need(health).settings.max;
  };
  expect([10, 30].map(healthWith)).toEqual([20, 60]);
});

test("mistakes in generators and hand-made levels are all reported in one run", () => {
  const problems = problemsOf(`generators:
  good: { settings: { rock: 0.4 }, do: [] }
  bad:
    do:
      - spawn: medkit
      - fill_cells: flor
      - pick_cell: { order: farthest }
      - mark_spot: { spot: strat, at: [1, 1] }
components:
  painter: { on: { spawned: { do: [{ fill_cells: floor }] } } }
levels:
  a: { name: A, generator: goood }
  b: { name: B, generator: good, width: 9, height: 9, settings: { rokc: 1 }, ${KIT} }
  c: { name: C, generator: drawn, ${KIT}, layout: { map: "...\\n...\\n...", agents: { g: { agent: guard, at: [1, 1], components: { health: { mx: 1 } } } } } }`);
  const expected = [
    /^5: .*place_agent/,
    /^6: .*`floor`/,
    /^7: .*walk_from/,
    /^8: .*`start`/,
    /^10: .*only be in a generator/,
    /^12: .*`good`/,
    /^13: .*`rock`/,
    /^14: .*`max`/,
  ];
  expect(problems).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("the crew takes all the starts of a placed room in turn", () => {
  const content = contentOf(`
rooms:
  lobby: { map: "#######\\n+s.s.s#\\n#######", legend: { s: { spot: start } } }
levels:
  hall: { name: Hall, generator: drawn, ${KIT}, layout: { rooms: { lobby: { room: lobby, at: [0, 0] } } } }`);
  expect(generateLayout(content, "mod:hall", 1).starts.map(({ x }) => x)).toEqual([1.5, 3.5, 5.5]);
});
