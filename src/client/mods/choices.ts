// Which mods are on, and in what order.

export interface Choice {
  readonly id: string;
  readonly on: boolean;
}

export type Choices = readonly Choice[];

/** Returns the mods that a mod links to directly, such as its dependencies. */
export type Links = (id: string) => readonly string[];

/**
 * A mod that has no choice yet comes last, and is off. The choice for a mod that is absent is kept, in case the mod
 * returns.
 */
export function including(choices: Choices, ids: readonly string[]): Choices {
  const chosen = new Set(choices.map(({ id }) => id));
  return [...choices, ...[...new Set(ids)].filter((id) => !chosen.has(id)).map((id) => ({ id, on: false }))];
}

export function turned(choices: Choices, ids: readonly string[], on: boolean): Choices {
  return including(choices, ids).map((choice) => (ids.includes(choice.id) ? { ...choice, on } : choice));
}

export function swapped(choices: Choices, one: string, other: string): Choices {
  const [a, b] = [one, other].map((wanted) => choices.find(({ id }) => id === wanted));
  if (!a || !b) return choices;
  return choices.map((choice) => (choice === a ? b : choice === b ? a : choice));
}

/** All the mods that a mod links to, directly or indirectly, excluding itself. */
export function reachedFrom(id: string, links: Links): string[] {
  const reached = new Set([id]);
  for (const each of reached) for (const next of links(each)) reached.add(next);
  return [...reached].slice(1);
}

/** The mods that must load before a mod although the player has listed them after it. */
export function overruling(id: string, order: readonly string[], waitsFor: Links): string[] {
  const awaited = reachedFrom(id, (each) => waitsFor(each).filter((other) => order.includes(other)));
  return order.slice(order.indexOf(id) + 1).filter((later) => awaited.includes(later));
}
