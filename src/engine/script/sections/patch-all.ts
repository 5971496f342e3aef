// Compiles the section `patch_all`, whose definitions each patch every definition that matches.

import { bareName, packOf } from "../../core/names.ts";
import { allFieldsOf } from "../../runtime/component.ts";
import { agents, components, type SectionKey } from "../../runtime/content.ts";
import { unknownField } from "../actions/with.ts";
import { ContentError, closestName } from "../content-error.ts";
import { LOADER_KEYS, type Section } from "../feature.ts";
import { readAll, readEach, type Scope } from "../scope.ts";
import { oneOrList, optional, record, required } from "../shapes/record.ts";
import { nameIn, sectionName } from "../shapes/scalars.ts";
import { anything, readNode, refine, type Shape } from "../shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../yaml-node.ts";

/** All the names are full names. */
export interface BulkPatch {
  readonly section: string;
  /** A definition must have all of these components. */
  readonly having: readonly string[];
  /** A definition must be one of these, or descend from one. */
  readonly is: readonly string[] | undefined;
  readonly except: readonly string[];
  readonly patch: YamlNode;
}

export const patchAll: SectionKey<BulkPatch> = { name: "patch_all" };

/** These are read before any `patch_all` is. */
const UNREACHABLE_SECTIONS = ["options", "sections", patchAll.name];

/** Which section these names are in depends on the key `section`. */
const names = oneOrList<YamlNode>({ ...anything, schema: { type: "string", title: "a name" } });

/** The operators in a patch are meant for its targets, so it is kept as it is written. */
const patch: Shape<YamlNode> = { ...anything, schema: { type: ["object", "null"] }, neverMerged: true };

function checkPatchKeys(node: YamlNode): void {
  for (const [key, { keyAt }] of entriesOf(node))
    if (LOADER_KEYS.includes(key) || key.startsWith("$"))
      throw new ContentError(keyAt, `\`${key}\` cannot stand at the top of a \`patch_all\`'s \`patch\`.`);
}

/** Finds misspelt components and fields even if no agent that is loaded now matches. */
function checkComponentNames(node: YamlNode, scope: Scope): void {
  const named = (map: YamlNode | undefined) => [...entriesOf(map)].filter(([key]) => !key.startsWith("$"));
  readAll(scope, named(entriesOf(node).get("components")), ([name, values]) => {
    const type = scope.linker.get(components, name, values.keyAt);
    const fields = allFieldsOf(type);
    readAll(scope, named(values), ([field, value]) => {
      if (!fields.has(field)) throw unknownField(type.id, field, value, fields);
    });
  });
}

const shape = refine(
  record({
    section: optional(sectionName, "The section whose definitions it patches.", agents.name),
    having: optional(oneOrList(nameIn(components.name)), "Only agents with this component, or with all of a list.", []),
    is: optional(names, "Only this definition and its descendants, or those of any in a list."),
    except: optional(names, "Not these definitions. Their descendants are still patched.", []),
    patch: required(patch, "The changes, as they would be written under `patches`."),
  }),
  (read, node, scope): BulkPatch => {
    const { section, having, patch } = read;
    const { linker } = scope;
    const placeOf = (key: string) => (entriesOf(node).get(key) ?? node).keyAt;
    if (UNREACHABLE_SECTIONS.includes(section))
      throw new ContentError(placeOf("section"), `\`patch_all\` cannot reach \`${section}\`. Use \`patches\`.`);
    if (having.length > 0 && section !== agents.name)
      throw new ContentError(placeOf("having"), "Only agents have components. Use `is` in other sections.");
    const fullName = (item: YamlNode) => {
      const name = textIn(item) ?? "";
      // A full name may belong to a pack that this one does not depend on, and that may be absent.
      const isForeign = name.includes(":") && !linker.names.canSee(item.at.pack, packOf(name));
      if (!isForeign) return readNode(nameIn(section), item, scope);
      const owned = linker.names.visible(section, packOf(name));
      const meant = !linker.names.find(section, name, item.at.pack) && closestName(bareName(name), owned);
      if (meant) linker.warn(item.at, `\`${packOf(name)}\` has no \`${bareName(name)}\`. Did you mean \`${meant}\`?`);
      return name;
    };
    const { is, except } = readEach(scope, {
      is: () => read.is && readAll(scope, read.is, fullName),
      except: () => readAll(scope, read.except, fullName),
      keys: () => checkPatchKeys(patch),
    });
    if (section === agents.name) linker.later(() => checkComponentNames(patch, scope));
    return { section, having, is, except, patch };
  },
);

export const patchAllSection: Section<BulkPatch> = {
  ...patchAll,
  about: "Patches that apply once to every definition that matches, in any pack, after all inheritance and patches.",
  shape,
  editorHints: {
    // With no `section`, an editor can complete and check the patch as it does an agent.
    definition: () => [
      { if: { required: ["section"] }, else: { properties: { patch: { $ref: "#/definitions/one_of_agents" } } } },
    ],
    patch: () => ({}),
  },
  // What it does to its targets is checked as a patch of each.
  inertUntilNamed: true,
};
