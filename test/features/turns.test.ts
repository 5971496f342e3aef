import { expect, test } from "vitest";
import { failuresOf } from "../support.ts";

test("turns go round in order, or by pace once readiness is spent", () => {
  const mod = `
components:
  spender: { on: { turn_ended: { do: [{ set: { self.turn_taker.readiness: 0 } }] } } }
  diary:
    state: { had: { list: agent } }
    on: { turn_began: { scope: world, do: [{ append: { this.had: target } }] } }
agents:
  pawn: { components: { turn_taker: {}, health: {} } }
tests:
  in_order:
    agents: { a: pawn, b: pawn, c: pawn }
    steps:
      - expect: whose_turn() == none
      - repeat: { times: 4, do: [next_turn] }
      - expect: whose_turn() == a and turn_order(2)[0] == b and turn_order(2)[1] == c
      - emit: { event: damage, to: b, with: { amount: 100 } }
      - carry: { agent: c, by: a }
      - next_turn
      - expect: whose_turn() == a and world.turns.count == 5
      - destroy: a
      - destroy: c
      - next_turn
      - expect: whose_turn() == none and size(turn_order(5)) == 0
  after_travel:
    agents: { a: pawn, b: pawn }
    steps:
      - repeat: { times: 10, do: [next_turn] }
      - detach: { component: turns, from: world }
      - repeat: { times: 2, do: [next_turn] }
      - expect: whose_turn() == b and world.turns.count == 2
  by_pace_with_nothing_spent:
    agents:
      a: { extends: pawn, components: { turn_taker: { pace: 20 } } }
      b: pawn
      d: { components: { diary: {} } }
    steps:
      - repeat: { times: 9, do: [next_turn] }
      - expect: d.diary.had == [a, b, a, a, b, a, a, b, a]
  a_latecomer_joins_the_round:
    agents: { a: pawn, b: pawn, d: { components: { diary: {} } } }
    steps:
      - next_turn
      - spawn: { agent: pawn, at: a }
      - let: { c: "all_of('pawn')[2]" }
      - repeat: { times: 7, do: [next_turn] }
      - expect: d.diary.had == [a, b, c, a, b, c, a, b]
  as_foreseen:
    agents:
      a: { extends: pawn, components: { spender: {}, turn_taker: { pace: 3 } } }
      b: { extends: pawn, components: { spender: {}, turn_taker: { pace: 7 } } }
      c: { extends: pawn, components: { spender: {}, turn_taker: { pace: 21 } } }
      d: { components: { diary: {} } }
    steps:
      - let: { foreseen: turn_order(100) }
      - repeat: { times: 24, do: [next_turn] }
      - expect: d.diary.had == foreseen and size(filter(foreseen, it == c)) == 17
`;
  expect(failuresOf(mod)).toEqual({});
});
