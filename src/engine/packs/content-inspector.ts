import type { Json } from "../core/hash.ts";
import { bareName } from "../core/names.ts";
import type { SectionKey } from "../runtime/content.ts";
import { compileActions } from "../script/actions/compile-actions.ts";
import type { Program } from "../script/actions/program.ts";
import { definitionScope } from "../script/scope.ts";
import { entriesOf, type SourceLocation, type YamlNode } from "../script/yaml-node.ts";
import type { Catalogue } from "./catalogue.ts";
import type { PackLinker } from "./pack-linker.ts";
import { parseYaml } from "./parse-yaml.ts";
import { type Problem, ProblemCollector } from "./problems.ts";

export interface DefinitionExplanation {
  /** The definition with its ancestors and patches applied. */
  readonly value: Json;
  /** For each value, keyed by its dotted path: the source lines that produced it, in the order they applied. */
  readonly origins: Readonly<Record<string, readonly SourceLocation[]>>;
}

/** The full names of the definitions that a pack defines and patches, by section. */
export interface PackContribution {
  readonly defines: ReadonlyMap<string, readonly string[]>;
  readonly patches: ReadonlyMap<string, readonly string[]>;
}

/**
 * Maps each key to its display form. A full name is shown without its pack, unless a sibling key has the same bare
 * name.
 */
function shownKeys(node: YamlNode): Map<string, string> {
  const counts = new Map<string, number>();
  for (const key of entriesOf(node).keys()) counts.set(bareName(key), (counts.get(bareName(key)) ?? 0) + 1);
  return new Map(
    [...entriesOf(node).keys()].map((key) => [key, counts.get(bareName(key)) === 1 ? bareName(key) : key]),
  );
}

/**
 * A query interface over loaded content, which says where definitions and values came from. `explain`, the mod manager
 * and the workshop use it.
 */
export class ContentInspector {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly linker: PackLinker,
  ) {}

  /** Returns undefined for a built-in or unknown definition. Call this only on content that has no errors. */
  explain(section: string, id: string): DefinitionExplanation | undefined {
    if (!this.catalogue.definitions.get(section)?.has(id)) return undefined;
    const writes = new Map<string, SourceLocation[]>();
    const resolved = this.linker.merged(section, id, (path, { keyAt }, combines) => {
      const key = JSON.stringify(path);
      writes.set(key, [...((combines && writes.get(key)) || []), keyAt]);
    });
    const origins: [string, readonly SourceLocation[]][] = [];
    const show = (node: YamlNode, path: readonly string[], shown: readonly string[], inList = false): Json => {
      const isLeaf = entriesOf(node).size === 0 && path.length > 0 && !inList;
      if (isLeaf) origins.push([shown.join("."), writes.get(JSON.stringify(path)) ?? [node.keyAt]]);
      if (node.kind === "scalar") return node.value ?? (inList ? null : {});
      if (node.kind === "list") return node.items.map((item) => show(item, path, shown, true));
      const names = shownKeys(node);
      const entries = [...entriesOf(node)].map(([key, child]) => {
        const name = inList ? key : (names.get(key) ?? key);
        return [name, show(child, [...path, key], [...shown, name], inList)];
      });
      return Object.fromEntries(entries);
    };
    return { value: show(resolved, [], []), origins: Object.fromEntries(origins) };
  }

  /**
   * Like `Content.all`, but works even if the load had errors. A definition that has an error is listed with an
   * undefined value.
   */
  all<T>({ name }: SectionKey<T>): ReadonlyMap<string, T> {
    return this.linker.all(name) as ReadonlyMap<string, T>;
  }

  /** Where a definition is written. */
  locationOf(section: string, id: string): SourceLocation | undefined {
    return this.catalogue.definitions.get(section)?.get(id)?.node.keyAt;
  }

  contributionOf(pack: string): PackContribution {
    const gather = (brings: (layers: { node: YamlNode; patches: readonly YamlNode[] }) => boolean) => {
      const sections = [...this.catalogue.definitions].map(([section, all]) => {
        return [section, [...all].filter(([, written]) => brings(written)).map(([id]) => id)] as const;
      });
      return new Map(sections.filter(([, ids]) => ids.length > 0));
    };
    return {
      defines: gather(({ node }) => node.keyAt.pack === pack),
      patches: gather(({ patches }) => patches.some(({ keyAt }) => keyAt.pack === pack)),
    };
  }

  /**
   * Compiles YAML text for one action or a list of actions, as if it were written in `pack`. The program is undefined
   * if there is an error.
   */
  compileActionText(text: string, pack: string): { program: Program | undefined; problems: readonly Problem[] } {
    const found = new ProblemCollector();
    const { documents, isValid } = parseYaml(text, { pack, file: "workshop" }, found);
    const [node] = documents;
    let program: Program | undefined;
    if (node && isValid) {
      const list: YamlNode = node.kind === "list" ? node : { ...node, kind: "list", items: [node] };
      this.linker.reportingTo(found, () => {
        program = compileActions(list, definitionScope(this.linker, `${pack}:workshop`));
      });
    }
    const problems = found.list();
    return { program: problems.some(({ severity }) => severity === "error") ? undefined : program, problems };
  }
}
