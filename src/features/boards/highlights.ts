// The section `highlights`. The simulation only stores these definitions, and the view evaluates them.
import type { TieredPoint } from "../../engine/core/point.ts";
import { Agent } from "../../engine/runtime/agent.ts";
import type { Phrase, Value } from "../../engine/runtime/value.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import { compileYamlValue } from "../../engine/script/expressions/formula.ts";
import { itemTypeOf } from "../../engine/script/expressions/typed-expression.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, readWithoutEffects } from "../../engine/script/frame.ts";
import { scriptScope } from "../../engine/script/scope.ts";
import { optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, number } from "../../engine/script/shapes/scalars.ts";
import { colorFormula, condition, phraseFormula, viewOnly } from "../../engine/script/shapes/scripts.ts";
import { anything, deferred, refine } from "../../engine/script/shapes/shape.ts";
import { livePositionOf } from "../../engine/space/position.ts";

const written = record({
  when: optional(condition, "It shows only while this holds. It is asked before `in`."),
  in: required(anything, "A place or an agent, or a list of either. Each one's cell is lit, and is `it`."),
  color: required(deferred(colorFormula), "Its colour."),
  strong: optional(boolean, "It is solid and bright, and not a wash.", false),
  text: optional(deferred(phraseFormula), "A few characters over each cell."),
  order: optional(number(), "A higher one covers a lower.", 0),
});

const shape = viewOnly(
  refine(written, ({ in: node, color, text, ...rest }, _, scope) => {
    const typed = compileYamlValue(node, scope);
    const isList = typed.type.kind === "list";
    const type = isList ? itemTypeOf(typed, node.at) : typed.type;
    if (type.kind !== "point" && type.kind !== "agent")
      throw new ContentError(node.at, "`in` wants a place or an agent, or a list of either.");
    const inner = scriptScope(scope, [["it", type]]);
    return { ...rest, isList, get: typed.get, color: color(inner), text: text?.(inner) };
  }),
);

export const highlights: Section<ReturnType<typeof shape.from>> = {
  name: "highlights",
  about: "Cells of a board that are lit for a player. `self` is the player's agent.",
  shape,
  displayOnly: true,
};

export interface Highlight {
  readonly id: string;
  readonly at: TieredPoint;
  readonly color: number;
  readonly strong: boolean;
  readonly text: Phrase | undefined;
}

/** The highlights that an agent's player is shown now, lowest `order` first. */
export function highlightsOf(player: Agent): Highlight[] {
  const { world } = player;
  const entries = [...world.game.content.all(highlights)].sort(([, a], [, b]) => a.order - b.order);
  return entries.flatMap(([id, { when, isList, get, color, strong, text }]) => {
    const lightFor = (it: Value): Highlight[] => {
      const [frame, at] = [
        createFrame(player, [it]),
        it instanceof Agent ? it.present && livePositionOf(it) : (it as TieredPoint),
      ];
      return at ? [{ id, at, strong, color: color(frame), text: text?.(frame) }] : [];
    };
    const read = () => {
      if (when && !when(createFrame(player))) return [];
      const given = get(createFrame(player));
      return (isList ? (given as Value[]) : [given]).flatMap(lightFor);
    };
    return readWithoutEffects(world, read, []);
  });
}
