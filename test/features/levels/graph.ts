import { hashOf } from "../../../src/engine/core/hash.ts";
import type { LevelLayout } from "../../../src/features/levels/generation/level-layout.ts";

type Graph = {
  readonly rooms: readonly unknown[];
  readonly doors: readonly Pick<LevelLayout["doors"][number], "between">[];
};

/**
 * A hash of which rooms join which, blind to their order, kinds and locks. Graphs of one shape
 * always hash alike, so a count of different hashes never overstates.
 */
export function graphHash({ rooms, doors }: Graph): string {
  const neighbours = rooms.map((_, room) =>
    doors.flatMap(({ between: [a, b] }) => (a === room ? b : b === room ? a : [])),
  );
  let labels = rooms.map(() => "");
  for (let round = 0; round < rooms.length; round++) {
    const before = labels;
    labels = neighbours.map((others, room) =>
      hashOf([before[room] ?? "", others.map((at) => before[at] ?? "").sort()]),
    );
  }
  return hashOf(labels.sort());
}
