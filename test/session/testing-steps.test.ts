import { expect, test } from "vitest";
import { setPlayerOptions } from "../../src/engine/script/option-values.ts";
import { failuresOf, problemsOf } from "../support.ts";

const MOD = `
options:
  toughness: { label: Toughness, default: 1, min: 0.5, max: 3 }
  badges: { label: Badges, default: false, scope: player }
patches:
  agents:
    guard: { components: { health: { max: { $multiply: { $option: toughness } } } } }
components:
  suspect:
    state: { traitor: false, votes: 0, greeted: false }
    on:
      joined: { do: [{ set: { this.greeted: true } }] }
      said:
        when: event.text == 'vote'
        do: [{ open: { menu: ballot } }]
      told: { when: not alive(event.by), do: [cancel] }
menus:
  ballot:
    title: Who is it?
    items:
      name:
        in: players()
        label: "\${player_name(it)}"
        do:
          - set: { it.suspect.votes: it.suspect.votes + 1 }
          - effect: { to: it, text: "\${player_name(self)} suspects you", color: "#f00", sound: query }
agents:
  passenger:
    extends: crew
    components:
      suspect: {}
      look:
        parts:
          horns: { size: [1, 1, 1], color: "#f00", when: self.suspect.traitor and viewer.suspect.traitor }
          badge: { size: [1, 1, 1], when: option('badges') }
        signs:
          votes: { when: self.suspect.votes > 0, text: "\${self.suspect.votes} against", bar: self.suspect.votes / 3 }
modes:
  traitor: { name: Traitor, level: hideout, player: passenger, seats: 8 }
`;

const PLAYERS = "mode: traitor, players: { a: Ann, b: Bob, c: Cy }";
const VOTE = "{ chat: { as: a, text: vote } }, { choose: { as: a, label: Bob } }";
const withTests = (tests) =>
  `${MOD}tests:\n${Object.entries(tests)
    .map(([name, body]) => `  ${name}: { ${body} }\n`)
    .join("")}`;

test("tests can choose options, seat named players, chat, vote, and run on a level", () => {
  const mod = withTests({
    tough: `options: { toughness: 2 }, agents: { g: guard }, steps: [{ expect: "option('toughness') == 2" }]`,
    usual: `agents: { p: passenger }, steps: [{ expect: "option('toughness') == 1" }, { expect_look: { of: p, hides: [badge] } }]`,
    badges: "options: { badges: true }, agents: { p: passenger }, steps: [{ expect_look: { of: p, shows: [badge] } }]",
    voting: `${PLAYERS}, steps: [${VOTE},
      { expect: "b.suspect.votes == 1 and c.suspect.greeted and c.pilot.seat == 3" },
      { expect: "contains(chat_lines(c), 'Ann: vote')" },
      { expect_effect: { to: b, reaches: b, from: a, text: Ann suspects you, color: "#ff0000", sound: query, count: 1 } },
      { expect_effect: { reaches: c, text_contains: suspects, count: 0 } },
      { expect_sign: { of: b, text: 1 against, bar: 0.33 } }, { expect_sign: { of: c, name: votes, count: 0 } },
      forget_effects, { expect_effect: { count: 0 } },
      { chat: { as: c, text: vote } }, { dismiss_menu: c }, { expect: "size(menu_lines(c)) == 0" },
      { set: { c.suspect.traitor: true } }, { expect_look: { of: c, seen_by: c, colors: { horns: "#f00" } } },
      { expect_look: { of: c, seen_by: a, hides: [horns] } }]`,
    eight: `mode: traitor, players: { a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H }, steps: [
      { play: { as: h, move: east } }, { expect: "size(players()) == 8 and player_name(h) == 'H'" },
      { chat: { as: b, text: Bye } }, { expect: "size(chat_lines(b)) == 1" }, { leave_game: b }, { join_game: Late },
      { expect: "player_named('Late').pilot.seat == 2 and size(chat_lines(player_named('Late'))) == 0" }]`,
    own_agent: `agents: { p: passenger }, players: { p: Pat }, steps: [{ expect: "player_name(p) == 'Pat' and p.suspect.greeted" }]`,
    on_map: `mode: traitor, map: "#..a#", players: { a: Ann }, steps: [{ expect: a.position.x == 3.5 }]`,
    level: `level: hideout, ${PLAYERS}, steps: [{ expect: "world.site.level == 'hideout' and alive(c)" }]`,
    contract: `contract: wreck_job, ${PLAYERS}, steps: [{ expect: "has(world, 'job') and alive(c)" }]`,
  });
  expect(failuresOf(mod)).toEqual({});
});

test("a player's option from the command line holds in every test that does not choose its own", ({
  onTestFinished,
}) => {
  const badge = (verb) => `agents: { p: passenger }, steps: [{ expect_look: { of: p, ${verb}: [badge] } }]`;
  const mod = withTests({ a: badge("shows"), b: `options: { badges: false }, ${badge("hides")}`, c: badge("shows") });
  setPlayerOptions(new Map([["mod:badges", true]]));
  onTestFinished(() => setPlayerOptions(new Map()));
  expect(failuresOf(mod)).toEqual({});
});

test("a failed step says what was there instead", () => {
  const after = (step) => `${PLAYERS}, steps: [${VOTE}, ${step}]`;
  const failures = failuresOf(
    withTests({
      effect: after("{ expect_effect: { text: Ann suspects you, to: c, within: 100ms } }"),
      count: after("{ expect_effect: { to: b, count: 0 } }"),
      none: after("forget_effects, { expect_effect: { sound: query } }"),
      sign: after("{ expect_sign: { of: b, text: 2 against } }"),
      look: after("{ expect_look: { of: b, shows: [horns] } }"),
      typo: after("{ expect_look: { of: b, hides: [hrons] } }"),
      data: `steps: [{ let: { best: "{ name: 'Al', scores: [1, 2] }" } }, { expect: "any([best], row => row.name == 'Bo') or best == { name: 'Bo', scores: [1] }" }]`,
      full: after("{ repeat: { times: 6, do: [{ join_game: X }] } }, { expect: true }"),
    }),
  );
  const messages = Object.values(failures).map((text) => text.replace(/^\S+ /, "").replace(/ #\d+\b(?![a-f)])/g, ""));
  expect(messages).toMatchInlineSnapshot(`
    [
      "expected 0 of the effect { to: mod:passenger }, but it happened 1 time:
           { sound: base:query, text: 'Ann suspects you', color: #ff0000, from: mod:passenger, to: mod:passenger }",
      "expected any([best], row => row.name == 'Bo') or best == { name: 'Bo', scores: [1] }, but any([best], row => row.name == 'Bo') is false, best is { name: 'Al', scores: [1, 2] }",
      "expected an effect { text: 'Ann suspects you', to: mod:passenger } in time, but the nearest were:
           { sound: base:query, text: 'Ann suspects you', color: #ff0000, from: mod:passenger, to: mod:passenger }",
      "X cannot join, because all 8 seats are taken",
      "expected mod:passenger to show horns, but it shows boots (#222a3a), helmet (#cccccc), pack (#39445c), suit (#cccccc), visor (#eaffff)",
      "expected an effect { sound: base:query }, but there were no effects",
      "expected a sign { text: '2 against' } above mod:passenger, but it shows { name: votes, text: '1 against', bar: 0.3333333333333333, color: #ffffff }",
      "the look of mod:passenger has no \`hrons\` among its parts. Did you mean \`horns\`?",
    ]
  `);
});

test("a test's options, players and place are checked at load", () => {
  const steps = "steps: [{ expect: true }]";
  const mod = withTests({
    a: `options: { toughnes: 2 }, ${steps}`,
    b: `options: { toughness: 9 }, ${steps}`,
    c: `players: { a: Ann }, ${steps}`,
    d: `mode: traitor, players: { a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H, i: I }, ${steps}`,
    e: `level: hideout, map: "#.#", ${steps}`,
    f: "steps: [{ expect_look: { of: world } }]",
  });
  expect(problemsOf(mod)).toMatchInlineSnapshot(`
    [
      "41: There is no \`toughnes\` in \`options\`. Did you mean \`toughness\`?",
      "42: The option \`mod:toughness\` cannot be \`9\`: it must be at most 3.",
      "43: \`a\` is not one of the test's \`agents\`, and the test has no \`mode\` that could give this player one.",
      "44: The mode \`mod:traitor\` has only 8 seats, so there is none for \`i\`.",
      "45: A test runs in one place, so give \`level\` or \`map\`, not both.",
      "46: \`expect_look\` needs one of \`shows\`, \`hides\`, \`colors\`, \`places\`, \`sizes\`, \`fades\`, \`models\`, \`textures\`, \`frames\`, \`playing\`, \`not_playing\`, \`played\`, or it checks nothing.",
    ]
  `);
});
