// The tree of parsed YAML. Each node keeps its source location through any merging.
import type { Json } from "../core/hash.ts";

export interface Place {
  /** The pack that the file belongs to. Names are resolved from this pack. */
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

interface Located {
  readonly at: Place;
  /** The location of the node's key, or of the node itself if it has no key. */
  readonly keyAt: Place;
}

export interface Scalar extends Located {
  readonly kind: "scalar";
  readonly value: string | number | boolean | null;
  /** The keys that lead to the node, joined by `-`. The ids of phrases are made from this. */
  readonly path: string;
  /** The source text of the scalar, if it had no quotes. */
  readonly bare?: string | undefined;
}

export interface List extends Located {
  readonly kind: "list";
  readonly items: readonly Node[];
}

export interface Mapping extends Located {
  readonly kind: "map";
  readonly entries: ReadonlyMap<string, Node>;
  /** The keys that merging has removed, each with the location of its `$remove`. */
  readonly removed?: ReadonlyMap<string, Place> | undefined;
}

/** A placeholder for a node whose problem has been reported, so that one error is not reported many times. */
export interface Broken extends Located {
  readonly kind: "broken";
}

export type Node = Scalar | List | Mapping | Broken;

const NO_ENTRIES: ReadonlyMap<string, Node> = new Map();

/** Returns a map node's entries, or an empty map for any other node. */
export function entriesOf(node: Node | undefined): ReadonlyMap<string, Node> {
  return node?.kind === "map" ? node.entries : NO_ENTRIES;
}

export function isEmpty(node: Node): boolean {
  return node.kind === "scalar" && node.value === null;
}

export function textIn(node: Node | undefined): string | undefined {
  return node?.kind === "scalar" && typeof node.value === "string" ? node.value : undefined;
}

export function broken({ at, keyAt }: Node): Broken {
  return { kind: "broken", at, keyAt };
}

/** The objects have no prototype, so that `constructor` is an ordinary key. */
export function plain(node: Node): Json {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map(plain);
  if (node.kind === "broken") return null;
  const record: Record<string, Json> = Object.create(null);
  for (const [key, child] of node.entries) record[key] = plain(child);
  return record;
}

/** Describes a node for an error message. */
export function describeNode(node: Node): string {
  if (node.kind !== "scalar") return `a ${node.kind}`;
  if (node.value === null) return "nothing";
  return typeof node.value === "string" && node.bare === undefined ? `\`"${node.value}"\`` : `\`${node.value}\``;
}

export function lineOf({ file, line }: Place): string {
  return `${file}:${line}`;
}
