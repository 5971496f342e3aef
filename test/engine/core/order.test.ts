import fc from "fast-check";
import { expect, test } from "vitest";
import { sortShort } from "../../../src/engine/core/order.ts";

test("a short sort is a stable sort, at any length", () => {
  const byRank = (a, b) => a.rank - b.rank;
  const property = fc.property(fc.array(fc.nat(6), { maxLength: 40, size: "max" }), (ranks) => {
    const list = ranks.map((rank, place) => ({ rank, place }));
    expect(sortShort([...list], byRank)).toEqual([...list].sort(byRank));
  });
  fc.assert(property, { seed: 1 });
});
