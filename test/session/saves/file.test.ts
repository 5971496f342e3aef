import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashGame } from "../../../src/engine/runtime/hash-game.ts";
import { newGame } from "../../../src/session/new-game.ts";
import { readSave, writeSave } from "../../../src/session/saves/file.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { contentOf } from "../../support.ts";
import { bytesOf, HOME } from "./support.ts";

const content = contentOf(HOME);
const game = newGame(content, { seed: 1, mode: "mod:home", crew: ["Ann"] });
const bytes = bytesOf(game);
const edited = (from, to) => gzipSync(gunzipSync(bytes).toString().replace(from, to));

function forged(change) {
  const save = readSave(bytes);
  change(save.snapshot);
  return writeSave(save);
}

function outcomeOf(file) {
  try {
    return hashGame(openSave(content, readSave(file, 1_000_000)));
  } catch ({ kind, message }) {
    return `${kind}: ${message}`;
  }
}

test.each([
  ["text", Buffer.from("hello"), "foreign: it is not a Hulljack save"],
  ["other JSON", gzipSync("{}"), "foreign: it is not a Hulljack save"],
  ["half a save", bytes.subarray(0, bytes.length / 2), "damaged: it was cut short, or changed"],
  ["an edited save", edited("Ann", "Bob"), "damaged: its checksum does not match"],
  ["a later format", edited('"version":2', '"version":3'), "newer: it is of version 3, and this game reads version 2"],
  ["a bomb", gzipSync(Buffer.alloc(2_000_000)), "large: it unpacks to more than 1000000 bytes"],
  [
    "one with no seats",
    forged((snapshot) => delete snapshot.seats),
    "damaged: save/snapshot must have required property 'seats'",
  ],
  ["one that reuses ids", forged((snapshot) => Object.assign(snapshot, { nextId: 2 })), "damaged: its ids clash"],
])("%s is refused with the reason", (_, file, reason) => {
  expect(outcomeOf(file)).toBe(reason);
});

test("a save with any byte changed is refused, or else is the same game", () => {
  const flip = fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
    const outcome = outcomeOf(bytes.map((byte, index) => (index === at ? byte ^ bits : byte)));
    expect(outcome).toMatch(new RegExp(`^(damaged|foreign|newer|${hashGame(game)})`));
  });
  fc.assert(flip, { seed: 6, numRuns: 100 });
});
