// Content as it was written: plain data that remembers where each piece came from, through any merging.
import type { Json } from "../core/hash.ts";

export interface Place {
  /** The pack whose file this is. Names are looked up from here. */
  readonly pack: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

interface Located {
  readonly at: Place;
  /** Where its key stands, or itself if it has none. */
  readonly keyAt: Place;
}

export interface Scalar extends Located {
  readonly kind: "scalar";
  readonly value: string | number | boolean | null;
  /** The keys that lead to it, joined by `-`. This makes the id of players' text. */
  readonly path: string;
  /** As it stood in the file, if it had no quotes. */
  readonly bare?: string | undefined;
}

export interface List extends Located {
  readonly kind: "list";
  readonly items: readonly Node[];
}

export interface Mapping extends Located {
  readonly kind: "map";
  readonly entries: ReadonlyMap<string, Node>;
  /** The keys that merging has taken out, and where that was asked for. */
  readonly removed?: ReadonlyMap<string, Place> | undefined;
}

/** Stands where a problem has been reported, so that one mistake is one problem. */
export interface Broken extends Located {
  readonly kind: "broken";
}

export type Node = Scalar | List | Mapping | Broken;

const NO_ENTRIES: ReadonlyMap<string, Node> = new Map();

/** Nothing, for an empty value. */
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

/** Records have no prototype, so that `constructor` is an ordinary key. */
export function plain(node: Node): Json {
  if (node.kind === "scalar") return node.value;
  if (node.kind === "list") return node.items.map(plain);
  if (node.kind === "broken") return null;
  const record: Record<string, Json> = Object.create(null);
  for (const [key, child] of node.entries) record[key] = plain(child);
  return record;
}

/** For a message: what stands there. */
export function describeNode(node: Node): string {
  if (node.kind !== "scalar") return `a ${node.kind}`;
  if (node.value === null) return "nothing";
  return typeof node.value === "string" && node.bare === undefined ? `\`"${node.value}"\`` : `\`${node.value}\``;
}

export function lineOf({ file, line }: Place): string {
  return `${file}:${line}`;
}
