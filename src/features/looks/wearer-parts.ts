// The check of `parent: wearer.NAME`, which names a part of another definition's look.
import type { AgentDefinition } from "../../engine/runtime/agent.ts";
import { agents } from "../../engine/runtime/content.ts";
import { didYouMean } from "../../engine/script/content-error.ts";
import type { Linker, Scope } from "../../engine/script/scope.ts";
import { entriesOf, type YamlNode } from "../../engine/script/yaml-node.ts";
import { body } from "../movement/body.ts";
import { type LookParts, WEARER_PREFIX } from "./parts.ts";

/** `look` and `skins` are found by name, because their modules import this one. */
function partNamesOf({ components }: AgentDefinition): Iterable<string> {
  const [, config] = [...components].find(([{ id }]) => id === "base:look") ?? [];
  return (config?.settings.parts as LookParts | undefined)?.keys() ?? [];
}

/** The names of the parts of the bodies and the skins that a pack can see. Definitions are read only as they are needed. */
function* wearerPartsAt(linker: Linker, { at }: YamlNode): Iterable<string> {
  for (const section of [agents, linker.sectionOf("skins")])
    for (const id of linker.names.visible(section.name, at.pack)) {
      let wearer: AgentDefinition | undefined;
      linker.attempt(() => {
        const found = linker.get<unknown>(section, id, at) as AgentDefinition | { dressed: AgentDefinition };
        wearer = "dressed" in found ? found.dressed : found;
      });
      if (wearer?.components.has(body)) yield* partNamesOf(wearer);
    }
}

/** This only warns, because a mod that this one does not depend on may have the part. */
export function warnOfUnknownWearerParts(parts: LookParts, node: YamlNode, { linker }: Scope): void {
  for (const [name, { parent }] of parts) {
    if (!parent?.startsWith(WEARER_PREFIX)) continue;
    const wanted = parent.slice(WEARER_PREFIX.length);
    const written = entriesOf(entriesOf(node).get(name)).get("parent") ?? node;
    linker.later(() => {
      const known = new Set<string>();
      for (const other of wearerPartsAt(linker, written)) {
        if (other === wanted) return;
        known.add(other);
      }
      const hint = didYouMean(wanted, [...known]);
      linker.warn(
        written.at,
        `No body or skin has a part \`${wanted}\`, so this follows its wearer as a whole.${hint}`,
      );
    });
  }
}
