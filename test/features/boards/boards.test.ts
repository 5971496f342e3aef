import { expect, test } from "vitest";
import { agents } from "../../../src/engine/runtime/content.ts";
import { faulted } from "../../../src/engine/runtime/game.ts";
import { spawnAt } from "../../../src/engine/space/position.ts";
import { highlightsOf } from "../../../src/features/boards/highlights.ts";
import { hudOf } from "../../../src/features/hud/index.ts";
import { emptyGame } from "../../../src/session/testing/run-test.ts";
import { contentOf, failuresOf, problemsOf } from "../../support.ts";

test("a piece walks round what is filled, by cost and within its climb", () => {
  const mod = `
tiles: { bog: { color: "#330", cost: 3 } }
agents:
  pawn: { components: { piece: {} } }
tests:
  walks:
    map: |
      #######
      #a.l..#
      #.....#
      #.....#
      #######
    agents: { a: pawn, l: { components: { piece: { length: 2 }, position: { facing: 90 } } } }
    steps:
      - let: { goal: "point(4.5, 1.5)" }
      - expect: piece_at(point(3.9, 2.1)) == l and walk_cost(a, a, goal) == 7 and size(walk_route(a, goal)) == 7
      - expect: walk_cost(a, a, l) == 2 and size(walk_cells(a, 2)) == 5
      - set_tile: { at: "point(3.5, 3.5)", tile: bog }
      - expect: walk_cost(a, a, goal) == 9
      - set_tile: { at: "point(3.5, 3.5)", tile: bog, height: 0.75 }
      - expect: height_at(point(3.5, 3.5)) == 0.75 and walk_cost(a, a, goal) == 9999 and size(walk_route(a, goal)) == 0
      - carry: { agent: l, by: a }
      - expect: walk_cost(a, a, goal) == 3 and walk_cost(a, a, point(-4, 0)) == 9999
  cells:
    steps:
      - expect: size(cells_within(point(9.5, 9.5), 2)) == 13 and size(cells_within(point(0.5, 0.5), 1)) == 3
      - expect: cells_apart(point(1.9, 1.1), point(4, 3)) == 5 and size(cells_between(point(1, 1), point(2, 2))) == 0
      - expect: cells_between(point(1, 1), point(3, 2)) == cells_between(point(3, 2), point(1, 1))
      - expect: size(cells_between(point(1, 1), point(90000, 1))) == 20
  glides:
    map: |
      #####
      #a#.#
      #####
    agents: { a: pawn }
    steps:
      - glide: { agent: a, to: "point(3.5, 1.5)", speed: 1.25 }
      - expect: a.position.x == 3.5 and abs(time - 1.6) < 0.03
`;
  expect(failuresOf(mod)).toEqual({});
});

test("a picker picks cells and stays put, and its toolbar heeds `enabled`", () => {
  const mod = `
components:
  notes:
    state: { at: point, count: 0 }
    on:
      picked: { do: [{ set: { this.at: event.at, this.count: this.count + 1 } }] }
      unpicked: { do: [{ set: { this.count: 0 } }] }
menus:
  bar: { title: Bar, items: { more: { label: More, enabled: self.notes.count > 0, do: [{ set: { user.notes.count: 9 } }] } } }
tests:
  picks:
    agents: { p: { components: { picker: {}, notes: {}, toolbar: { menu: bar } } } }
    steps:
      - play: { as: p, move: east, aim: "point(4.1, 6.9)", press: use, for: 1s }
      - expect: p.notes.count == 1 and p.notes.at == point(4.5, 6.5) and p.position.x == 1.5
      - choose: { as: p, label: More }
      - expect: p.notes.count == 9
      - play: { as: p, press: throw }
      - choose: { as: p, label: More }
      - expect: p.notes.count == 0
`;
  expect(failuresOf(mod)).toEqual({});
});

test("highlights and HUD lines work out their colours, and a bad one is a fault with its line", () => {
  const content = contentOf(`highlights:
  near: { in: "cells_within(self, 1)", color: "\${it.x > 1 ? '#f00' : '#00f'}" }
  nobody: { in: holder(self), color: "#fff" }
  unasked: { when: false, in: carried(holder(self)), color: "#fff" }
hud:
  wrong: { slot: top, text: Hello, color: "\${time}" }`);
  const faults = [];
  const { world } = emptyGame(content, ["..."], 1, (game) => game.listen(faulted, (report) => faults.push(report)));
  const player = spawnAt(world, content.get(agents, "base:crate"), { x: 0.5, y: 0.5, tier: 0 });
  expect(highlightsOf(player).map(({ at, color }) => [at.x, color])).toEqual([
    [0.5, 0x0000ff],
    [1.5, 0xff0000],
  ]);
  expect(faults).toEqual([]);
  hudOf(player);
  expect(faults).toEqual([expect.stringMatching(/a\.yaml:6.*`0` is not a colour/)]);
  expect(problemsOf('highlights: { a: { in: time, color: "#fff" } }')).toEqual([
    "1: `in` wants a place or an agent, or a list of either.",
  ]);
});
