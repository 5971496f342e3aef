import { expect, test } from "vitest";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { formatInEnglish } from "../../src/engine/script/phrase.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { backOut, choose, menuOf, mostAppealing, toolbarOf } from "../../src/features/menus/index.ts";
import { advance } from "../../src/session/intent.ts";
import { newGame } from "../../src/session/new-game.ts";
import { widgetsOfPage } from "../../src/session/testing/shown-screens.ts";
import { contentOf, failuresOf, problemsOf } from "../support.ts";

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
    return page && [formatInEnglish(content.phrases, page.title), page.isNested];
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

test("the first refusal that holds greys a line, says why, and keeps it from being chosen", () => {
  const mod = `
menus:
  stall:
    title: Stall
    items:
      buy:
        label: Buy
        detail: It is good.
        stay: true
        refusals:
          poor: { when: campaign.wallet.credits < 5, text: Too poor. }
          hurt: { when: user.health.current < 100, text: Too hurt. }
        do: [{ set: { campaign.wallet.credits: 77 } }]
tests:
  refused:
    agents: { c: { extends: crew, components: { health: { current: 50 } } } }
    steps:
      - play: { as: c }
      - open: { menu: stall, to: c }
      - expect: menu_lines(c) == ['Stall', 'Buy | Too poor. It is good.']
      - set: { campaign.wallet.credits: 5 }
      - choose: { as: c, label: Buy }
      - expect: menu_lines(c)[1] == 'Buy | Too hurt. It is good.' and campaign.wallet.credits == 5
      - set: { c.health.current: 100 }
      - choose: { as: c, label: Buy }
      - expect: menu_lines(c)[1] == 'Buy | It is good.' and campaign.wallet.credits == 77`;
  expect(failuresOf(mod)).toEqual({});
});

/** A game in which Ann has the menu `risky` by way of `patch`, and the means to work it. */
function riskyMenu(patch) {
  const content = contentOf(`
menus:
  risky:
    title: Risky
    items:
      burn:
        label: Burn
        stay: true
        appeal: 1
        confirm: { when: campaign.wallet.credits == 0, question: Sure?, detail: For ever., decline: Stop }
        do: [{ set: { campaign.wallet.credits: campaign.wallet.credits + 1 } }]
      other: { order: 1, label: Other, stay: true, do: [] }
components:
  opener: { on: { joined: { do: [{ open: { menu: risky } }] } } }
patches: { agents: { crew: { components: ${patch} } } }`);
  const game = newGame(content, { seed: 1, mode: "base:heist", crew: ["Ann"] });
  const [ann] = agentsOf(game, 1);
  return {
    ann,
    labels: () => menuOf(ann) && widgetsOfPage(menuOf(ann)).map(({ label }) => formatInEnglish(content.phrases, label)),
    send: (command, fields = {}) => advance(game, [commandFrom(1, command, fields)]),
    burnt: () => game.campaign.components.find(({ type }) => type.id === "base:wallet").state.credits,
  };
}

test("a line with `confirm` asks first, and only the answer that accepts runs it", () => {
  const { ann, labels, send, burnt } = riskyMenu("{ opener: {} }");
  const [burn, other] = menuOf(ann).rows.map(({ key }) => ({ row: key }));
  send(choose, burn);
  expect(labels()).toEqual(["Sure?", "Stop", "Burn", "Other"]);
  const [, decline, accept] = widgetsOfPage(menuOf(ann)).map(({ key }) => ({ row: key }));
  send(choose, burn);
  for (const withdraw of [() => send(choose, decline), () => send(backOut), () => send(choose, other)]) {
    withdraw();
    send(choose, accept);
    expect([labels(), burnt()]).toEqual([["Burn", "Other"], 0]);
    send(choose, burn);
  }
  expect(mostAppealing(ann)).toBe(accept.row);
  send(choose, accept);
  expect([labels(), burnt()]).toEqual([["Burn", "Other"], 1]);
  send(choose, burn);
  expect(burnt()).toBe(2);
});

test("a toolbar's question opens as a menu of its own, which either answer closes", () => {
  const { ann, labels, send, burnt } = riskyMenu("{ toolbar: { menu: risky } }");
  for (const [answer, credits] of [
    [1, 0],
    [2, 1],
  ]) {
    send(choose, { row: toolbarOf(ann).rows[0].key });
    expect(labels()).toEqual(["Sure?", "Stop", "Burn"]);
    send(choose, { row: widgetsOfPage(menuOf(ann))[answer].key });
    expect([labels(), burnt()]).toEqual([undefined, credits]);
  }
});
