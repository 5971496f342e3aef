import { expect, test } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { TextMap } from "../../../src/engine/runtime/value.ts";
import { spawnAt } from "../../../src/engine/space/position.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf, pack } from "../../support.ts";
import { HOME, playerOf, reopened, stateOf } from "./support.ts";

const home = (entry = "name: text, level: 1, kind: { ref: agents }, pet: agent") =>
  pack(
    "home",
    `${HOME}
components:
  notes:
    state:
      best: { record: { ${entry} } }
      all: { list: { record: { ${entry} } } }
      wishes: { map: { list: { ref: agents } } }
      pets: { map: agent }
patches: { agents: { crew: { components: { notes: {} } } } }
`,
  );
const TOYS = `
agents: { bag: { components: { item: {} } } }
patches: { components: { notes: { state: { best: { record: { mood: number } } } } } }
`;
const toys = (text = TOYS) => pack("toys", text, "depends: { home: '*' }");
const [withToys, withoutToys] = [contentOf(home(), toys()), contentOf(home())];
const notesOf = (game) => stateOf(playerOf(game), "home:notes");
const crate = { kind: "base:crate", level: 2, name: "crate", pet: null };

function played() {
  const game = newGame(withToys, { seed: 1, mode: "home:home", crew: ["Ann"] });
  const bag = spawnAt(game.world, withToys.get(agents, "toys:bag"), { x: 2.5, y: 1.5, tier: 0 });
  Object.assign(notesOf(game), {
    best: { kind: "toys:bag", level: 3, mood: 7, name: "bag", pet: bag },
    all: [{ kind: "toys:bag", level: 3, name: "bag", pet: null }, crate],
    wishes: new TextMap([["$agent", ["toys:bag", "base:crate"]]]),
    pets: new TextMap([["__proto__", bag]]),
  });
  return game;
}

test("maps and records set aside what names a mod that is off, and get it back", () => {
  const game = played();
  expect(hashGame(reopened(game))).toBe(hashGame(game));
  const without = reopened(game, withoutToys);
  const notes = notesOf(without);
  expect(notes.best).toEqual({ kind: null, level: 3, name: "bag", pet: null });
  expect([notes.all, [...notes.wishes], notes.pets.size]).toEqual([[crate], [["$agent", ["base:crate"]]], 0]);
  Object.assign(notes, {
    best: { ...notes.best, level: 4 },
    all: [crate, crate],
    wishes: new TextMap([["$agent", ["base:medkit"]]]),
    pets: new TextMap([["other", null]]),
  });
  const back = notesOf(reopened(reopened(without), withToys));
  expect(back.best).toMatchObject({ kind: "toys:bag", level: 4, mood: 7 });
  expect(back.all.map(({ name }) => name)).toEqual(["crate", "crate", "bag"]);
  expect(back.wishes.get("$agent")).toEqual(["base:medkit", "toys:bag"]);
  expect([[...back.pets.keys()], back.best.pet.definition.id]).toEqual([["__proto__", "other"], "toys:bag"]);
  expect(back.pets.get("__proto__")).toBe(back.best.pet);
});

test("a record keeps the fields that still fit its type, and names follow renames", () => {
  const changed = home("title: { type: text, was: [name] }, level: text, kind: { ref: agents }, age: 5");
  const renamed = toys(TOYS.replace("bag: {", "sack: { was: [bag],"));
  const notes = notesOf(reopened(played(), contentOf(changed, renamed)));
  expect(notes.best).toEqual({ age: 5, kind: "toys:sack", level: "", mood: 7, title: "bag" });
  expect(notes.all[1]).toEqual({ age: 5, kind: "base:crate", level: "", title: "crate" });
  expect(notes.wishes.get("$agent")).toEqual(["toys:sack", "base:crate"]);
});
