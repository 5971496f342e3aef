import { expect, test } from "vitest";
import { Types } from "../../../src/engine/runtime/value.ts";
import { mismatchOf } from "../../../src/engine/runtime/value-checks.ts";

const { count, exactRecord, finite, list, literal, map, nullable, record, strippedRecord, text, tuple, union } = Types;
const message = union(exactRecord({ say: text }), exactRecord({ move: tuple(finite, finite) }, { run: literal(true) }));

test.each([
  [count, 0, undefined],
  [count, -1, ` must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}`],
  [Types.integer, 1.5, " must be a whole number"],
  [Types.numberIn(-1, 1), Number.NaN, " must be a number from -1 to 1"],
  [Types.textUpTo(2, 1), "", " must be text of 1 to 2 characters"],
  [Types.scalar, [], " must be a plain value"],
  [nullable(text), null, undefined],
  [list(text, 1), ["a", "b"], " must have 0 to 1 items"],
  [list(map(text)), [{}, { a: 1 }], "/1/a must be of type text"],
  [map(text), [], " must be an object"],
  [map(text), { ["k".repeat(999)]: 1 }, `/${"k".repeat(64)} must be of type text`],
  [record({ a: text }, { b: text }), { a: "", c: 1 }, undefined],
  [record({ a: text }, { b: text }), { a: "", b: null }, "/b must be of type text"],
  [record({ a: Types.anyJson }), {}, " must have required property 'a'"],
  [exactRecord({ a: text }), JSON.parse('{ "a": "", "constructor": 1 }'), " must have no other properties"],
  [message, { move: [1, 2], run: true }, undefined],
  [message, { move: [1, Infinity] }, "/move/1 must be a finite number"],
  [message, { move: [1, 2, 3] }, "/move must have 2 to 2 items"],
  [message, { say: "", move: [1, 2] }, " is of no known kind"],
  [Types.internal, 1, " cannot be stored"],
])("check %#", (type, value, mismatch) => {
  expect(mismatchOf(value, type)).toBe(mismatch);
});

test("a stripped record loses its unknown keys, at every depth", () => {
  const value = { files: [{ path: "a", extra: 1 }], extra: 2 };
  expect(mismatchOf(value, strippedRecord({ files: list(strippedRecord({ path: text })) }))).toBeUndefined();
  expect(value).toEqual({ files: [{ path: "a" }] });
});
