import { expect, test } from "vitest";
import { isForSeat } from "../../../src/client/render/effect-audience.ts";
import { agentsOf } from "../../../src/engine/runtime/game.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { contentOf } from "../../support.ts";

test("an effect is for everyone, for the seat of its agent, or for nobody", () => {
  const game = newGame(contentOf(), { seed: 1, mode: "base:heist", crew: ["Ann", "Ben"] });
  const seatsFor = (to) => [1, 2].filter((seat) => isForSeat({ to }, game, seat));
  expect([undefined, agentsOf(game, 2)[0], null].map(seatsFor)).toEqual([[1, 2], [2], []]);
});
