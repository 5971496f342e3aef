// Text is taken as written, and `${...}` inserts an expression.
import type { Agent } from "../../runtime/agent.ts";
import { NO_PHRASE, type Phrase, type Type, Types } from "../../runtime/value.ts";
import type { Formula } from "../frame.ts";
import { Mistake } from "../mistake.ts";
import type { Scalar } from "../node.ts";
import type { Scope } from "../scope.ts";
import { property } from "./access.ts";
import { compileText } from "./compile.ts";
import { withinTextLimit } from "./operators.ts";
import { isRoot } from "./roots.ts";
import { convert, describeType, type Site, type Typed } from "./typed.ts";

const INSERTION = /\$\{((?:'[^']*'|"[^"]*"|[^}'"])*)\}/;

/** The pieces of plain text, and the expressions that stand between them. */
function split(text: string, site: Site, wanted?: Type): { pieces: string[]; inserted: Typed[] } {
  const parts = text.split(INSERTION);
  const pieces = parts.filter((_, index) => index % 2 === 0);
  if (pieces.some((piece) => piece.includes("${")))
    throw new Mistake(site.at, `A \`\${\` is never closed in \`${text}\`.`);
  const [, start] = /^([a-z]\w*)\.[a-z]/.exec(text) ?? [];
  if (start && parts.length === 1 && isRoot(start, site.scope)) {
    throw new Mistake(site.at, `\`${text}\` would be taken as plain text here. For its value, write "\${${text}}".`);
  }
  const inserted = parts.filter((_, index) => index % 2 === 1).map((source) => compileText(source, site, wanted));
  return { pieces, inserted };
}

/** What an inserted value shows as: a phrase for anything that has a name, or else a number or text. */
function shown(typed: Typed, site: Site): Typed {
  const { type, get, source } = typed;
  if (type.kind === "agent") {
    return { type: Types.phrase, source, get: (frame) => (get(frame) as Agent | null)?.blueprint.name ?? NO_PHRASE };
  }
  if (["list", "per_agent", "record", "point"].includes(type.kind)) {
    throw new Mistake(site.at, `\`${source}\` is ${describeType(type)}, which cannot be put into text.`);
  }
  return type.kind === "number" || type.kind === "duration" || type.kind === "phrase"
    ? typed
    : { type: Types.text, source, get: (frame) => String(get(frame) ?? "none") };
}

export function textTemplate(text: string, site: Site, wanted: Type): Typed {
  const whole = /^\$\{[^}]*\}$/.test(text);
  const { pieces, inserted } = split(text, site, whole ? wanted : undefined);
  const [first] = inserted;
  if (!first) return { type: Types.text, source: text, quoted: text, get: () => text };
  if (whole && wanted.kind !== "text") return first;
  const getters = inserted
    .map((typed) => shown(typed, site))
    .map((typed) => (typed.type.kind === "phrase" ? convert(typed, Types.text, site) : typed.get));
  const get: Formula = (frame) =>
    withinTextLimit(pieces[0] + getters.map((value, index) => `${value(frame)}${pieces[index + 1]}`).join(""));
  return { type: Types.text, source: text, get };
}

/** Gives a phrase's English to the content, and returns its id: the pack, then the path that Fluent knows it by. */
function register({ at, path }: Scalar, pieces: readonly string[], { linker }: Scope): string {
  const id = `${at.pack}:${path}`;
  linker.phrases.set(id, pieces);
  return id;
}

/** Players' text with nothing inserted. */
export function fixedPhrase(node: Scalar, scope: Scope): Phrase {
  const text = String(node.value ?? "");
  if (text.includes("${")) throw new Mistake(node.at, "This text is fixed, so `${...}` cannot be used in it.");
  return { id: register(node, [text], scope), values: [] };
}

export function phraseTemplate(node: Scalar, scope: Scope): Typed {
  const site = { scope, at: node.at };
  const source = String(node.value);
  const { pieces, inserted } = split(source, site);
  const id = register(node, pieces, scope);
  const named = ({ type }: Typed) => type.kind === "ref" && scope.linker.sections.get(type.section)?.readable?.name;
  const getters = inserted.map(
    (typed) => (named(typed) ? property(typed, "name", typed.source, site) : shown(typed, site)).get,
  );
  const [only] = inserted;
  // A phrase that is only passed on stays itself, or repeated passing would nest it without end.
  if (only?.type.kind === "phrase" && inserted.length === 1 && pieces.join("") === "") return only;
  return { type: Types.phrase, source, get: (frame) => ({ id, values: getters.map((get) => get(frame)) }) };
}
