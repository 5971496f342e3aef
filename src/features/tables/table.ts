import { sortedByKey } from "../../engine/core/order.ts";
import type { Random } from "../../engine/core/random.ts";
import { keysUnder } from "../../engine/packs/schema-layers.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { SectionKey } from "../../engine/runtime/content.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, evaluateOr, type Formula } from "../../engine/script/frame.ts";
import { readAll } from "../../engine/script/scope.ts";
import { mapOf, optional, record } from "../../engine/script/shapes/record.ts";
import { definitionIn, number, sectionName } from "../../engine/script/shapes/scalars.ts";
import { condition, readOnly } from "../../engine/script/shapes/scripts.ts";
import { readNode, refine, type Shape } from "../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";

interface Entry {
  /** A full name, or another table to draw from. */
  readonly gives: string | WeightedTable;
  readonly weight: number;
  readonly when: Formula<boolean> | undefined;
}

export interface WeightedTable {
  /** The section that the entries' names belong to. */
  readonly of: string;
  readonly entries: readonly Entry[];
}

export const tables: SectionKey<WeightedTable> = { name: "tables" };

const entry = record({
  weight: optional(number({ min: 0 }), "Its share of the draws.", 1),
  table: optional(definitionIn(tables), "Draw from this table instead. The key is then only a label."),
  when: optional(readOnly(condition), "It can be drawn only while this holds. `self` is who draws."),
});

/** The meaning of a key depends on the table's `of`, so the entries are read after `of` is known. */
const entries: Shape<YamlNode> = {
  schema: mapOf(entry).schema,
  from: (node) => node,
  child(key, { linker, written, at }) {
    return { key: linker.names.find(textIn(written.get("of")) ?? "agents", key, at.pack) ?? key, shape: entry };
  },
};

const shape: Shape<WeightedTable> = refine(
  record({
    of: optional(sectionName, "The section that its keys name.", "agents"),
    entries: optional(entries, "What it can give. A key is the name of a definition."),
  }),
  ({ of, entries: written }, _, scope) => ({
    of,
    entries: readAll(scope, sortedByKey(entriesOf(written)), ([key, node]) => {
      const { table, weight, when } = readNode(entry, node, scope);
      if (table && table.of !== of)
        throw new ContentError(node.keyAt, `That table is of \`${table.of}\`, and this one is of \`${of}\`.`);
      return { weight, when, gives: table ?? scope.linker.names.resolve(of, key, node.keyAt) };
    }),
  }),
);

export const tablesSection: Section<WeightedTable> = {
  ...tables,
  about: "Weighted lists of names to draw from.",
  shape,
  editorHints: {
    definition: (sections) =>
      sections.map((name) => ({
        if: { properties: { of: { const: name } }, required: name === "agents" ? [] : ["of"] },
        then: keysUnder("entries", name),
      })),
    patch: (table) => keysUnder("entries", table?.of ?? "agents"),
  },
};

function availableEntries(table: WeightedTable, drawer: Agent): Entry[] {
  const { budget } = drawer.world.game;
  budget.spend(table.entries.length);
  const isOpen = ({ weight, when }: Entry) => weight > 0 && (!when || evaluateOr(when, createFrame(drawer), false));
  return budget.nonReentrant("a table's entries", () => table.entries.filter(isOpen));
}

/** Draws a full name from a table, or returns null if nothing can be drawn. */
export function drawFrom(table: WeightedTable, random: Random, drawer: Agent): string | null {
  const gives = random.weighted(availableEntries(table, drawer), ({ weight }) => weight)?.gives ?? null;
  if (gives === null || typeof gives === "string") return gives;
  return drawer.world.game.budget.nested("an inner table", () => drawFrom(gives, random, drawer));
}

/** Every name that could be drawn now, the likeliest entries first. */
export function namesIn(table: WeightedTable, drawer: Agent): string[] {
  const open = availableEntries(table, drawer).sort((a, b) => b.weight - a.weight);
  return [
    ...new Set(
      open.flatMap(({ gives }) =>
        typeof gives === "string"
          ? gives
          : drawer.world.game.budget.nested("an inner table", () => namesIn(gives, drawer)),
      ),
    ),
  ];
}
