import { expect, test } from "vitest";
import { hashGame } from "../src/engine/runtime/hash-game.ts";
import { REFERENCE_GAMES } from "./reference-games.ts";

// A change to the rules, the content or the bots changes these on purpose. Update them with `npx vitest run -u reference`.
test("the reference games reach the same states as before", () => {
  const hashes = Object.entries(REFERENCE_GAMES).map(([name, play]) => [name, hashGame(play())]);
  expect(Object.fromEntries(hashes)).toMatchInlineSnapshot(`
    {
      "board": "c79411613dbec090",
      "derelict": "16a57770cd0fbb9d",
      "fight": "29c43ed9b7603dbd",
      "ship": "9c892dc18eba243b",
      "station": "8a60424dfcb0accf",
      "zone": "ea38bbd80df2caff",
    }
  `);
});
