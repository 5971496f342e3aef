import { describe, expect, test } from "vitest";
import { linkToHolder } from "../../../src/engine/runtime/carrying.ts";
import { agents } from "../../../src/engine/runtime/content.ts";
import { faulted } from "../../../src/engine/runtime/game.ts";
import { announceAgent, destroy } from "../../../src/engine/runtime/spawn.ts";
import { cellOf, gridOf, tileKinds } from "../../../src/engine/space/cells.ts";
import { copyPositionOf, createAt } from "../../../src/engine/space/position.ts";
import { travelTo } from "../../../src/features/travel/index.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf, pack, problemsOf, runTicks } from "../../support.ts";
import { HOME, kindsOn, playerOf, reopened, stateOf } from "./support.ts";

const home = pack(
  "home",
  `${HOME}
components:
  notes:
    state:
      favourite: agent
      rival: agent
      wishes: { list: { ref: agents } }
      scores: { per_agent: number }
patches: { agents: { crew: { components: { notes: {} } } } }
`,
);
const TOYS = `
tiles:
  jelly: { solid: true, opaque: true, sealed: true, height: 1, color: "#f0f" }
events:
  rang: {}
components:
  ticking:
    state: { ticks: 0, owner: agent }
    on:
      beat: { every: 1s, do: [{ set: { this.ticks: this.ticks + 1 } }] }
agents:
  bag: { components: { item: {}, ticking: {} } }
patches:
  agents: { crew: { components: { ticking: {} } } }
  components: { notes: { state: { mood: 0 } } }
`;
const toys = (text = TOYS) => pack("toys", text, "depends: { home: '*' }");
const [withToys, withoutToys] = [contentOf(home, toys()), contentOf(home)];

function make(game, id, holder?, slot = "") {
  const agent = createAt(game.world, game.content.get(agents, id), { x: 2.5, y: 1.5, tier: 0 });
  announceAgent(agent);
  if (holder) linkToHolder(agent, holder, slot);
  return agent;
}

/** A bag in hand with a chip in it, half a second before the bag's second beat. */
function played() {
  const game = newGame(withToys, { seed: 1, mode: "home:home", crew: ["Ann"] });
  const player = playerOf(game);
  for (const item of player.carried) destroy(item);
  const bag = make(game, "toys:bag", player, "hand");
  make(game, "base:credit_chip", bag);
  stateOf(bag, "toys:ticking").owner = make(game, "base:crate");
  Object.assign(stateOf(player, "home:notes"), {
    favourite: bag,
    rival: bag,
    wishes: ["toys:bag", "base:crate"],
    scores: new Map([[bag, 3]]),
    mood: 7,
  });
  gridOf(game.world, 0).edit({ x: 4, y: 1, cell: cellOf(withToys.get(tileKinds, "toys:jelly")) });
  runTicks(game, 60);
  return game;
}

describe("a pack that is missing", () => {
  test("leaves a game that plays, with a like cell in place of its own", () => {
    const game = reopened(played(), withoutToys);
    const faults = [];
    game.listen(faulted, (report) => faults.push(report));
    runTicks(game, 100);
    expect(kindsOn(playerOf(game))).toEqual([]);
    expect(stateOf(playerOf(game), "home:notes")).toEqual({
      favourite: null,
      rival: null,
      wishes: ["base:crate"],
      scores: new Map(),
    });
    expect(gridOf(game.world, 0).flagsAt(4, 1)).toBe(gridOf(game.world, 0).flagsAt(0, 0));
    expect(faults).toEqual([]);
  });

  test("has everything back on its return, after the game was played and saved twice without it", () => {
    let game = reopened(played(), withoutToys);
    const chip = make(game, "base:credit_chip", playerOf(game), "hand");
    Object.assign(stateOf(playerOf(game), "home:notes"), {
      rival: chip,
      wishes: ["base:guard"],
      scores: new Map([[chip, 1]]),
    });
    destroy(game.world.ofKind("base:crate")[0]);
    runTicks(game, 333);
    game = reopened(game);
    travelTo(game, { level: "base:dock", seed: 1 });
    game = reopened(game, withToys);

    const player = playerOf(game);
    const [held, bag] = [player.carried[0], player.carried.at(-1)];
    const notes = stateOf(player, "home:notes");
    expect([bag.definition.id, kindsOn(bag)]).toEqual(["toys:bag", ["base:credit_chip"]]);
    expect([held.slot, bag.slot, copyPositionOf(bag)]).toEqual(["hand", "", copyPositionOf(player)]);
    expect([notes.favourite.id, notes.rival.id, notes.mood]).toEqual([bag.id, held.id, 7]);
    expect([notes.wishes, [...notes.scores.values()]]).toEqual([
      ["base:guard", "toys:bag"],
      [1, 3],
    ]);
    expect(gridOf(game.worlds.get("home:den"), 0).cellAt(4, 1).kind.id).toBe("toys:jelly");
    expect(game.asleep).toBeUndefined();
    runTicks(game, 19);
    expect([stateOf(bag, "toys:ticking"), stateOf(player, "toys:ticking").ticks]).toEqual([
      { ticks: 1, owner: null },
      1,
    ]);
    runTicks(game, 1);
    expect(stateOf(bag, "toys:ticking").ticks).toBe(2);
  });

  test("is asked for if the mode is its own", () => {
    expect(() => reopened(played(), contentOf())).toThrow("its mode home:home is missing");
  });
});

describe("was", () => {
  const renamed = contentOf(
    home,
    toys(`
tiles:
  goo: { was: [jelly], solid: true }
components:
  clock:
    was: [ticking]
    state: { beats: { default: 0, was: [ticks] } }
    on:
      beat: { every: 1s, do: [{ set: { this.beats: this.beats + 1 } }] }
agents:
  sack: { was: [bag], components: { item: {}, clock: {} } }
  big_sack: { extends: sack }
`),
  );

  test.each([
    ["a save", () => played()],
    ["what slept through the change", () => reopened(played(), withoutToys)],
  ])("is followed by %s", (_, before) => {
    const game = reopened(before(), renamed);
    runTicks(game, 20);
    const [sack] = playerOf(game).carried;
    expect([sack.definition.id, stateOf(sack, "toys:clock")]).toEqual(["toys:sack", { beats: 2 }]);
    expect(stateOf(playerOf(game), "home:notes").wishes).toEqual(["toys:sack", "base:crate"]);
    expect(gridOf(game.world, 0).cellAt(4, 1).kind.id).toBe("toys:goo");
  });

  test("is checked", () => {
    expect(problemsOf("agents:\n  a: { was: [x] }\n  b: { was: [x] }\n  c: { was: [a] }\n  d: { was: [{}] }")).toEqual([
      "3: `mod:a` says too that it was `mod:x`.",
      "4: `mod:a` is still defined, so saves keep to that one.",
      "5: `was` wants a list of names, such as `[old_name]`.",
    ]);
  });
});
