/** Orders text by code unit, which unlike a locale is the same everywhere. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sortedByKey<T>(entries: Iterable<readonly [string, T]>): Map<string, T> {
  return new Map(sortShort([...entries], (a, b) => compareText(a[0], b[0])));
}

const MAX_INSERTION_SORT_LENGTH = 24;

/**
 * Sorts in place like `list.sort`, but uses insertion sort for short lists, because `list.sort` allocates a kilobyte of
 * scratch space however short the list is.
 */
export function sortShort<T>(list: T[], compare: (a: T, b: T) => number): T[] {
  if (list.length > MAX_INSERTION_SORT_LENGTH) return list.sort(compare);
  for (let end = 1; end < list.length; end++) {
    const item = list[end] as T;
    let place = end;
    for (; place > 0 && compare(list[place - 1] as T, item) > 0; place--) list[place] = list[place - 1] as T;
    list[place] = item;
  }
  return list;
}

/** The first item that has the lowest score. */
export function minBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((a, b) => Math.min(a, b), Infinity))];
}
