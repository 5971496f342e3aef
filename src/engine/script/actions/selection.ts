// Chooses agents or the items of a list, for `each` and `find`, and defines `find`.

import { sortShort } from "../../core/order.ts";
import { distanceAcrossTiers, type TieredPoint } from "../../core/point.ts";
import { Agent } from "../../runtime/agent.ts";
import { components } from "../../runtime/content.ts";
import { field } from "../../runtime/field.ts";
import { Types, type Value, type ValueType } from "../../runtime/value.ts";
import { agentsNear, livePositionOf, position } from "../../space/position.ts";
import { ContentError } from "../content-error.ts";
import { compileYamlValue } from "../expressions/formula.ts";
import { itemTypeOf } from "../expressions/typed-expression.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { newSlot, type Scope, withNamedLocal } from "../scope.ts";
import { optional, type RecordOf, record } from "../shapes/record.ts";
import { amount, condition } from "../shapes/scripts.ts";
import { anything, deferred, refine } from "../shapes/shape.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";
import { type ActionType, addResultBranch, argument, block } from "./action.ts";
import { argumentField } from "./arguments.ts";
import { localName } from "./local-names.ts";
import { namedDefinition } from "./named-definition.ts";
import type { ProgramBuilder } from "./program.ts";

export const selectionMembers = {
  near: argument(argumentField.maybe(field.point("The middle of the search. Left out, it is `self`."))),
  within: optional(amount, "Metres, through walls but not floors. Left out, it is everywhere."),
  having: optional(namedDefinition(components), "Only agents with this component."),
  in: optional(anything, "Go over this list instead."),
  where: optional(deferred(condition), "Only those for which this holds, as `it`."),
  as: optional(localName, "A name in place of `it` and `result`."),
};

interface Selector {
  /** The scope that defines `it`, whose value is stored in `slot`. */
  readonly inner: Scope;
  readonly slot: number;
  readonly type: ValueType;
  readonly select: Formula<readonly Value[]>;
  /** `select` is equivalent to filtering `candidates` with `passes`. */
  readonly candidates: Formula<readonly Value[]>;
  passes(frame: ScriptFrame, item: Value): boolean;
}

/** Whether a list's item is an agent that reads as none. */
export function isAbsentAgent(item: Value | undefined, type: ValueType): boolean {
  return type.kind === "agent" && !(item instanceof Agent && item.present);
}

function compileCandidates(
  read: RecordOf<typeof selectionMembers>,
  node: YamlNode,
  scope: Scope,
): [ValueType, Formula<readonly Value[]>] {
  const { near, within, having } = read;
  if (!read.in) {
    const search = (frame: ScriptFrame): readonly Agent[] => {
      const { world, self } = frame;
      const centre = near(frame);
      const type = having?.get(frame);
      if (!within) return world.having(type ?? position).filter((agent) => agent !== self);
      return agentsNear(world, centre ?? self.need(position).state, within(frame), type, self);
    };
    return [Types.agent, search];
  }
  const list = compileYamlValue(read.in, scope);
  const of = itemTypeOf(list, read.in.at);
  const clash = entriesOf(node).get("within") ?? (of.kind === "agent" ? undefined : entriesOf(node).get("having"));
  if (clash) throw new ContentError(clash.keyAt, "This does not go with `in`. Use `where` to narrow a list.");
  const narrow = (frame: ScriptFrame): readonly Value[] => {
    const items = list.get(frame) as readonly Value[];
    if (items.length === 0) return items;
    const type = having?.get(frame);
    const kept = items.filter((item) => !isAbsentAgent(item, of) && (!type || (item as Agent).has(type)));
    // Charge only for the dropped items here. The selector charges for the rest.
    frame.world.game.budget.spend(items.length - kept.length);
    return kept;
  };
  return [of, narrow];
}

export function compileSelector(read: RecordOf<typeof selectionMembers>, node: YamlNode, scope: Scope): Selector {
  const [type, all] = compileCandidates(read, node, scope);
  const slot = newSlot(scope);
  const inner = withNamedLocal(scope, read.as ?? "it", { type, slot });
  const where = read.where?.(inner);
  const candidates = (frame: ScriptFrame): readonly Value[] => {
    const items = all(frame);
    frame.world.game.budget.spend(items.length);
    return items;
  };
  const passes = (frame: ScriptFrame, item: Value): boolean => {
    frame.locals[slot] = item;
    return !where || where(frame);
  };
  const select: Selector["select"] = where
    ? (frame) => candidates(frame).filter((item) => passes(frame, item))
    : candidates;
  return { inner, slot, type, select, candidates, passes };
}

/** An item with no position counts as the furthest away. */
function metresTo(item: Value, centre: TieredPoint | undefined): number {
  const place = item instanceof Agent ? livePositionOf(item) : undefined;
  return place && centre ? Math.min(distanceAcrossTiers(centre, place), Number.MAX_VALUE) : Number.MAX_VALUE;
}

/**
 * Tests candidates from the nearest outward, because `where` is often a line-of-sight check, and the first candidate
 * often passes.
 */
function nearest({ candidates, passes }: Selector, near: Formula<TieredPoint | undefined>): Formula<Value | undefined> {
  return (frame) => {
    const items = candidates(frame);
    if (items.length < 2) return items.find((item) => passes(frame, item));
    const centre = near(frame) ?? livePositionOf(frame.self);
    const ranked = items.map((item) => ({ item, metres: metresTo(item, centre) }));
    return sortShort(ranked, (a, b) => a.metres - b.metres).find(({ item }) => passes(frame, item))?.item;
  };
}

function highest({ select, slot }: Selector, best: Formula<number>): Formula<Value | undefined> {
  return (frame) => {
    let found: Value | undefined;
    let most = -Infinity;
    for (const item of select(frame)) {
      frame.locals[slot] = item;
      const score = best(frame);
      if (found === undefined || score > most) [found, most] = [item, score];
    }
    return found;
  };
}

const findShape = refine(
  record({
    ...selectionMembers,
    best: optional(
      deferred(amount),
      "The highest wins, and of equals the first. Left out, the nearest wins, and `where` is not tried on those beyond it.",
    ),
    then: optional(block, "What to do with the one that was found, as `result`."),
    else: optional(block, "What to do if there is none."),
  }),
  (read, node, scope) => {
    const chosen = compileSelector(read, node, scope);
    const search = read.best ? highest(chosen, read.best(chosen.inner)) : nearest(chosen, read.near);
    return (code: ProgramBuilder) => addResultBranch(code, { scope, at: node.keyAt, type: chosen.type }, search, read);
  },
);

export const find: ActionType = {
  name: "find",
  about: "Chooses as `each` does, and takes the best.",
  shape: findShape,
};
