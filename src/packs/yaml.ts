// Text to nodes, with a word on each way in which YAML quietly means something else than its author did.
import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  type ParsedNode,
  parseAllDocuments,
  type YAMLError,
  type Scalar as YamlScalar,
} from "yaml";
import { Mistake } from "../script/mistake.ts";
import { broken, entriesOf, type Node, type Place } from "../script/node.ts";
import type { Problems } from "./problems.ts";

const MOST_NESTING = 100;
const MOST_ALIASED_NODES = 100_000;
const QUOTE =
  "If this is an expression or text, put it in quotes: YAML reads `,` `: ` `{` `!` `>` `*` and a leading quote itself.";

export interface Parsed {
  readonly documents: readonly Node[];
  /** If not, the documents are the parser's best guess, good only for learning which names they define. */
  readonly sound: boolean;
}

function takenForComment(text: string | undefined): string {
  return `YAML takes \`${text}\` for a comment. Put it in quotes.`;
}

function isTornOpen(node: Node | undefined): boolean {
  const text = node?.kind === "scalar" ? (node.bare ?? "") : "";
  return text.split("(").length > text.split(")").length;
}

class Converter {
  readonly lines = new LineCounter();
  private readonly text: string;
  private readonly origin: Pick<Place, "pack" | "file">;
  private readonly anchors = new Map<string, ParsedNode>();
  private readonly targets = new Map<Alias, ParsedNode | undefined>();
  readonly mistakes: Mistake[] = [];
  private aliased = 0;

  constructor(text: string, origin: Pick<Place, "pack" | "file">) {
    this.text = text;
    this.origin = origin;
  }

  placeAt(offset: number): Place {
    const { line, col } = this.lines.linePos(offset);
    return { pack: this.origin.pack, file: this.origin.file, line, column: col };
  }

  /** `path` holds the keys that lead here. */
  convert(yaml: ParsedNode | null, keyAt: Place, path: readonly string[], inAlias = false): Node {
    const at = yaml ? this.placeAt(yaml.range[0]) : keyAt;
    if (path.length > MOST_NESTING) throw new Mistake(at, `Content may be nested ${MOST_NESTING} deep at most.`);
    if (inAlias && ++this.aliased > MOST_ALIASED_NODES) {
      throw new Mistake(at, `A file's aliases may expand to ${MOST_ALIASED_NODES} values at most.`);
    }
    if (!yaml) return { kind: "scalar", value: null, path: "", at, keyAt };
    if (isAlias(yaml)) {
      if (!this.targets.has(yaml)) this.targets.set(yaml, this.anchors.get(yaml.source));
      const target = this.targets.get(yaml);
      if (!target) return this.refuse({ at, keyAt }, `There is no anchor \`&${yaml.source}\` above this. ${QUOTE}`);
      return this.convert(target, keyAt, path, true);
    }
    if (yaml.anchor && !inAlias) this.anchors.set(yaml.anchor, yaml);
    if (yaml.tag && !/^tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)$/.test(yaml.tag)) {
      return this.refuse(
        { at: keyAt, keyAt },
        `YAML takes \`${yaml.tag}\` for a tag. Write \`not\` for \`!\`, or put the value in quotes.`,
      );
    }
    if (isMap(yaml))
      return { kind: "map", entries: this.entries(yaml.items, Boolean(yaml.flow), path, inAlias), at, keyAt };
    if (!isSeq(yaml)) return this.scalar(yaml, at, keyAt, path);
    const items = yaml.items.map((item, index) =>
      this.convert(item, this.placeAt(item.range?.[0] ?? 0), [...path, String(index)], inAlias),
    );
    const torn = yaml.flow && items.find(isTornOpen);
    if (torn) return this.refuse({ at: torn.at, keyAt }, "A comma inside `[ ]` has torn this apart. Put it in quotes.");
    return { kind: "list", items, at, keyAt };
  }

  private refuse({ at, keyAt }: Pick<Node, "at" | "keyAt">, message: string, related?: Place[]): Node {
    this.mistakes.push(new Mistake(at, message, related));
    return { kind: "broken", at, keyAt };
  }

  private scalar(yaml: YamlScalar.Parsed, at: Place, keyAt: Place, path: readonly string[]): Node {
    const { value, source, type, range } = yaml;
    const rest = type === "PLAIN" ? this.text.slice(range[1], range[1] + 80) : "";
    const swallowed =
      source === "" ? /^[ \t]*(#[^\s#]+)/.exec(rest) : typeof value === "string" && /^ (#\d\S*)/.exec(rest);
    if (swallowed) return this.refuse({ at, keyAt }, takenForComment(swallowed[1]));
    if (typeof value === "number" && !Number.isFinite(value))
      return this.refuse({ at, keyAt }, `\`${source}\` is not a finite number.`);
    const bare = type === "PLAIN" ? source : undefined;
    const id = (path[0] === "patches" ? path.slice(1) : path).join("-");
    return { kind: "scalar", value: value as string | null, bare, path: id, at: value === null ? keyAt : at, keyAt };
  }

  private entries(
    pairs: readonly Pair<ParsedNode, ParsedNode | null>[],
    flow: boolean,
    path: readonly string[],
    inAlias: boolean,
  ) {
    const entries = new Map<string, Node>();
    const merged: Node[] = [];
    let torn = false;
    let last: [string, Node] | undefined;
    for (const pair of pairs) {
      const keyAt = this.placeAt(pair.key?.range[0] ?? 0);
      // In `{ x: min(a, b) }` the comma ends the value, and the rest becomes keys with no values.
      if (flow && last && !pair.value && (torn || isTornOpen(last[1]) || !/^\w+$/.test(String(pair.key)))) {
        if (!torn)
          entries.set(
            last[0],
            this.refuse(last[1], "A comma inside `{ }` has torn this value apart. Put it in quotes."),
          );
        torn = true;
        continue;
      }
      torn = false;
      if (!isScalar(pair.key)) {
        this.refuse({ at: keyAt, keyAt }, `A key must be plain text. ${QUOTE}`);
        continue;
      }
      const key = pair.key.source;
      const node = this.convert(pair.value, keyAt, [...path, key], inAlias);
      const first = entries.get(key);
      if (key === "<<") merged.push(...(node.kind === "list" ? node.items : [node]));
      else if (first) this.refuse({ at: keyAt, keyAt }, `\`${key}\` is given twice.`, [first.keyAt]);
      else entries.set(key, node);
      last = [key, node];
    }
    for (const source of merged) {
      if (source.kind !== "map" && source.kind !== "broken") this.refuse(broken(source), "`<<` merges maps only.");
      for (const [key, node] of entriesOf(source)) if (!entries.has(key)) entries.set(key, node);
    }
    return entries;
  }
}

function explain({ code, message }: YAMLError, line: string): string {
  if (code === "TAB_AS_INDENT") return "A tab is used to indent this line. YAML allows only spaces.";
  if (/,\s*,/.test(line)) return `${message}. To leave an item of a list out, write \`~\`.`;
  const looksLikeScript = /\$\{|\s\?\s|:\s+['"].*['"]\s*[^\s,}\]#]|:\s+[>|!*&%@`]|:\s[^{['"]*:\s/.test(line);
  return `${message}.${looksLikeScript ? ` ${QUOTE}` : ""}`;
}

/** One slip sets off several of the parser's errors, close together. */
const ECHO_LINES = 2;

function reportSyntax(documents: readonly Document[], converter: Converter, text: string, problems: Problems): boolean {
  const errors = documents.flatMap((document) => [
    ...document.errors,
    ...document.warnings.filter(({ code }) => code !== "TAG_RESOLVE_FAILED"),
  ]);
  const lines = errors.length ? text.split("\n") : [];
  let lastLine = -Infinity;
  for (const error of errors.sort((a, b) => a.pos[0] - b.pos[0])) {
    const at = converter.placeAt(error.pos[0]);
    // A `#` inside `{ }` makes a comment of the closing bracket, which the parser only misses on a later line.
    const cut = [at.line, at.line - 1].flatMap((line) => {
      const match = /[{[].*\s(#[^\s,\]}]+).*[\]}]/.exec(lines[line - 1]?.slice(0, 500) ?? "");
      return match
        ? [
            {
              at: { ...at, line, column: match[0].indexOf(" #") + match.index + 2 },
              message: takenForComment(match[1]),
            },
          ]
        : [];
    });
    const found = cut[0] ?? { at, message: explain(error, lines[at.line - 1] ?? "") };
    if (at.line > lastLine + ECHO_LINES) problems.error(found.at, found.message);
    lastLine = at.line;
  }
  return errors.length === 0;
}

export function parseYaml(text: string, origin: Pick<Place, "pack" | "file">, problems: Problems): Parsed {
  const converter = new Converter(text, origin);
  // The library's own check for repeated keys takes quadratic time.
  const parsed = parseAllDocuments(text, {
    lineCounter: converter.lines,
    uniqueKeys: false,
    prettyErrors: false,
    schema: "core",
  });
  const wellFormed = reportSyntax(parsed, converter, text, problems);
  const documents: Node[] = [];
  const converted = problems.attempt(() => {
    for (const { contents } of parsed)
      documents.push(converter.convert(contents, { ...origin, line: 1, column: 1 }, []));
  });
  if (wellFormed) for (const { at, message, related } of converter.mistakes) problems.error(at, message, related);
  return { documents, sound: wellFormed && converted };
}
