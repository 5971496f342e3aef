import fc from "fast-check";
import { expect, it } from "vitest";
import { MinHeap } from "../../../src/engine/space/min-heap.ts";
import { SEEDED } from "./maps.ts";

it("a heap gives back its lowest item, however pushes and pops are mixed", () => {
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(30), { freq: 3 }), { size: "medium" }), (turns) => {
      const heap = new MinHeap<number>();
      const held: number[] = [];
      for (const rank of turns) {
        if (rank === null) {
          expect(heap.pop()).toBe(held.sort((a, b) => a - b).shift());
        } else {
          heap.push(rank, rank);
          held.push(rank);
        }
      }
    }),
    SEEDED,
  );
});
