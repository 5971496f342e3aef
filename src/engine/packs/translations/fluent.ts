// Parses a Fluent file to find what it defines and references. The client formats messages with a different parser,
// which skips errors silently.
import {
  type BaseNode,
  type FunctionReference,
  type Junk,
  type Message,
  type MessageReference,
  parse,
  type SyntaxNode,
  type Term,
  type TermReference,
  type VariableReference,
  Visitor,
} from "@fluent/syntax";
import { normalizeAccents } from "../parse-yaml.ts";

/** Low enough that a deeply nested message cannot overflow the formatter's stack. */
const MAX_BRACKETS = 200;

export interface FluentReference {
  /** As it is written: `$v1`, `-term`, `message` or `NUMBER()`. */
  readonly name: string;
  readonly offset: number;
}

export interface FluentEntry extends FluentReference {
  readonly uses: readonly FluentReference[];
  readonly end: number;
  readonly hasValue: boolean;
}

export interface FluentFile {
  /** The normalized text: no byte-order mark, `\n` line endings, and accents composed with their letters. */
  readonly text: string;
  readonly entries: readonly FluentEntry[];
  readonly errors: readonly { readonly message: string; readonly offset: number }[];
}

function startOf({ span }: SyntaxNode): number {
  return span?.start ?? 0;
}

class ReferenceCollector extends Visitor {
  readonly found: FluentReference[] = [];

  override visitVariableReference(node: VariableReference): void {
    this.note(`$${node.id.name}`, node);
  }

  override visitMessageReference(node: MessageReference): void {
    this.note(node.id.name, node);
  }

  override visitTermReference(node: TermReference): void {
    this.note(`-${node.id.name}`, node);
  }

  override visitFunctionReference(node: FunctionReference): void {
    this.note(`${node.id.name}()`, node);
  }

  private note(name: string, node: SyntaxNode & BaseNode): void {
    this.found.push({ name, offset: startOf(node) });
    this.genericVisit(node);
  }
}

function entryOf(node: Message | Term): FluentEntry {
  const uses = new ReferenceCollector();
  uses.visit(node);
  const [term, { id, span, value }] = [node.type === "Term" ? "-" : "", node];
  const offset = startOf(id) - term.length;
  return { name: term + id.name, offset, end: span?.end ?? offset, uses: uses.found, hasValue: value !== null };
}

/**
 * The parser may read into the next message before it fails, so the error's offset is clamped to the broken message.
 */
function errorOf(junk: Junk): FluentFile["errors"][number] {
  const [first] = junk.annotations;
  const last = startOf(junk) + junk.content.trimEnd().length;
  const form = /^[\w-]+ *=/.test(junk.content)
    ? ""
    : " A message is `id = text`, and its further lines are indented with spaces.";
  return {
    message: `This is not Fluent. ${first?.message}.${form}`,
    offset: Math.min(first ? startOf(first) : last, last),
  };
}

/** Where the first message with too many brackets starts. */
function findOvernestedMessage(text: string): number | undefined {
  let offset = 0;
  for (const entry of text.split(/^(?=-?[A-Za-z][\w-]* *=)/m)) {
    if (entry.replace(/^#.*/gm, "").split(/[{(]/).length > MAX_BRACKETS + 1) return offset;
    offset += entry.length;
  }
  return undefined;
}

export function parseFluent(written: string): FluentFile {
  const text = normalizeAccents(written.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  const tangle = findOvernestedMessage(text);
  if (tangle !== undefined)
    return {
      text,
      entries: [],
      errors: [{ message: `A message may open ${MAX_BRACKETS} brackets at most.`, offset: tangle }],
    };
  const { body } = parse(text, { withSpans: true });
  return {
    text,
    entries: body.flatMap((node) => (node.type === "Message" || node.type === "Term" ? entryOf(node) : [])),
    errors: body.flatMap((node) => (node.type === "Junk" ? errorOf(node) : [])),
  };
}
