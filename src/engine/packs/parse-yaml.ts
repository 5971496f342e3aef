// Parses YAML text into nodes, and reports each case in which YAML silently means something other than its author
// intended.

import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  parse,
  type Scalar as YamlScalar,
} from "yaml";
import { ContentError } from "../script/content-error.ts";
import { asBroken, entriesOf, itemsOf, type SourceLocation, type YamlNode } from "../script/yaml-node.ts";
import { blockLayoutOf } from "./block-layout.ts";
import { PACK_LIMITS } from "./limits.ts";
import {
  DECIMAL_COMMA,
  decimalCommaIn,
  hintForPlain,
  lintPlainScalar,
  lintQuotedScalar,
  NO_EQUALS,
  NO_SPACE,
  withoutInvisibleEdges,
} from "./lint-values.ts";
import { ParseBudget } from "./parse-budget.ts";
import { describePasted } from "./pasted.ts";
import { ProblemCollector } from "./problems.ts";
import { QUOTE, unquotedHashMessage } from "./syntax-errors.ts";
import { TOO_DEEP_MESSAGE, YamlFile } from "./yaml-file.ts";

export interface ParsedYaml {
  readonly documents: readonly YamlNode[];
  /**
   * If this is false, the documents are the parser's best guess, and are good only for learning which names they
   * define.
   */
  readonly isValid: boolean;
}

/** How a node was reached. */
interface NodePath {
  readonly depth: number;
  /** The keys that lead to the node, joined by `-`. A patch has the same id as its target. */
  readonly id: string;
  /** The id of the outermost list on the way. */
  readonly listId?: string | undefined;
  /** The outermost alias on the way. */
  readonly aliasAt?: SourceLocation | undefined;
  readonly isItem?: boolean;
}

/** A value that starts further into its line is not looked back from, since a file may be one long line. */
const MAX_INDENT = 200;
const NUMBER_OR_BOOLEAN = /^([-+]?\.?\d[\d.]*|true|false)$/;

function childPath({ depth, id, listId, aliasAt }: NodePath, key: string): NodePath {
  const own = depth === 0 && key === "patches" ? "" : key;
  return { depth: depth + 1, id: id ? `${id}-${own}` : own, listId, aliasAt };
}

/**
 * Normalizes to NFC, because an accented letter may be saved as one character or two. It works on short pieces, since a
 * long run of combining marks takes quadratic time.
 */
export function normalizeAccents(text: string): string {
  return text.replace(/.?\P{ASCII}{1,64}/gu, (piece) => piece.normalize("NFC"));
}

/** Trailing spaces are invisible, and editors add and strip them freely, so they must not affect content. */
function withoutTrailingSpaces(text: string): string {
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}

function hasUnclosedParenthesis(node: YamlNode | undefined): boolean {
  const text = node?.kind === "scalar" ? (node.bare ?? "") : "";
  return text.split("(").length > text.split(")").length;
}

function unknownAlias(name: string): string {
  const fix = /^[\d.]+$/.test(name)
    ? `To multiply, write \`{ $multiply: ${name} }\`.`
    : "If this is text, put it in quotes.";
  return `YAML takes \`*${name}\` for an alias, and there is no anchor \`&${name}\` above it. ${fix}`;
}

/** Why a key inside `{ }` has no value, if that is because a comma has cut the value before it in two. */
function whyTorn(key: string, before: YamlNode, gap: string): string | undefined {
  if (gap === "," && /^\d+(ms|s|m)?$/.test(key) && before.kind === "scalar" && typeof before.value === "number")
    return DECIMAL_COMMA;
  if (/^\w+(:\S|：| ?=[^=])/.test(key) || (/^\w+$/.test(key) && !hasUnclosedParenthesis(before))) return undefined;
  return "A comma inside `{ }` has torn this value apart. Put it in quotes.";
}

/** A converter from the YAML library's syntax tree to `YamlNode`s, which expands aliases and merge keys. */
class NodeConverter {
  /** These count only if the file is well-formed. Otherwise they are echoes of its syntax errors. */
  readonly problems = new ProblemCollector();
  private readonly anchors = new Map<string, ParsedNode>();
  /** The plain values that have an anchor which no alias has used so far. */
  private readonly unusedAnchors = new Map<ParsedNode, SourceLocation>();
  private readonly targets = new Map<Alias, ParsedNode | undefined>();

  constructor(
    private readonly file: YamlFile,
    private readonly budget: ParseBudget,
  ) {}

  convert(yaml: ParsedNode | null, keyAt: SourceLocation, trail: NodePath): YamlNode {
    const at = yaml ? this.file.locationAt(yaml.range[0]) : keyAt;
    if (trail.depth > PACK_LIMITS.nesting) throw new ContentError(at, TOO_DEEP_MESSAGE);
    this.charge(yaml, trail);
    if (!yaml) return { kind: "scalar", value: null, path: "", at, keyAt };
    if (isAlias(yaml)) {
      if (!this.targets.has(yaml)) this.targets.set(yaml, this.anchors.get(yaml.source));
      const target = this.targets.get(yaml);
      if (!target) return this.reject({ at, keyAt }, unknownAlias(yaml.source));
      this.unusedAnchors.delete(target);
      return this.convert(target, keyAt, { ...trail, aliasAt: trail.aliasAt ?? at });
    }
    if (yaml.anchor && !trail.aliasAt) this.anchors.set(yaml.anchor, yaml);
    if (yaml.tag && !/^tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)$/.test(yaml.tag)) {
      return this.reject(
        { at: keyAt, keyAt },
        `YAML takes \`${yaml.tag}\` for a tag. In an expression, write \`not\` for \`!\`. If this is text, put it in quotes.`,
      );
    }
    if (isMap(yaml)) return { kind: "map", entries: this.entries(yaml.items, Boolean(yaml.flow), trail), at, keyAt };
    if (!isSeq(yaml)) return this.scalar(yaml, at, keyAt, trail);
    const items = yaml.items.map((item, index) =>
      this.convert(item, this.file.locationAt(item.range?.[0] ?? 0), {
        ...childPath(trail, String(index)),
        listId: trail.listId ?? trail.id,
        isItem: true,
      }),
    );
    const torn = yaml.flow && items.find(hasUnclosedParenthesis);
    if (torn) return this.reject({ at: torn.at, keyAt }, "A comma inside `[ ]` has torn this apart. Put it in quotes.");
    const comma = yaml.flow && !trail.aliasAt && decimalCommaIn(yaml, this.file.text);
    if (comma) this.problems.suspect(at, `${DECIMAL_COMMA} If these are separate items, put a space after each comma.`);
    return { kind: "list", items, at, keyAt };
  }

  /** Call this once the whole file is converted. */
  reportUnusedAnchors(): void {
    for (const [{ anchor }, at] of this.unusedAnchors) {
      const message = `YAML takes \`&${anchor}\` for an anchor, and leaves it out of the value. If it is text, put the value in quotes.`;
      this.problems.suspect(at, message);
    }
  }

  private charge(yaml: ParsedNode | null, { aliasAt }: NodePath): void {
    if (!aliasAt) return;
    this.budget.spend("aliasedValues", 1, () => aliasAt);
    if (isScalar(yaml)) this.budget.spend("aliasedCharacters", yaml.source.length, () => aliasAt);
  }

  private reject(
    { at, keyAt }: Pick<YamlNode, "at" | "keyAt">,
    message: string,
    related: SourceLocation[] = [],
  ): YamlNode {
    this.problems.error(at, message, related);
    return { kind: "broken", at, keyAt };
  }

  private scalar(yaml: YamlScalar.Parsed, at: SourceLocation, keyAt: SourceLocation, trail: NodePath): YamlNode {
    const { type, range } = yaml;
    const source = type === "PLAIN" ? withoutInvisibleEdges(yaml.source) : yaml.source;
    const value = source === yaml.source ? yaml.value : NUMBER_OR_BOOLEAN.test(source) ? parse(source) : source;
    const rest = type === "PLAIN" ? this.file.text.slice(range[1], range[1] + 80) : "";
    const swallowed =
      source === "" ? /^[ \t]*(#[^\s#]+)/.exec(rest) : typeof value === "string" && /^ (#\d\S*)/.exec(rest);
    if (swallowed) return this.reject({ at, keyAt }, unquotedHashMessage(swallowed[1]));
    if (typeof value === "number" && !Number.isFinite(value))
      return this.reject({ at, keyAt }, `\`${source}\` is not a finite number.`);
    const bare = type === "PLAIN" ? normalizeAccents(source) : undefined;
    const meant =
      typeof value === "string"
        ? normalizeAccents(type?.startsWith("BLOCK") ? withoutTrailingSpaces(value) : value)
        : (value as number | boolean | null);
    const node: YamlNode = {
      kind: "scalar",
      value: meant,
      bare,
      path: trail.id,
      listPath: trail.listId,
      block: type?.startsWith("BLOCK") ? blockLayoutOf(yaml, this.file.text) : undefined,
      at: value === null ? keyAt : at,
      keyAt,
    };
    if (trail.aliasAt) return node;
    if (yaml.anchor && type === "PLAIN" && typeof value !== "number") this.unusedAnchors.set(yaml, node.at);
    if (source !== yaml.source) this.problems.warning(at, describePasted(yaml.source) ?? "");
    else if (typeof value === "string") this.checkText(yaml, rest, at, trail);
    return node;
  }

  private checkText(
    { source, type, range }: YamlScalar.Parsed,
    following: string,
    at: SourceLocation,
    trail: NodePath,
  ): void {
    // Most values are plain names, which have none of these mistakes.
    if (type?.startsWith("BLOCK") || /^[a-z_.]+$/.test(source)) return;
    const raw = this.file.text.slice(range[0], range[1]);
    const value = { text: source, raw, following, isItem: trail.isItem ?? false };
    const mistake = type === "PLAIN" ? lintPlainScalar(value) : lintQuotedScalar(raw);
    const startsLine =
      at.column <= MAX_INDENT && this.file.text.slice(range[0] - at.column + 1, range[0]).trim() === "";
    const hint = type === "PLAIN" && hintForPlain(value, startsLine);
    if (mistake) this.problems.suspect(at, mistake);
    else if (hint) this.problems.hint(at, hint);
  }

  /** A colour that starts a line under `palette` is meant as a key, but no node is left of it to complain about. */
  private warnOfColorsAsComments(keyEnd: number, keyAt: SourceLocation): void {
    const indentedLine = /[^\n]*\n\s*?^( *)(?=\S)(#(?:[\da-f]{3}){1,2}(?= *:))?/imy;
    indentedLine.lastIndex = keyEnd;
    for (;;) {
      const [, indent = "", color] = indentedLine.exec(this.file.text) ?? [];
      if (indent.length < keyAt.column) return;
      if (color)
        this.problems.warning(this.file.locationAt(indentedLine.lastIndex - color.length), unquotedHashMessage(color));
    }
  }

  private entries(pairs: readonly Pair<ParsedNode, ParsedNode | null>[], flow: boolean, trail: NodePath) {
    const entries = new Map<string, YamlNode>();
    const merged: YamlNode[] = [];
    let torn = false;
    let last: [string, YamlNode] | undefined;
    for (const pair of pairs) {
      const keyAt = this.file.locationAt(pair.key?.range[0] ?? 0);
      this.charge(pair.key, trail);
      // In `{ x: min(a, b) }` the comma ends the value, and the rest becomes keys with no values.
      if (flow && !pair.value) {
        if (torn) continue;
        const start = pair.key?.range[0] ?? 0;
        const why = last && whyTorn(String(pair.key), last[1], this.file.text.charAt(start - 1));
        if (last && why) {
          entries.set(last[0], this.reject(last[1], why));
          torn = true;
          continue;
        }
        if (/^\w+:\S/.test(String(pair.key))) this.problems.hint(keyAt, NO_SPACE);
        if (/^\w+ ?=/.test(String(pair.key))) this.problems.hint(keyAt, NO_EQUALS);
      }
      torn = false;
      if (!isScalar(pair.key)) {
        this.reject({ at: keyAt, keyAt }, `A key must be plain text. ${QUOTE}`);
        continue;
      }
      if (pair.key.anchor && !trail.aliasAt) this.anchors.set(pair.key.anchor, pair.key);
      const { source: written } = pair.key;
      const key = /^\s/.test(written) ? written : withoutInvisibleEdges(written);
      if (key !== written) this.problems.warning(keyAt, describePasted(written) ?? "");
      if (key.length > PACK_LIMITS.keyCharacters)
        throw new ContentError(keyAt, `A key may have ${PACK_LIMITS.keyCharacters} characters at most.`);
      // A key that starts with a pasted space is out of line with its neighbours, though it does not look it.
      if (/^[^\S ]+\w|\u00a0/.test(key)) {
        this.reject({ at: keyAt, keyAt }, describePasted(key) ?? `A key must be plain text. ${QUOTE}`);
        continue;
      }
      // Entries that `<<` merges in get the same ids as if they were written here.
      const inner = key === "<<" ? { ...trail, depth: trail.depth + 1 } : childPath(trail, key);
      const sources = key === "<<" && isSeq(pair.value) ? (pair.value.items as ParsedNode[]) : undefined;
      if (sources) {
        for (const source of sources) merged.push(this.convert(source, keyAt, inner));
        continue;
      }
      const node = this.convert(pair.value, keyAt, inner);
      if (key === "palette" && !flow && !trail.aliasAt) this.warnOfColorsAsComments(pair.key.range[1], keyAt);
      const first = entries.get(key);
      if (key === "<<") merged.push(node);
      else if (first)
        this.reject(
          { at: keyAt, keyAt },
          `\`${key}\` is given twice. ${first.kind === "scalar" ? "Delete one of the two." : "Join what is under the two, and keep one."}`,
          [first.keyAt],
        );
      else entries.set(key, node);
      last = [key, node];
    }
    for (const source of merged.flatMap(itemsOf)) {
      if (source.kind !== "map" && source.kind !== "broken") this.reject(asBroken(source), "`<<` merges maps only.");
      for (const [key, node] of entriesOf(source)) if (!entries.has(key)) entries.set(key, node);
    }
    return entries;
  }
}

export function parseYaml(
  text: string,
  origin: Pick<SourceLocation, "pack" | "file">,
  problems: ProblemCollector,
  budget = new ParseBudget(),
): ParsedYaml {
  const file = new YamlFile(text, origin);
  const converter = new NodeConverter(file, budget);
  const documents: YamlNode[] = [];
  let wellFormed = false;
  const converted = problems.attempt(() => {
    const parsed = file.parse(budget);
    wellFormed = file.reportErrors(parsed, problems);
    for (const { contents } of parsed)
      documents.push(converter.convert(contents, { ...origin, line: 1, column: 1 }, { depth: 0, id: "" }));
  });
  converter.reportUnusedAnchors();
  if (wellFormed) problems.include(converter.problems);
  return { documents, isValid: wellFormed && converted };
}
