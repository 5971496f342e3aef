import { describe, expect, it } from "vitest";
import { Random } from "../../../src/engine/core/random.ts";

function draws<T>(count: number, draw: () => T): T[] {
  return Array.from({ length: count }, draw);
}

// The expected values are from Rosetta Code's task "Pseudo-random numbers/Splitmix64".
describe("splitmix64", () => {
  it("gives the published outputs", () => {
    const random = new Random(1234567n);
    expect(draws(5, () => random.next())).toEqual([
      6457827717110365317n,
      3203168211198807973n,
      9817491932198370423n,
      4593380528125082431n,
      16408922859458223821n,
    ]);
  });

  it("gives the published counts", () => {
    const random = new Random(987654321n);
    const rolls = draws(100_000, () => random.below(5));
    const counts = [0, 1, 2, 3, 4].map((face) => rolls.filter((roll) => roll === face).length);
    expect(counts).toEqual([20027, 19892, 20073, 19978, 20030]);
  });
});

describe("a stream", () => {
  it("depends on its seed and its name, and nothing else", () => {
    const first = (seed: number, name: string) => Random.stream(seed, name).next();
    expect(first(1, "loot")).toBe(first(1, "loot"));
    expect(new Set([first(1, "loot"), first(2, "loot"), first(-1, "loot"), first(1, "layout")]).size).toBe(4);
  });

  it("carries on from a saved position", () => {
    const random = Random.stream(1, "loot");
    random.next();
    expect(new Random(random.state).next()).toBe(random.next());
  });

  it("picks by weight, and never what has none", () => {
    const random = Random.stream(1, "loot");
    const picks = draws(4000, () => random.weighted([0, 1, 3], (weight) => weight));
    expect(new Set(picks)).toEqual(new Set([1, 3]));
    expect(picks.filter((pick) => pick === 3).length / picks.length).toBeCloseTo(0.75, 1);
  });

  it("picks nothing when there is nothing to pick", () => {
    const random = Random.stream(1, "loot");
    expect([random.pick([]), random.weighted(["a"], () => 0)]).toEqual([undefined, undefined]);
  });

  it("shuffles into every order", () => {
    const random = Random.stream(1, "loot");
    const orders = new Set(draws(100, () => random.shuffled([..."abc"]).join("")));
    expect([...orders].sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  });
});
