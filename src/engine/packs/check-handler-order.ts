// Checks `runs_before` and `runs_after`, which can only be done once every component's handlers are known.
import type { AnyComponentType } from "../runtime/component.ts";
import { constrainedEvents, sortHandlers } from "../runtime/handler-order.ts";
import { quoteAll } from "../script/content-error.ts";
import type { WrittenOrder } from "../script/sections/components.ts";
import type { ProblemCollector } from "./problems.ts";

/** A type is undefined if its definition has an error. */
export function checkHandlerOrder(types: Iterable<AnyComponentType | undefined>, problems: ProblemCollector): void {
  // A handler that has an error is missing from its component, which must not be reported as a second problem.
  const isComplete = problems.list().every(({ severity }) => severity !== "error");
  for (const [event, handlers] of constrainedEvents([...types].flatMap((type) => type ?? []))) {
    const handling = new Set(handlers.map(({ type }) => type.id));
    const sorted = new Set(sortHandlers(handlers));
    const stuck: { id: string; order: WrittenOrder }[] = [];
    for (const { handler, type } of handlers) {
      const order = handler.order as WrittenOrder | undefined;
      if (!order) continue;
      if (!sorted.has(handler)) stuck.push({ id: type.id, order });
      for (const id of [...order.before, ...order.after])
        if (isComplete && !handling.has(id))
          problems.warning(order.at, `\`${id}\` has no handler for \`${event.id}\`, so naming it here orders nothing.`);
    }
    const [last, ...others] = stuck.reverse();
    if (!last) continue;
    const names = quoteAll([...new Set(stuck.map(({ id }) => id))].sort());
    problems.error(
      last.order.at,
      `No order of the handlers for \`${event.id}\` meets \`runs_before\` and \`runs_after\` in ${names}: they wait for each other in a circle.`,
      others.map(({ order }) => order.at),
    );
  }
}
