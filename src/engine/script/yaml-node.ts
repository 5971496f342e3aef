// The tree of parsed YAML. Each node keeps its source location through any merging.
import type { Json } from "../core/hash.ts";

export interface SourceLocation {
  /** The pack that the file belongs to. Names are resolved from this pack. */
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

interface Located {
  readonly at: SourceLocation;
  /** The location of the node's key, or of the node itself if it has no key. */
  readonly keyAt: SourceLocation;
}

/** How a text that is written as a block, after `|` or `>`, lies in its file. */
export interface BlockLayout {
  /** The number of spaces before each line that are no part of the text. */
  readonly indent: number;
  /** Whether it is written after `>`, which joins its lines. */
  readonly isFolded: boolean;
}

export interface ScalarNode extends Located {
  readonly kind: "scalar";
  readonly value: string | number | boolean | null;
  /** The keys that lead to the node, joined by `-`. The ids of phrases are made from this. */
  readonly path: string;
  /** If the node is inside a list, the path of the outermost list. */
  readonly listPath?: string | undefined;
  /** The source text of the scalar, if it had no quotes. */
  readonly bare?: string | undefined;
  readonly block?: BlockLayout | undefined;
  /** The text is an option's value, so it is never read as an expression, a template or an operator. */
  readonly isLiteral?: boolean;
}

export interface ListNode extends Located {
  readonly kind: "list";
  readonly items: readonly YamlNode[];
}

export interface MapNode extends Located {
  readonly kind: "map";
  readonly entries: ReadonlyMap<string, YamlNode>;
  /** The keys that merging has removed, each with the location of its `$remove`. */
  readonly removed?: ReadonlyMap<string, SourceLocation> | undefined;
}

/** A placeholder for a node whose problem has been reported, so that one error is not reported many times. */
export interface BrokenNode extends Located {
  readonly kind: "broken";
}

export type YamlNode = ScalarNode | ListNode | MapNode | BrokenNode;

const NO_ENTRIES: ReadonlyMap<string, YamlNode> = new Map();

/** Returns a map node's entries, or an empty map for any other node. */
export function entriesOf(node: YamlNode | undefined): ReadonlyMap<string, YamlNode> {
  return node?.kind === "map" ? node.entries : NO_ENTRIES;
}

/** Returns a list node's items. Any other node counts as a list of that one item. */
export function itemsOf(node: YamlNode | undefined): readonly YamlNode[] {
  if (!node) return [];
  return node.kind === "list" ? node.items : [node];
}

export function isEmpty(node: YamlNode): boolean {
  return node.kind === "scalar" && node.value === null;
}

export function textIn(node: YamlNode | undefined): string | undefined {
  return node?.kind === "scalar" && typeof node.value === "string" ? node.value : undefined;
}

export function asBroken({ at, keyAt }: YamlNode): BrokenNode {
  return { kind: "broken", at, keyAt };
}

/** The objects have no prototype, so that `constructor` is an ordinary key. */
export function nodeToJson(node: YamlNode): Json {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map(nodeToJson);
  if (node.kind === "broken") return null;
  const record: Record<string, Json> = Object.create(null);
  for (const [key, child] of node.entries) record[key] = nodeToJson(child);
  return record;
}

/** Describes a node for an error message. */
export function describeNode(node: YamlNode): string {
  if (node.kind !== "scalar") return `a ${node.kind}`;
  if (node.value === null) return "nothing";
  return typeof node.value === "string" && node.bare === undefined ? `\`"${node.value}"\`` : `\`${node.value}\``;
}

export function formatFileLine({ file, line }: SourceLocation): string {
  return `${file}:${line}`;
}
