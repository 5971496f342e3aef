import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hashOf, type Json } from "../../../src/engine/core/hash.ts";

describe("a hash", () => {
  it("is sixteen hex digits, and survives a trip through JSON", () => {
    fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        expect(hashOf(value as Json)).toMatch(/^[0-9a-f]{16}$/);
        expect(hashOf(JSON.parse(JSON.stringify(value)))).toBe(hashOf(value as Json));
      }),
      { seed: 7 },
    );
  });

  it("does not tell negative zero from zero", () => {
    expect(hashOf(-0)).toBe(hashOf(0));
  });

  it("tells apart values that look alike", () => {
    const scalars = [null, false, true, 0, 1, -1, 1 + Number.EPSILON, "", "0", "null"];
    const lists = [[], [[]], [[1], 2], [[1, 2]], [1, 2], [2, 1], ["ab", "c"], ["a", "bc"], ["a", 1]];
    const records: Json[] = [{}, { a: 1 }, { a: 1, b: 2 }, { b: 2, a: 1 }];
    const values = [...scalars, ...lists, ...records];
    expect(new Set(values.map(hashOf)).size).toBe(values.length);
  });

  it("tells apart every place on a half-metre lattice", () => {
    const hashes = Array.from({ length: 40_000 }, (_, index) =>
      hashOf([(index % 200) / 2, Math.floor(index / 200) / 2]),
    );
    expect(new Set(hashes).size).toBe(hashes.length);
  });
});
