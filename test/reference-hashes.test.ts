import { expect, test } from "vitest";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { REFERENCE_GAMES } from "./reference-games.ts";

// A change to the rules, the content or the bots changes these on purpose. Update them with `npx vitest run -u reference`.
test("the reference games reach the same states as before", () => {
  const hashes = Object.entries(REFERENCE_GAMES).map(([name, play]) => [name, hashGame(play())]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "board": "e7a6f9b5afa1c4f1",
      "derelict": "c003b4289b060ab6",
      "fight": "7a0e01de5169c63a",
      "ship": "87f5542f01f856b5",
      "station": "b7591a86fc8a253b",
      "zone": "f9f96cc8f2c5e827",
    }
  `);
});
