import { expect, test } from "vitest";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { REFERENCE_GAMES } from "./reference-games.ts";

// A change to the rules, the content or the bots changes these on purpose. Update them with `npx vitest run -u reference`.
test("the reference games reach the same states as before", () => {
  const hashes = Object.entries(REFERENCE_GAMES).map(([name, play]) => [name, hashGame(play())]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "board": "9a5772212409a643",
      "derelict": "9034087074b6625a",
      "fight": "a534bf0e5e13fac0",
      "ship": "e0bd2a7d3198b565",
      "station": "32169927f29af992",
      "zone": "e661014d9d21237f",
    }
  `);
});
