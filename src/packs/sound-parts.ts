import { commands } from "../runtime/command.ts";
import { components, events, type SectionKey } from "../runtime/content.ts";
import type { Vocabulary } from "../script/language.ts";
import { catalogueOf } from "./catalogue.ts";
import { PackLinker } from "./link.ts";
import type { Pack } from "./manifest.ts";
import { inLoadOrder } from "./order.ts";
import { ParseCache } from "./parse-cache.ts";
import { Problems } from "./problems.ts";
import type { Definitions } from "./schema-content.ts";
import { Validator } from "./validate.ts";

/** What can be told of packs that have errors, for an editor. A definition with a mistake in it has only its name. */
export function soundParts(vocabulary: Vocabulary, packs: readonly Pack[]): Definitions {
  const ignored = new Problems();
  const byId = (all: readonly { readonly id: string }[]) => new Map(all.map((one) => [one.id, one]));
  const builtIn = new Map([
    [components.name, byId(vocabulary.components)],
    [events.name, byId(vocabulary.events)],
    [commands.name, byId(vocabulary.commands)],
  ]);
  const names = vocabulary.sections.map(({ name }) => name);
  const memory = { parsed: new ParseCache(), hashes: new WeakMap() };
  const catalogue = catalogueOf(inLoadOrder(packs, ignored), names, builtIn, memory, ignored);
  const sections = new PackLinker(vocabulary, catalogue, new Validator(), ignored).linkAll(builtIn, []);
  return { all: <T>({ name }: SectionKey<T>) => (sections.get(name) ?? new Map()) as ReadonlyMap<string, T> };
}
