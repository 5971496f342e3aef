import { expect, test } from "vitest";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { REFERENCE_GAMES } from "./reference-games.ts";

// A change to the rules, the content or the bots changes these on purpose. Update them with `npx vitest run reference -u`.
test("the reference games reach the same states as before", () => {
  const hashes = Object.entries(REFERENCE_GAMES).map(([name, play]) => [name, hashGame(play())]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "board": "5b9a9ffd55716778",
      "derelict": "47a0158acd506e9f",
      "fight": "74cb6f3f7a98282d",
      "ship": "0ac99af9dd0ff6e7",
      "station": "7e6069157f158743",
      "zone": "59edde51352f58e3",
    }
  `);
});
