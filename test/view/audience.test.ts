import { expect, test } from "vitest";
import { agentsOf } from "../../src/runtime/game.ts";
import { newGame } from "../../src/session/start.ts";
import { isForSeat } from "../../src/view/audience.ts";
import { contentOf } from "../support.ts";

test("an effect is for everyone, for the seat of its agent, or for nobody", () => {
  const game = newGame(contentOf(), { seed: 1, mode: "base:heist", crew: ["Ann", "Ben"] });
  const seatsFor = (to) => [1, 2].filter((seat) => isForSeat({ to }, game, seat));
  expect([undefined, agentsOf(game, 2)[0], null].map(seatsFor)).toEqual([[1, 2], [2], []]);
});
