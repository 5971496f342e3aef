import { expect, test } from "vitest";
import { backOut, choose, menuOf } from "../../src/features/menus/index.ts";
import { agentsOf } from "../../src/runtime/game.ts";
import { english } from "../../src/script/phrase.ts";
import { advance, commandFrom } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/start.ts";
import { contentOf, problemsOf } from "../support.ts";

test("backing out of a menu leads to its `back`, with the same host, and then closes", () => {
  const content = contentOf(`
menus:
  front: { title: "\${self}", items: { deeper: { label: Deeper, do: [{ open: { menu: inner, to: user } }] } } }
  inner: { title: Inner, back: front }
components:
  greeter: { on: { greet: { every: 1s, do: [{ open: { menu: front, to: "players()[0]" } }] } } }
patches: { agents: { contract_board: { name: Host, components: { greeter: {} } } } }`);
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const [ann] = agentsOf(game, 1);
  while (game.tick < 80 && !menuOf(ann)) advance(game);
  const after = (command, fields = {}) => {
    advance(game, [commandFrom(1, command, fields)]);
    const page = menuOf(ann);
    return page && [english(content.phrases, page.title), page.isNested];
  };
  expect([after(choose, { row: menuOf(ann).rows[0].key }), after(backOut), after(backOut)]).toEqual([
    ["Inner", true],
    ["Host", false],
    undefined,
  ]);
});

test("menus that lead back to each other are refused", () => {
  const problems = problemsOf("menus: { a: { title: A, back: b }, b: { title: B, back: a } }");
  expect(problems).toEqual([expect.stringContaining("`mod:a` uses `mod:b` uses `mod:a`")]);
});
