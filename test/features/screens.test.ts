import { expect, test } from "vitest";
import { Log } from "../../src/client/app/log.ts";
import { agentsOf, faulted } from "../../src/engine/runtime/game.ts";
import { hashGame } from "../../src/engine/runtime/hash-game.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { choose, enterText, menuOf, mostAppealing, setValue } from "../../src/features/menus/index.ts";
import { inReadingOrder } from "../../src/features/screens/reading-order.ts";
import { storedChat } from "../../src/features/signals/stored-chat.ts";
import { applyIntent } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { contentOf, failuresOf, pack, problemsOf } from "../support.ts";

const DESK = `
components:
  desk:
    state: { picked: { type: { list: number } }, level: 2, on: false, word: { type: text }, most: 10 }
    on: { joined: { do: [{ open: { menu: desk } }] } }
patches: { agents: { crew: { components: { desk: {} } } } }
menus:
  desk:
    title: Desk
    layout:
      board:
        column:
          line:
            in: range(2)
            as: down
            row:
              cell:
                in: "[7, 7, 9]"
                index_as: across
                let: { number: down * 3 + across }
                button: "\${number}"
                tooltip: "Worth \${it}"
                background: "\${contains(self.desk.picked, number) ? '#f00' : '#000'}"
                enabled: number != 5
                appeal: "number == 4 ? 1 : 0"
                do: [{ append: { self.desk.picked: number } }]
                secondary: { label: Undo, do: [{ remove: { self.desk.picked: number } }] }
      level: { label: Level, slider: self.desk.level, min: 2, max: self.desk.most, step: 2, do: [{ set: { self.desk.level: value } }] }
      power: { label: Power, switch: self.desk.on, do: [{ set: { self.desk.on: value } }] }
      word: { label: Word, field: self.desk.word, max_length: 6, do: [{ set: { self.desk.word: "\${value}" } }] }
      shelf: { when: not self.desk.on, grid: {} }
      portraits: { row: { me: { picture: user }, kit: { picture: medkit }, same: { picture: "definition(self)" } } }
    items:
      kit: { into: shelf, label: Kit, value: 5 cr, do: [] }
      after: { label: After }
panels:
  note: { screen: desk, order: -1, layout: { first: { text: First } } }
  pocket:
    screen: inventory
    layout: { raise: { button: Raise, do: [{ set: { user.desk.most: 20 } }] } }
  news: { screen: title, layout: { go: { button: Go, starts: heist } } }
hud:
  tags: { in: "all_with('pilot')", as: mate, over: mate, layout: { life: { bar: mate.health.current / 200 } } }
`;

test("a layout shows its widgets in written order, and each of them can be used", () => {
  const other = pack(
    "other",
    "patches: { menus: { desk: { layout: { portraits: { row: { mine: { order: -1, text: Mine } } } } } } }",
    "depends: [mod]",
  );
  const tests = `
tests:
  used:
    agents: { c: { extends: crew } }
    steps:
      - play: { as: c }
      - open: { menu: desk, to: c }
      - dismiss_menu: c
      - expect: screen_lines(c, 'inventory') != [] and screen_lines(c, 'title') == ['Go']
      - choose: { as: c, label: Raise }
      - expect: c.desk.most == 20 and widgets(c, 'life')[0].number == 0.5
  played:
    mode: heist
    steps:
      - join_game: Ann
      - let: { c: "players()[0]" }
      - expect: "menu_lines(c) == ['Desk', 'First', '0', '1', '2', '3', '4', '5', 'Level | 2', 'Power | false', 'Word', 'Kit | 5 cr', 'Mine', 'After']"
      - choose: { as: c, widget: cell, index: 4 }
      - choose: { as: c, label: "1" }
      - choose: { as: c, label: "5" }
      - expect: c.desk.picked == [4, 1]
      - choose: { as: c, label: "4", secondary: true }
      - expect: "map(widgets(c, 'cell'), it.background == '#ff0000') == [false, true, false, false, false, false]"
      - expect: widgets(c, 'cell')[2].tooltip == 'Worth 9'
      - expect: "widgets(c, 'kit')[1].picture == 'medkit' and widgets(c, 'me')[0].picture == widgets(c, 'same')[0].picture"
      - choose: { as: c, label: Level, value: 8.9 }
      - choose: { as: c, label: Power }
      - choose: { as: c, label: Word, value: <b>bold</b> }
      - expect: c.desk.level == 8 and c.desk.on and c.desk.word == '<b>bol'
      - expect: "slice(menu_lines(c), 11, 14) == ['Mine', 'After', 'Kit | 5 cr']"
      - choose: { as: c, label: Kit }
      - expect: menu_lines(c) == []`;
  expect(failuresOf(pack("mod", { "a.yaml": DESK, "b.yaml": tests }), other)).toEqual({});
});

test("a command that does not fit its widget changes nothing, and typed text is tracked like chat", () => {
  const game = newGame(contentOf(DESK), { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const [ann] = agentsOf(game, 1);
  const all = inReadingOrder(menuOf(ann).layout);
  const keyOf = (name) => all.find((widget) => widget.name === name).key;
  const send = (command, fields) => applyIntent(game, commandFrom(1, command, fields));
  const before = hashGame(game);
  send(choose, { row: keyOf("level") });
  send(enterText, { row: keyOf("level"), text: "4" });
  send(setValue, { row: keyOf("word"), value: 4 });
  send(choose, { row: keyOf("board") });
  expect(hashGame(game)).toBe(before);
  const desk = ann.components.find(({ type }) => type.id === "mod:desk").state;
  send(setValue, { row: keyOf("level"), value: 1e300 });
  expect(desk.level).toBe(10);
  const log = new Log();
  log.watchChat(game, 2);
  send(enterText, { row: keyOf("word"), text: " my\u202e\n\u001bpin is 1234" });
  expect([desk.word, ...game.campaign.get(storedChat).state.lines.map(({ text }) => text)]).toEqual([
    "my pin",
    "my pin",
  ]);
  log.write("debug", "script", `The sign says ${desk.word}.`);
  expect(log.textWithoutChat([], () => "[chat 1]")).toContain("The sign says [chat 1].");
  expect(mostAppealing(ann)).toBe(all.filter(({ name }) => name === "cell")[4].key);
});

test("a faulty widget is left out alone, and finding a choice takes nothing from the tick's budget", () => {
  const faulty = `
patches:
  menus:
    desk:
      title: "\${self.door.jammed}"
      layout:
        hidden: { when: self.door.jammed, button: Hidden, appeal: 9, do: [] }
        mute: { in: range(3), button: "\${it == 1 ? self.door.jammed : true}", do: [] }
        costly:
          in: range(50)
          let: { total: "sum(range(1000), it)" }
          row: { pick: { button: Pick, do: [{ set: { self.desk.most: total } }] } }
panels:
  endless: { screen: desk, layout: { a: { in: range(9000), row: { pick: { button: Never, do: [] } } } } }`;
  const content = contentOf(DESK, pack("faulty", faulty, "depends: [mod]"));
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const [ann] = agentsOf(game, 1);
  const faults = [];
  game.listen(faulted, (report) => faults.push(report));
  const shown = inReadingOrder(menuOf(ann).layout);
  const named = (wanted) => shown.filter(({ name }) => name === wanted);
  expect(["hidden", "mute", "pick", "cell"].map((name) => named(name).length)).toEqual([0, 2, 50, 6]);
  expect(faults).toHaveLength(4);
  game.budget.reset();
  applyIntent(game, commandFrom(1, choose, { row: named("pick")[49].key }));
  expect(ann.components.find(({ type }) => type.id === "mod:desk").state.most).toBe(499500);
  expect(game.budget.spent).toBeLessThan(100);
  expect(mostAppealing(ann)).toBe(named("cell")[4].key);
  expect(faults).toHaveLength(4);
});

test("every mistake in a layout is reported in one run, at its line", () => {
  const mistakes = [
    ["{ txt: a }", "Did you mean `text`"],
    ["{ width: 3 }", "needs one of these keys"],
    ["{ text: a, bar: 1 }", "both `text` and `bar`"],
    ["{ text: a, min: 1 }", "`min` belongs to a `slider`"],
    ["{ button: a }", "needs a `do`"],
    ["{ do: [], row: { b: { button: b, do: [] } } }", "cannot hold another"],
    ["{ text: a, tooltip: { b: { button: b, do: [] } } }", "in a tooltip can be chosen"],
    ["{ do: [], row: { b: { text: b, tooltip: c } } }", "cannot have a `tooltip`"],
    ["{ picture: medkt }", "Did you mean `medkit`"],
    ["{ picture: 1 + 2 }", "a number"],
    ["{ text: a, as: b }", "needs an `in`"],
    ["{ bar: random() }", "random"],
    ["{ row: { a: { bar: usr.health.current } } }", "Did you mean `user`"],
  ];
  const widgets = mistakes.map(([yaml], index) => `      w${index}: ${yaml}`).join("\n");
  const problems = problemsOf(`menus:
  m:
    title: M
    layout:
${widgets}
  n: { title: N, layout: { shelf: { grid: {} } }, items: { a: { label: A, into: shelv } } }
panels:
  a: { screen: inventry, layout: {} }
  b: { screen: title, layout: { a: { button: a, do: [] } } }
hud:
  a: { text: a }
  b: { slot: top, layout: { a: { button: a, do: [] } } }`);
  const causes = [
    ...mistakes.map(([, cause]) => cause),
    ...["Did you mean `shelf`", undefined, "Did you mean `inventory`", "Use `starts`", undefined],
    ...["either `slot` or `over`", "Nothing in the HUD"],
  ];
  const wanted = causes.flatMap((cause, index) => (cause ? [[index + 5, expect.stringContaining(cause)]] : []));
  expect(problems.map((problem) => [Number.parseInt(problem, 10), problem])).toEqual(wanted);
});

test("a screen with too many widgets is refused with the line of the repeat", () => {
  const mod = `menus:
  huge:
    title: Huge
    layout:
      a: { in: range(9000), row: { b: { in: range(9000), text: x } } }
tests:
  opened:
    agents: { c: { extends: crew } }
    steps: [{ play: { as: c } }, { open: { menu: huge, to: c } }, { wait: 1s }, { expect: alive(c) }]`;
  expect(failuresOf(mod).opened).toMatch(/a\.yaml:5.*4000 widgets at most|4000 widgets at most.*a\.yaml:5/s);
});
