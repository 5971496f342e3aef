import { expect, test } from "vitest";
import { BoxBuffer, FLOATS_PER_BOX } from "../../../src/client/render/gl/box-buffer.ts";
import { PoseInterpolator } from "../../../src/client/render/pose-interpolator.ts";
import { ShownFloor } from "../../../src/client/render/shown-floor.ts";
import { agents } from "../../../src/engine/runtime/content.ts";
import { agentsOf, dispatched } from "../../../src/engine/runtime/game.ts";
import { carry, moveTo, position, spawnAt } from "../../../src/engine/space/position.ts";
import { effects } from "../../../src/features/looks/effect.ts";
import { beams } from "../../../src/features/visuals/beams.ts";
import { decals } from "../../../src/features/visuals/decals.ts";
import { emitters } from "../../../src/features/visuals/emitters.ts";
import { tints } from "../../../src/features/visuals/tints.ts";
import { trails } from "../../../src/features/visuals/trails.ts";
import { EffectRenderer } from "../../../src/features/visuals/view/effect-renderer.ts";
import { TintMixer } from "../../../src/features/visuals/view/tint-mixer.ts";
import { NO_VISUALS, placeOf } from "../../../src/features/visuals/visuals.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf, runTicks } from "../../support.ts";

const content = contentOf(`
rooms:
  lab: { map: "############\\n+@.........#\\n############\\n", legend: { "@": { spot: start } } }
levels: { lab: { extends: dock, room: lab } }
emitters:
  flood: { count: 500, lifetime: 1s }
  drip: { rate: 10, duration: 2s, lifetime: 10s, speed: 0 }
beams: { ray: {} }
trails: { line: { lifetime: 10s } }
decals: { stain: { duration: 1s } }
tints: { flash: { shape: wash, strength: 1 } }
components: { finding: { state: { quarry: agent } } }
agents:
  mark: { components: { look: {} } }
  finder: { components: { finding: {}, look: { effects: { aim: { beam: ray, towards: "self.finding.quarry" } } } } }
  charm: { extends: item, components: { look: { effects: { glint: { on: used, emitter: { count: 1 } } } } } }
patches:
  modes: { heist: { level: lab } }
  agents:
    crew: { components: { look: { effects: { leak: { emitter: drip, when: self.health.current == 99 } } } } }
`);

/** A renderer with a real buffer of boxes, and with meshes that are only counted. */
function setUp() {
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["A"] });
  const [player] = agentsOf(game, 1);
  const meshes = new Set();
  const addShaded = () => {
    const mesh = new Proxy({}, { get: (_, key) => () => (key === "destroy" ? meshes.delete(mesh) : mesh) });
    meshes.add(mesh);
    return mesh;
  };
  const boxes = new BoxBuffer();
  const surface = { boxes: { plain: boxes }, scene: {}, createGeometry: () => ({}), addShaded };
  const poses = new PoseInterpolator(new ShownFloor(game.world, 0), { isMobile: () => true, isFast: () => false });
  const scene = { poses, canSee: () => true, agents: { shown: [player], locate: () => false } };
  const lab = {
    game,
    player,
    scene,
    boxes,
    meshes,
    renderer: new EffectRenderer(surface, scene, 1),
    rebuild() {
      lab.renderer.destroy();
      lab.renderer = new EffectRenderer(surface, scene, 1);
    },
    show: (visuals, to) =>
      game.publish(effects, { source: player, to, visuals: { ...NO_VISUALS, origin: placeOf(player), ...visuals } }),
    frames(count, seconds = 1 / 64) {
      for (let frame = 0; frame < count; frame++) lab.renderer.draw(seconds);
    },
    /** The east end and the length of each box that shows. */
    drawn: () =>
      Array.from({ length: boxes.count }, (_, index) => boxes.data.subarray(index * FLOATS_PER_BOX))
        .filter((row) => row[17] > 0)
        .map((row) => ({ east: row[3] + row[0] / 2, length: row[0] })),
  };
  return lab;
}

test("particles keep to their limit, stand still in a pause, and leave no box behind", () => {
  const { renderer, show, frames, drawn, boxes } = setUp();
  for (let count = 0; count < 3; count++) show({ emitter: [content.get(emitters, "mod:flood")] });
  renderer.burst({ x: 4, y: 1.5 }, 0xffffff, 200);
  frames(2);
  frames(1, 0);
  const paused = drawn();
  expect(paused).toHaveLength(1000);
  frames(5, 0);
  expect(drawn()).toEqual(paused);
  frames(250);
  expect(boxes.count).toBe(0);
});

test("an emitter's rate does not depend on the frame rate", () => {
  for (const perSecond of [4, 128]) {
    const { show, frames, drawn } = setUp();
    show({ emitter: [content.get(emitters, "mod:drip")] });
    frames(3 * perSecond, 1 / perSecond);
    expect(drawn()).toHaveLength(20);
  }
});

test("nothing starts out of sight, unless it is sent to one player", () => {
  const { scene, player, show, frames, drawn } = setUp();
  const emitter = [content.get(emitters, "mod:flood")];
  scene.canSee = () => false;
  scene.agents.shown = [];
  player.components.find(({ type }) => type.id === "base:health").state.current = 99;
  show({ emitter });
  frames(8);
  expect(drawn()).toHaveLength(0);
  scene.agents.shown = [player];
  frames(6);
  expect(drawn()).toHaveLength(1);
  show({ emitter }, player);
  frames(1);
  expect(drawn().length).toBeGreaterThan(500);
});

test("a look's beam does not point at an agent on another floor", () => {
  const { game, scene, player, frames, drawn } = setUp();
  const { x, y } = player.need(position).state;
  const [finder, mark] = ["mod:finder", "mod:mark"].map((id, index) =>
    spawnAt(game.world, content.get(agents, id), { x: x + 3 * index, y, tier: 0 }),
  );
  finder.components.find(({ type }) => type.id === "mod:finding").state.quarry = mark;
  scene.agents.shown = [finder];
  frames(1);
  expect(drawn()).toHaveLength(3);
  mark.need(position).state.tier = 1;
  frames(6);
  expect(drawn()).toHaveLength(0);
});

test("an event shows the effect of a loose item, but not of one in a pack", () => {
  const { game, player, frames, drawn } = setUp();
  const charm = spawnAt(game.world, content.get(agents, "mod:charm"), player.need(position).state);
  const shownByUse = () => {
    frames(4, 0.25);
    game.publish(dispatched, { type: { id: "base:used" }, target: charm });
    frames(1);
    return drawn().length;
  };
  const loose = shownByUse();
  carry(charm, player, "pack");
  expect([loose, shownByUse()]).toEqual([1, 0]);
});

test("a beam stops at a wall, and a trail covers the way that its agent went", () => {
  const { player, show, frames, drawn } = setUp();
  const { x, y } = player.need(position).state;
  show({ beam: [content.get(beams, "mod:ray")], direction: 0 });
  frames(1);
  expect(Math.max(...drawn().map(({ east }) => east))).toBeCloseTo(Math.floor(x) + 10);
  frames(20);
  show({ trail: [content.get(trails, "mod:line")] });
  frames(1);
  moveTo(player, { x: x + 3, y, tier: 0 });
  frames(1);
  expect(drawn().map(({ length }) => length.toFixed(2))).toEqual(["1.05", "1.05", "1.05"]);
});

test("decals keep to their limit, outlast their renderer, and age with the game", () => {
  const lab = setUp();
  for (let count = 0; count < 200; count++) lab.show({ decal: [content.get(decals, "mod:stain")] });
  lab.frames(100);
  expect(lab.meshes.size).toBe(128);
  lab.rebuild();
  lab.frames(1);
  expect(lab.meshes.size).toBe(128);
  runTicks(lab.game, 41);
  lab.frames(1);
  expect(lab.meshes.size).toBe(0);
});

test("tints never hide the world, and with reduced flashing they are faint and slow", () => {
  const opacities = (reducedFlashing) => {
    const mixer = new TintMixer();
    for (const id of ["mod:flash", "base:hurt"]) mixer.strike(content.get(tints, id), 1, 2, undefined);
    return Array.from({ length: 60 }, () => {
      mixer.update(0.05, reducedFlashing);
      return mixer.layers.reduce((sum, { opacity }) => sum + opacity, 0);
    });
  };
  const [usual, reduced] = [opacities(false), opacities(true)];
  expect(usual[0]).toBeGreaterThan(0.7);
  expect(Math.max(...usual)).toBeLessThanOrEqual(0.75);
  expect(reduced[0]).toBeLessThan(0.05);
  expect(Math.max(...reduced)).toBeCloseTo(0.3);
  expect([usual.at(-1), reduced.at(-1)]).toEqual([0, 0]);
});
