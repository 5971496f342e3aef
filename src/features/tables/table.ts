import type { Random } from "../../core/random.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { SectionKey } from "../../runtime/content.ts";
import type { Section } from "../../script/feature.ts";
import { ask, type Formula, frameOf } from "../../script/frame.ts";
import { Mistake } from "../../script/mistake.ts";
import { entriesOf, textIn } from "../../script/node.ts";
import { readAll } from "../../script/scope.ts";
import { mapOf, optional, record } from "../../script/shapes/record.ts";
import { definitionIn, number, sectionName } from "../../script/shapes/scalars.ts";
import { condition, readOnly } from "../../script/shapes/scripts.ts";
import { refine, type Shape } from "../../script/shapes/shape.ts";

interface Entry {
  /** A full name, or another table to draw from. */
  readonly gives: string | Table;
  readonly weight: number;
  readonly when: Formula<boolean> | undefined;
}

export interface Table {
  /** The section that its names are from. */
  readonly of: string;
  readonly entries: readonly Entry[];
}

export const tables: SectionKey<Table> = { name: "tables" };

const entry = refine(
  record({
    weight: optional(number({ min: 0 }), "Its share of the draws.", 1),
    table: optional(definitionIn(tables), "Draw from this table instead. The key is then only a label."),
    when: optional(readOnly(condition), "It can be drawn only while this holds. `self` is who draws."),
  }),
  (read, node) => ({ ...read, node }),
);

const byKey = mapOf(entry, { key: (key) => key });

const entries: typeof byKey = {
  ...byKey,
  child(key, { linker, layers, at }) {
    const section =
      layers
        .map((layer) => textIn(entriesOf(layer).get("of")))
        .filter(Boolean)
        .at(-1) ?? "agents";
    return { key: linker.names.find(section, key, at.pack) ?? key, shape: entry };
  },
};

const shape: Shape<Table> = refine(
  record({
    of: optional(sectionName, "The section that its keys name.", "agents"),
    entries: optional(entries, "What it can give. A key is the name of a definition.", new Map()),
  }),
  (read, _, scope) => ({
    of: read.of,
    entries: readAll(scope, read.entries, ([key, { table, weight, when, node }]) => {
      if (table && table.of !== read.of)
        throw new Mistake(node.keyAt, `That table is of \`${table.of}\`, and this one is of \`${read.of}\`.`);
      return { weight, when, gives: table ?? scope.linker.names.resolve(read.of, key, node.keyAt) };
    }),
  }),
);

export const tablesSection: Section<Table> = { ...tables, about: "Weighted lists of names to draw from.", shape };

function openEntries(table: Table, drawer: Agent): Entry[] {
  drawer.world.game.budget.spend(table.entries.length);
  return table.entries.filter(({ weight, when }) => weight > 0 && (!when || ask(when, frameOf(drawer), false)));
}

/** A full name, or null if nothing can be drawn. */
export function drawFrom(table: Table, random: Random, drawer: Agent): string | null {
  const gives = random.weighted(openEntries(table, drawer), ({ weight }) => weight)?.gives ?? null;
  return gives === null || typeof gives === "string" ? gives : drawFrom(gives, random, drawer);
}

/** Every name that could be drawn now, the likeliest entries first. */
export function namesIn(table: Table, drawer: Agent): string[] {
  const open = openEntries(table, drawer).sort((a, b) => b.weight - a.weight);
  return [...new Set(open.flatMap(({ gives }) => (typeof gives === "string" ? gives : namesIn(gives, drawer))))];
}
