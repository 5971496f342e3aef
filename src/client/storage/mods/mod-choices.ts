// Which mods are on, and in what order.

export interface ModChoice {
  readonly id: string;
  readonly on: boolean;
}

export type ModChoices = readonly ModChoice[];

/** Returns the mods that a mod links to directly, such as its dependencies. */
export type ModLinks = (id: string) => readonly string[];

/**
 * A mod that has no choice yet comes last, and is off. The choice for a mod that is absent is kept, in case the mod
 * returns.
 */
export function withChoicesFor(choices: ModChoices, ids: readonly string[]): ModChoices {
  const chosen = new Set(choices.map(({ id }) => id));
  return [...choices, ...[...new Set(ids)].filter((id) => !chosen.has(id)).map((id) => ({ id, on: false }))];
}

export function withEnabled(choices: ModChoices, ids: readonly string[], on: boolean): ModChoices {
  return withChoicesFor(choices, ids).map((choice) => (ids.includes(choice.id) ? { ...choice, on } : choice));
}

export function withSwapped(choices: ModChoices, one: string, other: string): ModChoices {
  const [a, b] = [one, other].map((wanted) => choices.find(({ id }) => id === wanted));
  if (!a || !b) return choices;
  return choices.map((choice) => (choice === a ? b : choice === b ? a : choice));
}

/** All the mods that a mod links to, directly or indirectly, excluding itself. */
export function reachableFrom(id: string, links: ModLinks): string[] {
  const reached = new Set([id]);
  for (const each of reached) for (const next of links(each)) reached.add(next);
  return [...reached].slice(1);
}

/** The mods that must load before a mod although the player has listed them after it. */
export function loadedOutOfOrder(id: string, order: readonly string[], waitsFor: ModLinks): string[] {
  const awaited = reachableFrom(id, (each) => waitsFor(each).filter((other) => order.includes(other)));
  return order.slice(order.indexOf(id) + 1).filter((later) => awaited.includes(later));
}
