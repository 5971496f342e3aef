const RANDOM_SEED_RANGE = 1_000_000;

export function randomSeed(): number {
  return Math.floor(Math.random() * RANDOM_SEED_RANGE);
}

/** The `?seed=N` of an address: `undefined` if there is none, and `NaN` if it is not a seed. */
export function seedIn(search: string): number | undefined {
  const text = new URLSearchParams(search).get("seed");
  if (text === null) return undefined;
  return /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : Number.NaN;
}
