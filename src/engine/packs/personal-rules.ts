// Decides which definitions a personal mod may add or patch, from what each section declares. Whatever is not declared
// is refused. `personal-patches.ts` has the rules for the keys inside a patch.

import { bareName, packOf } from "../core/names.ts";
import type { Section } from "../script/feature.ts";
import { patchAll } from "../script/sections/patch-all.ts";
import { asBroken, entriesOf, itemsOf, type SourceLocation, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue, RawDefinition } from "./catalogue.ts";
import type { ContentInspector } from "./content-inspector.ts";
import type { PackLinker } from "./pack-linker.ts";
import { displayOnlyPartOf, PERSONAL_ADVICE } from "./personal-patches.ts";
import type { ProblemCollector } from "./problems.ts";

/** These keys of a patch are read by the loader, and change other definitions or what saves mean. */
const ANCESTRY_KEYS = ["extends", "was"];

function withoutAncestryKeys(patch: YamlNode, problems: ProblemCollector): YamlNode {
  const refused = [...entriesOf(patch)].filter(([key]) => ANCESTRY_KEYS.includes(key));
  for (const [key, { keyAt }] of refused)
    problems.error(
      keyAt,
      `A personal mod cannot change \`${key}\` here, because that could affect the simulation. ${PERSONAL_ADVICE}`,
    );
  if (patch.kind !== "map" || refused.length === 0) return patch;
  return { ...patch, entries: new Map([...patch.entries].filter(([key]) => !ANCESTRY_KEYS.includes(key))) };
}

/** Reports what personal mods add to simulated sections, and returns the catalogue with those definitions marked as broken. */
export function withoutRefusedDefinitions(
  catalogue: Catalogue,
  sections: readonly Section[],
  problems: ProblemCollector,
): Catalogue {
  const { personal } = catalogue;
  if (personal.size === 0) return catalogue;
  const checked = (name: string, id: string, written: RawDefinition): RawDefinition => {
    const section = sections.find((each) => each.name === name);
    const { node, patches } = written;
    if (section?.displayOnly === true) return written;
    if (!personal.has(packOf(id))) {
      const limited = patches.map((each) => (personal.has(each.at.pack) ? withoutAncestryKeys(each, problems) : each));
      return { node, patches: limited };
    }
    // A section that a personal mod declares is unknown to every other mod.
    if (section ? section.displayOnly || section.inertUntilNamed : personal.has(packOf(name))) return written;
    const cause = `A personal mod cannot add \`${bareName(id)}\` to \`${bareName(name)}\`, because the simulation reads that section.`;
    problems.error(node.keyAt, `${cause} ${PERSONAL_ADVICE}`);
    return { node: asBroken(node), patches: [] };
  };
  const definitions = [...catalogue.definitions].map(
    ([name, all]) => [name, new Map([...all].map(([id, written]) => [id, checked(name, id, written)]))] as const,
  );
  return { ...catalogue, definitions: new Map(definitions) };
}

/** The first place inside a merged definition where a personal mod has written or removed something. */
function personalPlaceIn(node: YamlNode, personal: ReadonlySet<string>): SourceLocation | undefined {
  for (const child of node.kind === "list" ? itemsOf(node) : entriesOf(node).values()) {
    const place = personalPlaceIn(child, personal);
    if (place) return place;
  }
  const removals = node.kind === "map" ? (node.removed?.values() ?? []) : [];
  return [...removals, node.keyAt, node.at].find(({ pack }) => personal.has(pack));
}

/** A `patch_all` is checked even if it matches nothing now, because it may match something in another player's room. */
function checkBulkPatches(linker: PackLinker, { personal, definitions }: Catalogue, problems: ProblemCollector): void {
  for (const [id, bulk] of linker.linkSection(patchAll)) {
    const written = definitions.get(patchAll.name)?.get(id);
    if (!bulk || !written || !personal.has(packOf(id))) continue;
    problems.attempt(() => {
      const { shape, displayOnly } = linker.sectionOf(bulk.section);
      if (!personal.has(bulk.patch.at.pack))
        problems.error(written.node.keyAt, "A personal mod's `patch_all` needs a `patch` of its own.");
      else if (!displayOnly && !personal.has(packOf(bulk.section)))
        displayOnlyPartOf(bulk.patch, shape, { linker, problems });
    });
  }
}

/**
 * The checks that need linked definitions. `shared` is the load without the personal mods. In a section where only some
 * definitions are display only, one that a personal mod has touched must be so both with that mod and without it.
 */
export function checkPersonalDefinitions(
  linker: PackLinker,
  catalogue: Catalogue,
  { sections, shared }: { sections: readonly Section[]; shared: ContentInspector },
  problems: ProblemCollector,
): void {
  const { personal, definitions } = catalogue;
  checkBulkPatches(linker, catalogue, problems);
  for (const { name, displayOnly } of sections) {
    if (typeof displayOnly !== "object") continue;
    for (const [id, { node }] of definitions.get(name) ?? []) {
      const versions = [linker.all(name).get(id), shared.all({ name }).get(id)];
      if (versions.every((definition) => definition === undefined || displayOnly.test(definition))) continue;
      problems.attempt(() => {
        const isOwn = personal.has(packOf(id));
        const at = isOwn ? node.keyAt : personalPlaceIn(linker.merged(name, id), personal);
        const what = isOwn ? `add \`${bareName(id)}\` to \`${name}\`` : `change \`${id}\` in \`${name}\` in this way`;
        const cause = `A personal mod cannot ${what}, because that could affect the simulation.`;
        if (at) problems.error(at, `${cause} ${displayOnly.rule} ${PERSONAL_ADVICE}`);
      });
    }
  }
}
