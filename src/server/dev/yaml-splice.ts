// Sets one value in a YAML file by changing as few characters as it can, so that comments and layout stay.
import { isAlias, isMap, isScalar, type Pair, type ParsedNode, parseAllDocuments, type YAMLMap } from "yaml";

/** One step of a path, as the ways in which its key may be spelt. The first spelling is used to write a new key. */
export type KeySpellings = readonly [string, ...string[]];

type Entry = Pair<ParsedNode, ParsedNode | null>;

export interface YamlSplice {
  /** How many of the path's steps the file had already. */
  readonly depth: number;
  readonly text: string;
  readonly line: number;
}

function spliced(text: string, [from, to]: readonly [number, number], inserted: string, depth: number): YamlSplice {
  const head = text.slice(0, from) + inserted.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n");
  return { depth, text: head + text.slice(to), line: head.trimEnd().split("\n").length };
}

function asBlock(path: readonly KeySpellings[], value: string, indent: number): string {
  return `${path.map(([key], depth) => `${" ".repeat(indent + 2 * depth)}${key}:`).join("\n")} ${value}`;
}

function asFlow(path: readonly KeySpellings[], value: string): string {
  return path.reduceRight((inner, [key]) => `{ ${key}: ${inner} }`, value);
}

/** Where a node's own text ends, before any spaces and line ends. */
function endOf(text: string, node: ParsedNode): number {
  const last = isMap(node) && !node.flow ? node.items.at(-1) : undefined;
  return last ? endOf(text, last.value ?? last.key) : text.slice(0, node.range[1]).trimEnd().length;
}

function addTo(
  text: string,
  map: YAMLMap.Parsed,
  rest: readonly KeySpellings[],
  value: string,
  depth: number,
): YamlSplice {
  const last = map.items.at(-1);
  if (!last) return spliced(text, [map.range[0], map.range[1]], asFlow(rest, value), depth);
  const end = endOf(text, last.value ?? last.key);
  if (map.flow)
    return spliced(text, [end, end], `${text[end - 1] === ":" ? " " : ""}, ${asFlow(rest, value).slice(2, -2)}`, depth);
  const lineEnd = end + text.slice(end).search(/\r?\n|$/);
  const indent = /^\uFEFF?(.*)$/.exec(
    text.slice(text.lastIndexOf("\n", last.key.range[0] - 1) + 1, last.key.range[0]),
  )?.[1];
  return spliced(text, [lineEnd, lineEnd], `\n${asBlock(rest, value, indent?.length ?? 0)}`, depth);
}

function replace(text: string, { key, value: old }: Entry, value: string, depth: number): YamlSplice {
  const colon = text.indexOf(":", key.range[1]) + 1;
  return spliced(text, [colon, Math.max(colon, old ? endOf(text, old) : 0)], ` ${value}`, depth);
}

function entryIn(map: YAMLMap.Parsed, spellings: KeySpellings): Entry | undefined {
  return map.items.find(({ key }) => isScalar(key) && spellings.includes(key.source));
}

function spliceInto(
  text: string,
  top: YAMLMap.Parsed,
  path: readonly KeySpellings[],
  value: string,
): YamlSplice | undefined {
  let map = top;
  for (const [depth, spellings] of path.entries()) {
    const entry = entryIn(map, spellings);
    // A new key would hide everything that a YAML merge key (`<<`) supplies under that name.
    if (!entry) return entryIn(map, ["<<"]) ? undefined : addTo(text, map, path.slice(depth), value, depth);
    // A node with an anchor is shared, so changing it would change more than was asked.
    if (entry.value?.anchor || (isAlias(entry.value) && depth < path.length - 1)) return undefined;
    if (depth === path.length - 1 || !isMap(entry.value))
      return replace(text, entry, asFlow(path.slice(depth + 1), value), depth + 1);
    map = entry.value as YAMLMap.Parsed;
  }
  return undefined;
}

/**
 * `value` is YAML on one line. If the file has several documents, the one that already has most of the path is changed.
 */
export function withValue(text: string, path: readonly KeySpellings[], value: string): YamlSplice | undefined {
  const tops = [...parseAllDocuments(text)].flatMap(({ contents }) =>
    isMap(contents) ? [contents as YAMLMap.Parsed] : [],
  );
  if (tops.length === 0) {
    const start = text === "" || text.endsWith("\n") ? "" : "\n";
    return spliced(text, [text.length, text.length], `${start}${asBlock(path, value, 0)}\n`, 0);
  }
  return tops.flatMap((top) => spliceInto(text, top, path, value) ?? []).sort((a, b) => b.depth - a.depth)[0];
}
