import { ScriptError } from "../../engine/runtime/script-error.ts";
import { convert } from "../../engine/script/expressions/conversions.ts";
import { scriptRandom } from "../../engine/script/expressions/function.ts";
import type { ExpressionSite, TypedExpression } from "../../engine/script/expressions/typed-expression.ts";
import type { Feature } from "../../engine/script/feature.ts";
import type { Formula } from "../../engine/script/frame.ts";
import { drawFrom, namesIn, tables, tablesSection, type WeightedTable } from "./table.ts";

/**
 * For a table that is named in quotes, the type of its entries is known at compile time. A table that an expression
 * computes must be a table of agents.
 */
function tableFrom(typed: TypedExpression, site: ExpressionSite): { section: string; table: Formula<WeightedTable> } {
  const section = typed.quoted === undefined ? "agents" : site.scope.linker.get(tables, typed.quoted, site.at).of;
  const name = convert(typed, { kind: "ref", section: tables.name }, site) as Formula<string | null>;
  const table: Formula<WeightedTable> = (frame) => {
    const found = frame.world.game.content.get(tables, name(frame));
    if (found.of !== section)
      throw new ScriptError(`\`${typed.source}\` is a table of ${found.of}, so it must be named in quotes`);
    return found;
  };
  return { section, table };
}

export const tablesFeature: Feature = {
  sections: [tablesSection],
  functions: [
    {
      name: "roll",
      about: "Draws one name from a table, or none if it has nothing to give.",
      takes: ["table"],
      usesRandom: true,
      compile(site, named) {
        const { section, table } = tableFrom(named, site);
        return {
          type: { kind: "ref", section },
          get: (frame) => drawFrom(table(frame), scriptRandom(frame, site.at), frame.self),
        };
      },
    },
    {
      name: "entries",
      about: "The list of every name that a table could give now, the likeliest first.",
      takes: ["table"],
      compile(site, named) {
        const { section, table } = tableFrom(named, site);
        return {
          type: { kind: "list", of: { kind: "ref", section } },
          get: (frame) => namesIn(table(frame), frame.self),
        };
      },
    },
  ],
};
