export interface Ordered {
  /** Lower comes first. The default is 0, and ties follow the list of views. */
  readonly order?: number;
}

export function sortedByOrder<T extends Ordered>(items: readonly T[]): T[] {
  return [...items].sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}
