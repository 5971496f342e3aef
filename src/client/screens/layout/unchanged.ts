/** What these kinds of widget draw depends on more than their evaluated values, such as what the player is typing. */
const STATEFUL_KINDS: readonly unknown[] = ["slider", "switch", "field", "outline"];

/**
 * Whether two evaluations of a widget or a menu are certain to be drawn alike. Anything but plain data, such as an
 * agent, may have changed in place, so it always counts as changed.
 */
export function isUnchanged(before: unknown, after: unknown): boolean {
  if (typeof before !== "object" || typeof after !== "object" || !before || !after) return before === after;
  if (Array.isArray(before))
    return (
      Array.isArray(after) &&
      before.length === after.length &&
      before.every((item, index) => isUnchanged(item, after[index]))
    );
  if (before.constructor !== Object || after.constructor !== Object) return false;
  const [old, fresh] = [before as Record<string, unknown>, after as Record<string, unknown>];
  if (STATEFUL_KINDS.includes(old.kind)) return false;
  for (const key in old) if (!isUnchanged(old[key], fresh[key])) return false;
  for (const key in fresh) if (!(key in old)) return false;
  return true;
}
