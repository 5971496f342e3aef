// Stores parsed YAML as JSON, which is read many times faster. The build does this for the packs that come with the game.
import type { BlockLayout, ScalarNode, SourceLocation, YamlNode } from "../script/yaml-node.ts";
import { ParseBudget, type ParseCost } from "./parse-budget.ts";
import { parseYaml } from "./parse-yaml.ts";
import { ProblemCollector } from "./problems.ts";

type Origin = Pick<SourceLocation, "pack" | "file">;

/** A node's line and column, and then those of its key. */
type Place = readonly [number, number, number, number];

type StoredNode =
  | readonly [Place, "map", readonly (readonly [string, StoredNode])[]]
  | readonly [Place, "list", readonly StoredNode[]]
  | readonly [Place, "scalar", ScalarNode["value"], string, string | null, string | null, BlockLayout | null];

interface StoredFile {
  readonly documents: readonly StoredNode[];
  readonly cost: ParseCost;
}

/** By a file's whole text, the JSON of its nodes. An edited file is therefore never found here. */
export type PreparsedFiles = ReadonlyMap<string, string>;

function store(node: YamlNode): StoredNode {
  const place = [node.at.line, node.at.column, node.keyAt.line, node.keyAt.column] as const;
  if (node.kind === "map") return [place, "map", [...node.entries].map(([key, child]) => [key, store(child)])];
  if (node.kind === "list") return [place, "list", node.items.map(store)];
  const { value, path, listPath, bare, block } = node as ScalarNode;
  return [place, "scalar", value, path, listPath ?? null, bare ?? null, block ?? null];
}

function restore(stored: StoredNode, { pack, file }: Origin): YamlNode {
  const [place] = stored;
  const at = { pack, file, line: place[0], column: place[1] };
  const keyAt = { pack, file, line: place[2], column: place[3] };
  if (stored[1] === "list") return { kind: "list", items: stored[2].map((item) => restore(item, at)), at, keyAt };
  if (stored[1] === "map") {
    const entries = new Map<string, YamlNode>();
    for (const entry of stored[2]) entries.set(entry[0], restore(entry[1], at));
    return { kind: "map", entries, at, keyAt };
  }
  const [bare, listPath, block] = [stored[5] ?? undefined, stored[4] ?? undefined, stored[6] ?? undefined];
  return { kind: "scalar", value: stored[2], bare, path: stored[3], listPath, block, at, keyAt };
}

/** A file about which the parser has anything to say is left out, so that it is parsed again and that is said. */
export function preparse(texts: Iterable<string>): PreparsedFiles {
  const files = new Map<string, string>();
  for (const text of texts) {
    const [problems, budget] = [new ProblemCollector(), new ParseBudget()];
    const [{ documents }, cost] = budget.measure(() => parseYaml(text, { pack: "", file: "" }, problems, budget));
    if (problems.isEmpty)
      files.set(text, JSON.stringify({ documents: documents.map(store), cost } satisfies StoredFile));
  }
  return files;
}

export function readPreparsed(json: string, origin: Origin): { documents: YamlNode[]; cost: ParseCost } {
  const { documents, cost }: StoredFile = JSON.parse(json);
  return { documents: documents.map((node) => restore(node, origin)), cost };
}
