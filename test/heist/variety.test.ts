import { expect, test } from "vitest";
import { sharesOver } from "../../tools/soak/variety.ts";
import { contentOf } from "../support.ts";

test("twenty ships have every system, gadget and kind of guard between them", () => {
  expect([...sharesOver(contentOf(), 20)].filter(([, share]) => share === 0)).toEqual([]);
});
