import { expect, test } from "vitest";
import { BOX_ATTRIBUTES, BoxBuffer } from "../../src/client/render/gl/box-buffer.ts";
import { Transform } from "../../src/client/render/gl/transform.ts";
import { PoseInterpolator } from "../../src/client/render/pose-interpolator.ts";
import { ShownFloor } from "../../src/client/render/shown-floor.ts";
import { agents } from "../../src/engine/runtime/content.ts";
import { emit } from "../../src/engine/runtime/dispatch.ts";
import { dispatched } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { tick } from "../../src/engine/runtime/tick.ts";
import { carry, spawnAt } from "../../src/engine/space/position.ts";
import { damage } from "../../src/features/health/index.ts";
import { boundsOf } from "../../src/features/looks/animation/model-bounds.ts";
import { drawnPartsOf } from "../../src/features/looks/animation/posed-parts.ts";
import { clips } from "../../src/features/looks/clips.ts";
import { specimenOf } from "../../src/features/looks/specimens.ts";
import { AgentViews } from "../../src/features/looks/view/agents/agent-views.ts";
import { MOTION_RULES } from "../../src/features/looks/view/agents/motion-rules.ts";
import { emptyGame } from "../../src/session/testing/run-test.ts";
import { tests } from "../../src/session/testing/section.ts";
import { failureOf, load, pack, problemsOf } from "../support.ts";

const hurt = (amount) => `{ emit: { event: damage, to: a, with: { amount: ${amount} } } }`;
const sees = (checks, of = "a") => `{ expect_look: { of: ${of}, ${checks} } }`;
const wait = (time) => `{ wait: ${time} }`;

/** Each case is a look for an agent `a` that has health, the steps of a test, and the failure if it should fail. */
const CASES = {
  parents_carry_children: [
    `parts: { arm: { size: [1, 0.2, 0.2], at: [0.5, 0, 1], pivot: back, turn: 90 }, tip: { at: [1, 0, 1], parent: arm },
      swung: { size: [1, 1, 1], at: [2, 0, 0], turn: 90 }, tipped: { size: [1, 1, 2], tilt: 90 }, rolled: { size: [1, 1, 2], roll: 90 },
      hinged: { size: [1, 1, 1], pivot: [0, 0, 3], tilt: 180 } }`,
    [sees("places: { tip: [0, 1, 1], swung: [0, 2, 0], tipped: [-1, 0, 1], rolled: [0, -1, 1], hinged: [0, 0, 6] }")],
  ],
  hidden_parents_hide_children_and_their_expressions: [
    `parts: { a: { size: [1, 1, 1], when: holder(self) != none }, b: { size: [1, 1, holder(self).health.max], parent: a } }`,
    [sees("hides: [a, b]")],
  ],
  expressions: [
    `parts: { a: { size: [1, 1, self.health.current / 100], at: [self.health.current / 50, 0, 0], fade: self.health.current,
      color: "mix_colors('#000', '#fff', self.health.current / 100)" }, b: { at: [0, 1, 0], parent: a } }`,
    [hurt(50), sees("sizes: { a: [1, 1, 0.5] }, places: { b: [1, 1, 0] }, colors: { a: '#808080' }, fades: { a: 1 }")],
  ],
  keyframes: [
    `parts: { a: { at: [0, 0, 0] }, b: { at: [0, 0, 0] }, c: { at: [0, 0, 0] }, d: { size: [1, 1, 1], color: "#00f" }, e: { at: [0, 0, 0] } },
     clips: { x: { on: damaged, blend: 0, clip: { ease: linear, parts: { a: { move: [[0, 0, 0], [4, 8, 0]] }, b: { up: { 100%: 0, 0: 0, 500ms: { to: 4, ease: in } } },
      c: { up: [1, 2], ease: step }, d: { color: ["#f00", none], scale: 2, stretch: [1, 1, 3] }, e: { up: [0, 4], delay: 0.5s } } } } }`,
    [
      hurt(1),
      wait("0.25s"),
      sees(
        "places: { a: [1, 2, 0], b: [0, 0, 1], c: [0, 0, 1], e: [0, 0, 0] }, sizes: { d: [2, 2, 6] }, colors: { d: '#bf0040' }",
      ),
      wait("0.5s"),
      sees("places: { b: [0, 0, 2], c: [0, 0, 2], e: [0, 0, 1] }"),
      wait("0.8s"),
      sees("places: { a: [0, 0, 0] }, colors: { d: '#00f' }, not_playing: [x], played: { x: 1 }"),
    ],
  ],
  several_clips: [
    `parts: { a: { at: [0, 0, 0] } }, clips: { z: { clip: { up: 1, right: 1, forward: 1 } }, y: { when: true, clip: { up: 2, right: 2 } },
      x: { priority: 1, clip: { right: 3 } }, w: { priority: 2, add: true, clip: { up: 10 } } }`,
    [sees("places: { a: [1, 3, 12] }")],
  ],
  blending_and_holding: [
    `parts: { a: { at: [0, 0, 0] } }, clips: { x: { when: self.health.current < 100, blend: 1s, blend_out: 0.5s, clip: { repeat: hold, length: 0.1s, up: [0, 2] } } }`,
    [
      hurt(1),
      sees("playing: [x]"),
      wait("0.5s"),
      sees("places: { a: [0, 0, 1] }"),
      wait("2s"),
      sees("places: { a: [0, 0, 2] }, playing: [x]"),
      "{ set: { a.health.current: 100 } }",
      sees("not_playing: [x]"),
      wait("0.25s"),
      sees("places: { a: [0, 0, 1] }"),
    ],
  ],
  first_sight: [
    `parts: { a: { at: [0, 0, 0] } }, clips: { x: { clip: { repeat: hold, up: [0, 2] } }, y: { clip: { repeat: once, right: 1 } }, z: { on: spawned, clip: {} } }`,
    [sees("places: { a: [0, 0, 2] }, not_playing: [y], playing: [z]")],
  ],
  conditions_on_events: [
    `clips: { x: { on: [damaged], when: event.amount > 5, speed: event.amount, clip: {} } }`,
    [
      hurt(5),
      sees("played: { x: 0 }"),
      hurt(10),
      sees("playing: [x]"),
      wait("0.15s"),
      sees("not_playing: [x], played: [x]"),
      "forget_effects",
      sees("played: { x: 0 }"),
    ],
  ],
  frames: [
    `parts: { a: { model: blink, frame: 100 - self.health.current }, b: { model: blink, frame_rate: 4 }, c: { model: blink, size: [self.health.current, 2, 9] } },
     clips: { x: { on: damaged, clip: { parts: { c: { frame: [5, 6] } } } } }`,
    [
      hurt(1),
      wait("0.75s"),
      sees("frames: { a: 1, b: 3, c: 6 }, models: { a: blink }, sizes: { a: [0.05, 0.05, 0.05], c: [2, 2, 2] }"),
    ],
  ],
  a_wrong_place: [
    "parts: { a: { at: [0, 0, 1] } }",
    [sees("places: { a: [0, 0, 2] }")],
    "with the place [0, 0, 2], but a has the place [0, 0, 1]",
  ],
  an_unplayed_clip: [
    "clips: { x: { on: damaged, clip: {} } }",
    [sees("played: [x]")],
    "to have played x, but it has played x 0 times",
  ],
  a_misspelt_clip: ["clips: { walk: { clip: {} } }", [sees("not_playing: [wakl]")], "Did you mean `walk`?"],
  a_fault_in_a_speed: [
    "clips: { x: { speed: holder(self).health.max, clip: {} } }",
    [wait("0.1s"), "{ expect: true }"],
    "is none",
  ],
  a_fault_at_an_event: [
    "clips: { x: { on: damaged, when: holder(self).health.max > 0, clip: {} } }",
    [hurt(1), "{ expect: true }"],
    "is none",
  ],
};

const MOD = `
models:
  blink: { frames: [a, b], palette: { a: "#f00", b: "#0f0" }, keep_proportions: true }
clips:
  fall: { repeat: hold, ease: linear, forward: [0, 1] }
behaviours:
  pacing: { start: going, states: { going: { do: [{ move_to: { to: "point(6.5, 1.5)" } }, { wait: 1m }] } } }
agents:
  puppet:
    components:
      body: {}
      health: { max: 100 }
      look:
        motion: false
        parts:
          head: { size: [0.2, 0.2, 0.2], at: [0, 0, 1] }
          fist: { at: [0, 1, 0.5], holds: hand }
          gauge: { size: [0.1, 0.1, 0.1], at: [0, 0, self.health.current / 100], ease: 1s }
        clips:
          walk: { when: shown_speed(self) > 1, clip: {} }
          nod: { on: damaged, blend: 0, clip: { ease: linear, parts: { head: { up: [0, 1] }, fist: { up: [0, 2] } } } }
          swing: { on: damaged, of: held, clip: {} }
          fall: { when: not alive(self), blend: 0 }
  walker: { extends: puppet, components: { behaviour: { use: pacing } } }
  hat:
    components:
      item: {}
      look:
        worn: true
        parts: { crown: { size: [0.2, 0.2, 0.2], at: [0, 0, 1.2], parent: wearer.head } }
        clips: { slip: { on: damaged, of: holder, blend: 0, clip: { right: 0.5 } } }
  club: { components: { item: {}, health: {}, look: { parts: { grip: { size: [0.2, 0.1, 0.1], at: [-0.4, 0, 0] } } } } }
  ghost: { components: { look: {}, likeness: { of: puppet, fade: 0.5 } } }
${Object.entries(CASES)
  .map(([name, [look]]) => `  ${name}: { components: { health: { max: 100 }, look: { ${look} } } }`)
  .join("\n")}
tests:
  walking:
    map: |
      ########
      #......#
      ########
    agents: { a: { extends: walker, components: { position: { x: 1.5, y: 1.5 } } } }
    steps: [${sees("playing: [walk], within: 1s")}, ${sees("not_playing: [walk], within: 3s")}, ${sees("played: { walk: 1 }")}]
  items:
    agents: { a: puppet, hat: hat, club: club }
    steps: [{ carry: { agent: hat, by: a } }, { carry: { agent: club, by: a, slot: hand } }, ${hurt(1)}, ${wait("0.5s")},
      ${sees("places: { crown: [0, 0.5, 1.7] }", "hat")}, ${sees("played: { swing: 0 }")},
      { emit: { event: damage, to: club, with: { amount: 1 } } }, ${sees("playing: [swing]")}]
${Object.entries(CASES)
  .map(([name, [, steps]]) => `  ${name}: { agents: { a: ${name} }, steps: [${steps.join(", ")}] }`)
  .join("\n")}
`;

const loaded = load(MOD);

test("the mod loads with no warning", () => {
  expect(loaded.problems).toEqual([]);
  expect(loaded.content.all(tests).has("mod:walking")).toBe(true);
});

test.each(["walking", "items", ...Object.keys(CASES)])("%s", (name) => {
  const failure = CASES[name]?.[2];
  expect(failureOf(loaded, `mod:${name}`)).toEqual(failure && expect.stringContaining(failure));
});

test("every mistake in parts and clips is reported in one run", () => {
  const look = (name, text) => `  ${name}: { components: { look: { ${text} } } }`;
  const box = "size: [1, 1, 1]";
  const lines = [
    ["clips:"],
    ["  wave: { parts: { arms: { tilt: 1 } } }"],
    ["  held: { repeat: hold }"],
    ["  late: { length: 1s, up: { 2s: 1 } }", "`2s` is after the end of the clip"],
    ["  vague: { up: { soon: 1 } }", "`soon` is not a time in the clip"],
    ["  twice: { up: { 50%: 1, 0.5s: 2 } }", "is the same time as"],
    ["  both: { move: [0, 0, 1], up: 1 }", "`up` does not go with `move`"],
    ["  flat: { move: [0, 1] }", "at least 3 items"],
    ["  typo: { ease: smoth }", "Did you mean `smooth`?"],
    ["  red: { color: [red, none] }", "a colour"],
    ["  instant: { length: 0 }", "at least 1ms"],
    ["functions: { pace: { takes: { who: agent }, gives: shown_speed(who) } }"],
    ["components:"],
    [
      "  cheat: { on: { died: { when: shown_speed(self) > 1, do: [] } } }",
      "`shown_speed` reads what a player is shown",
    ],
    ["  sly: { on: { died: { when: pace(self) > 1, do: [] } } }", "`mod:pace` calls `shown_speed`"],
    [`skins: { roman: { parts: { crest: { ${box} } } } }`],
    ["agents:"],
    [look("a", `parts: { head: { ${box} }, hat: { ${box}, parent: haed } }`), "no part `haed`. Did you mean `head`?"],
    [look("b", "parts: { a: { parent: b }, b: { parent: c }, c: { parent: b } }"), "`b` follows `c` follows `b`"],
    [look("c", "parts: { a: { parent: a } }"), "`a` follows `a`"],
    [look("d", "parts: { a: { at: [0, 0, 0], glow: true } }"), "This needs `size`."],
    [look("dd", `parts: { helmet: { ${box} }, helmit: { glow: true } }`), "Did you mean to change `helmet`?"],
    [look("e", `parts: { a: { ${box}, frame: 1 } }`), "`frame` only goes with `model`"],
    [look("f", `parts: { a: { ${box}, tilt: random() } }`), "random"],
    [look("g", `parts: { a: { ${box}, color: red } }`), "a colour"],
    [look("h", "clips: { wvae: {} }"), "Did you mean `wave`?"],
    [look("i", "clips: { wave: { on: damagedd } }"), "Did you mean `damaged`?"],
    [look("j", "clips: { wave: { when: event.amount > 1 } }"), "`event` exists only"],
    [look("k", "clips: { held: { on: died } }"), "needs `when` in place of `on`"],
    [look("l", "clips: { wave: { of: holder } }"), "`of` only goes with `on`"],
    [look("m", `parts: { arm: { ${box} } }, clips: { wave: {} }`), "Did you mean `arm`?"],
    [look("o", `worn: true, parts: { hat: { ${box}, parent: wearer.helmt } }`), "Did you mean `helmet`?"],
    [look("p", `worn: true, parts: { hat: { ${box}, parent: wearer.crest } }`)],
    [look("n", `parts: { wheel: { ${box} } }, clips: { wave: {} }`), "moves only parts that this look does not have"],
  ];
  const found = problemsOf(lines.map(([text]) => text).join("\n")).sort(
    (a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10),
  );
  const wanted = lines.flatMap(([, words], index) => (words ? [[index + 1, expect.stringContaining(words)]] : []));
  expect(found.map((problem) => [Number.parseInt(problem, 10), problem])).toEqual(wanted);
});

function scene() {
  const game = emptyGame(loaded.content, ["....", "...."], 1);
  const spawn = (name) => spawnAt(game.world, loaded.content.get(agents, `mod:${name}`), { x: 1, y: 1, tier: 0 }, 0);
  const [puppet, hat, club] = ["puppet", "hat", "club"].map(spawn);
  carry(hat, puppet, "pack");
  carry(club, puppet, "hand");
  return { game, spawn, puppet, hat, club };
}

/** The renderer's views of a game, as a player who starts to watch now has them. */
function watch(game) {
  const poses = new PoseInterpolator(new ShownFloor(game.world, 0), MOTION_RULES);
  const boxes = { plain: new BoxBuffer(), trimmed: new BoxBuffer() };
  const views = new AgentViews(boxes, poses, { canSee: () => true, seesCloudAt: () => true });
  game.listen(dispatched, (dispatch) => views.onEvent(dispatch, true));
  const frame = (alpha = 1) => {
    poses.alpha = alpha;
    views.sync(() => true);
    views.draw(1 / 60);
  };
  frame();
  const run = (ticks, ticksPerFrame = 1) => {
    for (let done = 1; done <= ticks; done++) {
      tick(game);
      poses.afterTick();
      if (done % ticksPerFrame === 0) frame();
    }
  };
  const out = new Transform();
  const placeOf = (agent, part) =>
    views.locate(agent, part, out) && rounded([out.rows[3] - 1, out.rows[11] - 1, out.rows[7]]);
  return { frame, run, placeOf, boxes };
}

const rounded = (values) => values.map((value) => Math.round(value * 1000) / 1000 + 0);

test.each([1, 10])(
  "worn and held items follow clips, with %i ticks in a frame, and stop in a pause",
  (ticksPerFrame) => {
    const { game, puppet, hat, club } = scene();
    const { frame, run, placeOf } = watch(game);
    emit(puppet, damage, { amount: 1 });
    run(20, ticksPerFrame);
    const places = () => [placeOf(puppet, "head"), placeOf(hat, "crown"), placeOf(club, "grip")];
    const halfway = [
      [0, 0, 1.6],
      [0, 0.5, 1.8],
      [0, 1, 1.5],
    ];
    expect(places()).toEqual(halfway);
    for (let paused = 0; paused < 30; paused++) frame();
    expect(places()).toEqual(halfway);
    tick(game);
    frame(0.4);
    expect(placeOf(puppet, "head")).toEqual([0, 0, 1.61]);
  },
);

test("an expression is eased, a latecomer sees the last pose, and the game is as if nobody watched", () => {
  const [{ game, puppet }, unwatched] = [scene(), scene()];
  const { frame, run, placeOf } = watch(game);
  run(1);
  emit(puppet, damage, { amount: 100 });
  run(1);
  run(20);
  expect(placeOf(puppet, "gauge")).toEqual([0.5, 0, 0.55]);
  expect(watch(game).placeOf(puppet, "gauge")).toEqual([1, 0, 0.05]);
  frame();
  tick(unwatched.game);
  emit(unwatched.puppet, damage, { amount: 100 });
  for (let done = 0; done < 21; done++) tick(unwatched.game);
  expect(hashGame(game)).toBe(hashGame(unwatched.game));
});

test("a change to a clip alone reaches the looks that play it", () => {
  const withHeight = (up) =>
    load(
      pack("mod", {
        "clips.yaml": `clips: { lift: { up: ${up} } }`,
        "agents.yaml":
          "agents: { a: { components: { look: { parts: { a: { size: [1, 1, 1] } }, clips: { lift: {} } } } }, b: { extends: a } }",
      }),
    ).content;
  const heights = [1, 2]
    .map((up) => withHeight(up))
    .map((content) => drawnPartsOf(specimenOf(content, content.get(agents, "mod:b")))[0].at[2]);
  expect(heights).toEqual([1, 2]);
});

test("a clip's colour is drawn, and is gone once the clip has blended out", () => {
  const { game, spawn } = scene();
  const agent = spawn("keyframes");
  const { run, boxes } = watch(game);
  const tint = () => {
    const first = BOX_ATTRIBUTES.indexOf("inTint") * 4;
    return rounded([...boxes.plain.data.subarray(first, first + 3)]);
  };
  emit(agent, damage, { amount: 1 });
  run(8);
  expect(tint()).toEqual([0.8, 0, 0.2]);
  run(60, 10);
  expect(tint()).toEqual([0, 0, 1]);
});

test("pictures show worn and held items, a chosen clip and a likeness", () => {
  const { spawn, puppet } = scene();
  const places = (parts) => Object.fromEntries(parts.map(({ name, at }) => [name, rounded(at)]));
  expect(places(drawnPartsOf(puppet, { withHeld: true }))).toEqual({
    gauge: [0, 0, 1],
    head: [0, 0, 1],
    crown: [0, 0, 1.2],
    grip: [0, 1, 0.438],
  });
  const clip = loaded.content.get(clips, "mod:fall");
  expect(places(drawnPartsOf(puppet, { clip, time: 0.25 })).head).toEqual([0.25, 0, 1]);
  const ghost = spawn("ghost");
  expect(drawnPartsOf(ghost).map(({ name, fade }) => [name, fade])).toEqual([["likeness.head", 0.5]]);
  expect(boundsOf(ghost).up).toBeCloseTo(1.1);
});
