import type { Component } from "./component.ts";
import type { Resource, World } from "./world.ts";

/**
 * Creates a per-world cache of the largest value of `measure` among the components of one type, which can bound a
 * search radius. The component type must use the returned `hooks` as its own.
 */
export function maximumTracker<S, T>(name: string, measure: (component: Component<S, T>) => number) {
  const counts: Resource<Map<number, number>> = { name, create: () => new Map() };
  const count = ({ self, memo }: Component<S, T>, change: number) => {
    if (typeof memo !== "number") return;
    const tally = self.world.resource(counts);
    const total = (tally.get(memo) ?? 0) + change;
    if (total > 0) tally.set(memo, total);
    else tally.delete(memo);
  };
  const enter = (component: Component<S, T>) => {
    // Rounding up keeps the number of distinct values small.
    component.memo = Math.ceil(measure(component));
    count(component, 1);
  };
  const leave = (component: Component<S, T>) => {
    count(component, -1);
    component.memo = undefined;
  };
  const changed = (component: Component<S, T>) => {
    if (component.memo === undefined) return;
    leave(component);
    enter(component);
  };
  return {
    hooks: { enter, leave, changed },
    in(world: World): number {
      let most = 0;
      for (const value of world.resource(counts).keys()) most = Math.max(most, value);
      return most;
    },
  };
}
