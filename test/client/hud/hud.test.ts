import { describe, expect, test, vi } from "vitest";
import { Localizer } from "../../../src/client/i18n/localizer.ts";
import { defaultBindings } from "../../../src/client/input/actions.ts";
import { attach } from "../../../src/engine/runtime/attach.ts";
import { agents } from "../../../src/engine/runtime/content.ts";
import { destroy } from "../../../src/engine/runtime/spawn.ts";
import { cellOf, gridOf, tileKinds } from "../../../src/engine/space/cells.ts";
import { setOpen } from "../../../src/engine/space/obstacle.ts";
import { carry, moveTo, spawnAt } from "../../../src/engine/space/position.ts";
import { actionsToLearn } from "../../../src/features/controls/view/index.ts";
import { lockPins } from "../../../src/features/doors/view.ts";
import { health } from "../../../src/features/health/index.ts";
import { downedMarkers } from "../../../src/features/health/view/crew-status.ts";
import { badgeOf, inputShown } from "../../../src/features/items/view.ts";
import { ExploredMap } from "../../../src/features/levels/view/maps/explored-map.ts";
import { MapImage } from "../../../src/features/levels/view/maps/map-image.ts";
import { pinsOf } from "../../../src/features/levels/view/maps/map-pins.ts";
import { MapViewport, scaleToFit } from "../../../src/features/levels/view/maps/map-viewport.ts";
import { marker } from "../../../src/features/looks/look.ts";
import { riseToClear } from "../../../src/features/looks/view/effect-texts.ts";
import { agentMarkers } from "../../../src/features/looks/view/marker-layer.ts";
import { signsOf } from "../../../src/features/looks/view/overhead-signs.ts";
import { room } from "../../../src/features/rooms/room.ts";
import { separateSight } from "../../../src/features/senses/shared-sight.ts";
import { sensesView } from "../../../src/features/senses/view/index.ts";
import { side } from "../../../src/features/sides/index.ts";
import { EnemySightings } from "../../../src/features/sides/view/enemy-sightings.ts";
import { enemyPins } from "../../../src/features/sides/view/index.ts";
import { waypointMarkers } from "../../../src/heist/contracts/view.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf } from "../../support.ts";

const content = contentOf(`
rooms:
  hall:
    color: "#ff0000"
    map: |
      ###########
      +@........#
      #.........#
      ###########
    legend: { "@": { spot: start } }
levels:
  hall: { extends: dock, room: hall }
agents:
  foe: { components: { side: { name: foes }, body: {}, health: {} } }
  lens: { components: { side: { name: foes }, sight: {} } }
  hatch: { components: { obstacle: { opaque: true, gate: true }, lock: { code: x }, look: { fixed: true } } }
  shelf: { components: { obstacle: { opaque: true }, look: { fixed: true } } }
  cart: { components: { obstacle: { opaque: true }, look: {} } }
  hunch: { components: { marker: { shape: eye } } }
patches:
  modes:
    heist: { level: hall }
`);

/** One hall, as two rooms that share the column `x + 5`. Neither is found. */
function scene() {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann", "Bob"] });
  const { world } = game;
  const [west] = world.having(room);
  const { x, y } = west.need(room).state;
  const at = (across, down = 1) => ({ x: x + across + 0.5, y: y + down + 0.5, tier: 0 });
  const east = spawnAt(world, west.definition, at(8));
  Object.assign(west.need(room).state, { width: 6, found: false });
  Object.assign(east.need(room).state, { ...west.need(room).state, x: x + 5 });
  const [player, mate] = [1, 2].map((seat) => game.seats.get(seat).agents[0]);
  const [chart, sightings] = [new ExploredMap(world, 0), new EnemySightings()];
  return {
    world,
    player,
    mate,
    chart,
    sightings,
    west,
    east,
    at,
    spawn: (name, across, down = 1) => spawnAt(world, content.get(agents, `mod:${name}`), at(across, down)),
    find: (agent) => Object.assign(agent.need(room).state, { found: true }),
    patch(across, down = 1) {
      chart.update();
      return chart.mapCellAt(x + across, y + down);
    },
    lay: (across, down, id) =>
      gridOf(world, 0).edit({ x: x + across, y: y + down, cell: cellOf(content.get(tileKinds, id)) }),
    /** Lets seconds pass, and has the crew see just these. */
    look(seconds, ...seen) {
      world.tick += seconds * 40;
      sightings.update(player, (agent) => seen.includes(agent));
      return sightings.lastSeen;
    },
    pins(shape) {
      chart.update();
      const words = new Localizer(content.phrases);
      const markers = [downedMarkers, waypointMarkers, agentMarkers].flatMap((list) => list({ player, words }));
      const pinsOn = (map) => [...lockPins({ player }, map), ...enemyPins(sightings)];
      const all = pinsOf({ player, words, markers, pinsOn }, chart);
      return all.filter((pin) => (pin.shape.pointer ?? pin.shape) === shape);
    },
  };
}

describe("the chart", () => {
  test("is whole until a room is found, and then has only the hull of the others", () => {
    const { patch, find, west, east } = scene();
    expect(patch(8)).toEqual({ kind: "floor", color: 0xff0000 });
    find(west);
    expect([patch(2), patch(2, 0), patch(8), patch(8, 0), patch(8, -1)].map(({ kind }) => kind)).toEqual([
      "floor",
      "wall",
      "hull",
      "hull",
      "space",
    ]);
    find(east);
    expect(patch(8).kind).toBe("floor");
  });

  test("is whole, and has no locks, where sight is separate", () => {
    const { world, spawn, pins, patch, find, west } = scene();
    spawn("hatch", 3);
    find(west);
    expect([pins("lock").length, patch(8).kind]).toEqual([1, "hull"]);
    attach(world.root, separateSight);
    expect([pins("lock").length, patch(8).kind]).toEqual([0, "floor"]);
  });

  test("hides the marker of what a stranger carries, even inside something", () => {
    const { world, spawn, player, mate } = scene();
    const [prize, locker] = [spawn("cart", 2), spawn("shelf", 3)];
    carry(prize, mate, "pack");
    carry(mate, locker, "inside");
    const isHiddenFrom = (viewer) => sensesView.hud().hidesMarker({ player: viewer }, { at: prize });
    expect(isHiddenFrom(player)).toBe(false);
    attach(world.root, separateSight);
    expect([player, mate].map(isHiddenFrom)).toEqual([true, false]);
  });

  test("has the doors, locks and fixed tall furniture of found rooms only", () => {
    const { patch, find, west, spawn, pins, at } = scene();
    find(west);
    for (const [name, across] of Object.entries({ shelf: 3, cart: 4, hatch: 5 })) spawn(name, across);
    for (const [name, across] of Object.entries({ shelf: 7, hatch: 8 })) spawn(name, across);
    expect([3, 4, 5, 7, 8].map((across) => patch(across).kind)).toEqual(["furniture", "floor", "door", "hull", "hull"]);
    expect(pins("lock").map((pin) => pin.at)).toMatchObject([at(5)]);
  });

  test("is painted again for a breach or a find, and not for a door that opens or a change that is hidden", () => {
    const { chart, find, west, east, spawn, lay, at, patch } = scene();
    const [print, pen] = [new MapImage("map"), { paint: vi.fn(), cutting: vi.fn() }];
    const paintings = () => {
      chart.update();
      print.draw(pen, chart, new MapViewport(chart.bounds, { x: 0, y: 0, width: 80, height: 80 }, 4, 0, at(1)));
      return pen.paint.mock.calls.length;
    };
    find(west);
    const hatch = spawn("hatch", 5);
    expect([paintings(), paintings()]).toEqual([1, 1]);
    setOpen(hatch, true);
    lay(8, 0, "base:floor");
    expect(paintings()).toBe(1);
    lay(2, 0, "base:floor");
    expect([paintings(), patch(2, 0).kind]).toEqual([2, "floor"]);
    find(east);
    expect(paintings()).toBe(3);
  });
});

describe("a viewport", () => {
  const bounds = { x: 0, y: 0, width: 100, height: 50 };
  const frame = { x: 10, y: 20, width: 80, height: 40 };

  test.each([
    [0, { x: 58, y: 40 }],
    [90, { x: 50, y: 32 }],
    [181, { x: 42, y: 40 }],
    [270, { x: 50, y: 48 }],
  ])("at a heading of %d has east where the camera does", (heading, spot) => {
    expect(new MapViewport(bounds, frame, 4, heading, { x: 50, y: 25 }).toScreen({ x: 52, y: 25 })).toEqual(spot);
  });

  test("stops following at the level's end, and fits a level that is turned", () => {
    expect(new MapViewport(bounds, frame, 4, 0, { x: 0, y: 25 }).toScreen({ x: 0, y: 25 })).toEqual({ x: 18, y: 40 });
    const large = { ...frame, width: 820, height: 420 };
    expect([0, 90].map((heading) => scaleToFit(bounds, large, heading))).toEqual([8, 4]);
  });
});

describe("an enemy", () => {
  test("is on the maps, with its facing, only while it is seen", () => {
    const { spawn, look, pins, mate } = scene();
    const [foe, lens] = [spawn("foe", 3), spawn("lens", 4)];
    expect([look(1), pins("watcher")]).toEqual([[], []]);
    look(1, foe, lens, mate);
    expect(pins("watcher").map(({ shape }) => shape.facing)).toEqual([0, 0]);
    expect([look(1).map(({ id }) => id), pins("watcher")]).toEqual([[foe.id], []]);
  });

  test("leaves a marker where it was seen, which fades over 12 s whatever becomes of it", () => {
    const { spawn, look, at, pins } = scene();
    const foe = spawn("foe", 3);
    look(0, foe);
    moveTo(foe, at(8));
    expect(look(0.1)).toEqual([]);
    expect(look(2.9)).toEqual([{ id: foe.id, at: at(3), strength: 0.75 }]);
    destroy(foe);
    look(3);
    expect(pins("person")).toMatchObject([{ at: at(3), opacity: 0.5 }]);
    expect(look(6)).toEqual([]);
  });

  test("loses its marker when it is seen again, alive or dead", () => {
    const { spawn, look } = scene();
    const [alive, dead] = [spawn("foe", 3), spawn("foe", 4)];
    look(0, alive, dead);
    Object.assign(dead.need(health).state, { current: 0, dead: true });
    dead.world.unindexComponent(dead.need(side));
    expect(look(1)).toHaveLength(2);
    expect(look(1, alive, dead)).toEqual([]);
    expect(look(1).map(({ id }) => id)).toEqual([alive.id]);
  });

  test("leaves no marker if it is destroyed in sight, or in another world", () => {
    const { spawn, look, sightings } = scene();
    const [gone, left] = [spawn("foe", 3), spawn("foe", 4)];
    look(0, gone, left);
    destroy(gone);
    expect(look(1).map(({ id }) => id)).toEqual([left.id]);
    const other = scene();
    other.world.tick = 80;
    sightings.update(other.player, () => false);
    expect(sightings.lastSeen).toEqual([]);
  });
});

test("a marker is on the maps of those that it is for", () => {
  const { spawn, pins, player, mate } = scene();
  const { state } = spawn("hunch", 8).need(marker);
  const counts = [[], [mate], [mate, player]].map((audience) => {
    state.only_for = audience;
    return pins("eye").length;
  });
  expect(counts).toEqual([1, 0, 1]);
});

test("a crewmate who is standing wears their name, and the player does not", () => {
  const { player, mate } = scene();
  const worn = () =>
    signsOf([player, mate], { player, words: new Localizer() }).map(({ agent, signs }) => [agent, signs[0].text]);
  expect(worn()).toEqual([[mate, "Bob"]]);
  mate.need(health).state.dead = true;
  expect(worn().flat()).not.toContain("Bob");
});

test("a slot shows a short detail whole, and of a long one its number", () => {
  const details = [[], ["120 cr"], ["3 charges left", "90 cr"], ["Battery 40%"], ["Switched off"]];
  expect(details.map(badgeOf)).toEqual(["", "120 cr", "3", "40%", ""]);
});

test("the off hand shows the keys of the inputs that ask for it", () => {
  const all = new Map([
    ["mod:wave", {}],
    ["mod:swap", { shown: "between_hands" }],
  ]);
  const shown = ["between_hands", "off_hand"].map((place) => inputShown({ all: () => all }, place));
  expect(shown).toEqual(["mod:swap", undefined]);
});

test("floating words rise just clear of all that is in their way", () => {
  const line = (y, x = 0) => ({ x, y, width: 100, height: 20 });
  expect(riseToClear(line(100), [line(100, 150), line(40)])).toBe(0);
  expect(riseToClear(line(100), [line(75), line(105), line(20)])).toBe(45);
});

test("the key list drops what has been used, and brings on what is next", () => {
  const actions = [...defaultBindings(content)].flatMap(([action, key]) => (key ? action : []));
  const listed = (...tried) => actionsToLearn({ actions, tried: new Set(tried) }, content);
  const first = listed();
  expect(first).toEqual(["interact", "use", "sneak", "sprint", "inventory", "pause", "base:reload", "base:swap_hands"]);
  expect(listed("use", "sprint")).toEqual([
    ...first.filter((action) => action !== "use" && action !== "sprint"),
    "base:use_off_hand",
    "throw",
  ]);
  expect(listed(...actions)).toEqual([]);
});
