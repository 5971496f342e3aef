import { expect, test } from "vitest";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { formatInEnglish } from "../../src/engine/script/phrase.ts";
import { copyPositionOf, moveTo, position } from "../../src/engine/space/position.ts";
import { Button, controlsFrom, IDLE_CONTROLS } from "../../src/features/controls/controls.ts";
import { dropItem, wieldItem } from "../../src/features/controls/index.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { hudOf } from "../../src/features/hud/index.ts";
import { heldBy } from "../../src/features/items/item.ts";
import { site } from "../../src/features/levels/site.ts";
import { choose, menuOf } from "../../src/features/menus/index.ts";
import { join, leave } from "../../src/features/modes/index.ts";
import { advance, applyIntent } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { contentOf } from "../support.ts";

const content = contentOf(`
components: { endless_waves: { settings: { size: 1 } } }
modes: { last_stand: { name: Last stand, level: courier, player: crew, rules: { endless_waves: { size: 3 } } } }
hud: { waves: { slot: top, when: "has(world, 'endless_waves')", text: "Waves of \${world.endless_waves.size}" } }`);
const start = (mode = "base:heist") => newGame(content, { seed: 1, mode, crew: ["Ann", "Bo"] });
const say = (phrase) => phrase && formatInEnglish(content.phrases, phrase);

test.each([
  { seat: 1, controls: { ...IDLE_CONTROLS, moveX: 101 } },
  { seat: 1, controls: { ...IDLE_CONTROLS, aimX: 0.5 } },
  { seat: 1, controls: { ...IDLE_CONTROLS, buttons: -1 } },
  { seat: 1, controls: { moveX: 1 } },
  { seat: 3, controls: IDLE_CONTROLS },
  { seat: 1, command: "constructor", fields: {} },
  { seat: 1, command: "press", fields: { input: "base:absent" } },
  { seat: 1, command: "wield", fields: { item: 1e9 } },
  { seat: 3, command: "leave", fields: {} },
  { seat: 0, command: "join", fields: { name: "Zero" } },
  { seat: 3, command: "join", fields: { name: "x".repeat(201) } },
])("the intent %j is refused, and changes nothing", (intent) => {
  const game = start();
  const before = hashGame(game);
  expect([applyIntent(game, intent), hashGame(game)]).toEqual([false, before]);
});

test("a seat cannot wield or drop what another carries", () => {
  const game = start();
  const [bo] = agentsOf(game, 2);
  const [first, second] = bo.carried;
  advance(game, [commandFrom(1, dropItem, { item: first }), commandFrom(1, wieldItem, { item: second })]);
  expect([heldBy(bo), second.holder]).toEqual([first, bo]);
  advance(game, [commandFrom(2, dropItem, { item: first })]);
  expect([heldBy(bo), first.holder]).toEqual([second, null]);
});

test.each([
  [1, 0],
  [4, 45],
])("a shot that names an agent, aimed %d m to its side, is made at %d degrees", (aside, degrees) => {
  const game = start();
  const [[ann], [bo]] = [agentsOf(game, 1), agentsOf(game, 2)];
  const { x, y } = copyPositionOf(ann);
  moveTo(bo, { x: x + 4, y, tier: 0 });
  advance(game, [{ seat: 1, controls: controlsFrom({ x: 0, y: 0 }, { x: x + 4, y: y + aside }, Button.use, bo.id) }]);
  expect(ann.need(position).state.facing).toBeCloseTo(degrees, 0);
});

test("seats come and go by commands, up to six", () => {
  const game = start();
  advance(game, [commandFrom(1, leave, {}), ...[2, 6, 7].map((seat) => commandFrom(seat, join, { name: "New" }))]);
  expect([...game.seats.values()].map(({ number, name }) => `${number} ${name}`)).toEqual(["2 New", "6 New"]);
  expect(game.world.ofKind("base:crew")).toEqual([...agentsOf(game, 2), ...agentsOf(game, 6)]);
});

test("the board says when a crewmate is busy in a menu", () => {
  const game = start();
  const crew = [1, 2].map((seat) => agentsOf(game, seat)[0]);
  const texts = crew.map((agent, index) => {
    moveTo(agent, copyPositionOf(game.world.ofKind("base:contract_board")[0]));
    advance(game, [{ seat: index + 1, controls: { ...IDLE_CONTROLS, buttons: 4 } }]);
    return say(menuOf(crew[0]).text);
  });
  expect(texts).toEqual([expect.stringMatching(/^Do the job/), expect.stringMatching(/busy in a menu/)]);
});

test("choosing a contract at the board takes the whole crew to its ship", () => {
  const game = start();
  const [ann] = agentsOf(game, 1);
  moveTo(ann, copyPositionOf(game.world.ofKind("base:contract_board")[0]));
  advance(game, [{ seat: 1, controls: { ...IDLE_CONTROLS, buttons: 4 } }]);
  const row = menuOf(ann).rows.find(({ label }) => say(label) === "Lift the ledger");
  expect(say(row.value)).toBe("300 cr");
  advance(game, [commandFrom(2, choose, { row: row.key })]);
  expect(game.world.root.need(site).state.level).toBe("base:dock");
  advance(game, [commandFrom(1, choose, { row: row.key })]);
  expect([game.world.root.need(site).state.level, game.world.ofKind("base:crew").length, menuOf(ann)]).toEqual([
    "base:courier",
    2,
    undefined,
  ]);
});

test("a mod's mode puts its rules on the world, and reading its HUD leaves no trace", () => {
  const game = start("mod:last_stand");
  const before = hashGame(game);
  expect(hudOf(agentsOf(game, 1)[0]).map(({ text }) => say(text))).toEqual(
    expect.arrayContaining(["Waves of 3", "Health 100"]),
  );
  expect(hashGame(game)).toBe(before);
});
