// Compiles text templates, in which text is taken literally and `${...}` inserts an expression.
import { KEPT_DECIMALS, roundedTo } from "../../core/decimals.ts";
import { bareName } from "../../core/names.ts";
import { type Agent, presentOrNull } from "../../runtime/agent.ts";
import { NO_PHRASE, type Phrase, Types, type Value, type ValueType } from "../../runtime/value.ts";
import { ContentError } from "../content-error.ts";
import type { Formula, ScriptFrame } from "../frame.ts";
import { formatInEnglish, isPhrase, joinWithCommas, phraseOf, piecesIn } from "../phrase.ts";
import { type PhraseIds, phraseIdsOf } from "../phrase-ids.ts";
import { type Scope, withoutReports } from "../scope.ts";
import { checkWrittenSize, joinedText, spendOnItems } from "../size-limits.ts";
import type { ScalarNode, YamlNode } from "../yaml-node.ts";
import { compileExpression } from "./compile.ts";
import { isKnownIdentifier } from "./identifiers.ts";
import { type Ast, parseExpression } from "./parse.ts";
import { PhraseExtractor } from "./phrase-extractor.ts";
import { describeType, type ExpressionSite, type TypedExpression } from "./typed-expression.ts";

const MAX_BRACE_DEPTH = 8;

/** The pattern of an expression's text, in which braces outside quotes are balanced. */
function expressionPattern(depth: number): string {
  return `(?:'[^']*'|"[^"]*"|[^{}'"]${depth > 0 ? `|\\{${expressionPattern(depth - 1)}\\}` : ""})*`;
}

const INSERTION = new RegExp(`\\$\\{(${expressionPattern(MAX_BRACE_DEPTH)})\\}`);
const ONLY_AN_INSERTION = new RegExp(`^${INSERTION.source}$`);

/** Reports plain text that was probably meant as an expression. */
function checkNotAnExpression(text: string, { scope, at }: ExpressionSite): void {
  const message = `\`${text}\` would be taken as plain text here. For its value, write "\${${text}}".`;
  const [, start] = /^([a-z]\w*)\.[a-z]/.exec(text) ?? [];
  if (start && isKnownIdentifier(start, scope)) throw new ContentError(at, message);
  // Text such as "map(s)" is no call.
  const [, called = ""] = /^(\w+)\((?!e?s\)$).*\)$/.exec(text) ?? [];
  if (!scope.linker.functions.has(called)) return;
  // Text such as "range(long)" may be meant as it is, so only a valid call is an error.
  const trial = { ...withoutReports(scope), usage: { ...scope.usage } };
  if (trial.linker.attempt(() => compileExpression(parseExpression(text, at), { scope: trial, at })))
    throw new ContentError(at, message);
  scope.linker.warn(at, message);
}

/** The pieces of plain text, and the expressions that stand between them. */
export function splitTemplate(
  text: string,
  site: ExpressionSite,
  read: (ast: Ast) => TypedExpression,
): { pieces: string[]; inserted: TypedExpression[] } {
  checkWrittenSize(text, site.at);
  const parts = text.split(INSERTION);
  const pieces = parts.filter((_, index) => index % 2 === 0);
  if (pieces.some((piece) => piece.includes("${")))
    throw new ContentError(site.at, `A \`\${\` is never closed in \`${text}\`.`);
  if (parts.length === 1) checkNotAnExpression(text, site);
  const inserted = parts.filter((_, index) => index % 2 === 1).map((source) => read(parseExpression(source, site.at)));
  return { pieces, inserted };
}

/** Turns a value into a phrase, a number or text. */
type ValueFormatter = (value: Value, frame: ScriptFrame) => Value;

/** Players are shown a definition by its `name`, and scripts by its full name. */
function formatterFor(type: ValueType, forPlayers: boolean, source: string, site: ExpressionSite): ValueFormatter {
  const section = type.kind === "ref" && forPlayers ? site.scope.linker.sectionOf(type.section) : undefined;
  if (section && ["phrase", "text"].includes(section.readable?.name?.kind ?? "")) {
    return (id, { world }) =>
      id === null ? NO_PHRASE : (world.game.content.get(section, id as string) as { name: Phrase }).name;
  }
  switch (type.kind) {
    case "agent":
      return (agent) => presentOrNull(agent as Agent | null)?.definition.name ?? NO_PHRASE;
    case "list": {
      const show = formatterFor(type.of, forPlayers, source, site);
      return (items, frame) => {
        spendOnItems(frame, items, type);
        return joinWithCommas((items as Value[]).map((item) => show(item, frame)));
      };
    }
    case "number":
    case "duration":
    case "phrase":
      return (value) => value;
    case "map":
    case "per_agent":
    case "record":
    case "point":
      throw new ContentError(
        site.at,
        `\`${source}\` holds ${describeType(type)}, which cannot be put into text. For a plain English form, write \`to_text(${source})\`.`,
      );
    default:
      return (value) => String(value ?? "none");
  }
}

function compileInsertions(
  inserted: readonly TypedExpression[],
  forPlayers: boolean,
  site: ExpressionSite,
): Formula<Value[]> {
  const getters = inserted.map(({ type, get, source }): Formula => {
    const show = formatterFor(type, forPlayers, source, site);
    return (frame) => show(get(frame), frame);
  });
  return (frame) =>
    getters.map((get) => {
      const value = get(frame);
      frame.world.game.budget.spend(piecesIn(value));
      return value;
    });
}

export function textTemplate(text: string, site: ExpressionSite, wanted: ValueType): TypedExpression {
  const whole = ONLY_AN_INSERTION.test(text);
  const { pieces, inserted } = splitTemplate(text, site, (ast) =>
    compileExpression(ast, site, whole ? wanted : undefined),
  );
  const [first] = inserted;
  if (!first) return { type: Types.text, source: text, quoted: text, get: () => text };
  if (whole && wanted.kind !== "text") return first;
  const values = compileInsertions(inserted, false, site);
  const get: Formula = (frame) => {
    const words = values(frame).map((value) => {
      if (typeof value === "number") return roundedTo(KEPT_DECIMALS, value);
      return isPhrase(value) ? formatInEnglish(frame.world.game.content.phrases, value) : value;
    });
    return joinedText(
      frame,
      pieces.flatMap((piece, index) => [piece, String(words[index] ?? "")]),
    );
  };
  return { type: Types.text, source: text, get };
}

function addFixedPhrase({ id, positionalId }: PhraseIds, text: string, { at }: YamlNode, { linker }: Scope): Phrase {
  linker.addPhrase(id, [text], { at, values: [], plain: [], positionalId });
  return { id, values: [] };
}

/** Compiles player-facing text that has no insertions. */
export function fixedPhrase(node: ScalarNode, scope: Scope): Phrase {
  const text = scope.linker.asText(node);
  checkWrittenSize(text, node.at);
  return addFixedPhrase(phraseIdsOf(node, [text]), text, node, scope);
}

/** The default name of a definition that has no `name`. It can be translated as if it had been written out. */
export function impliedName(section: string, node: YamlNode, scope: Scope): Phrase {
  const id = `${scope.id.replace(":", `:${section}-`)}-name`;
  return addFixedPhrase({ id }, bareName(scope.id).replaceAll("_", " "), node, scope);
}

export function phraseTemplate(node: ScalarNode, scope: Scope): TypedExpression {
  const site = { scope, at: node.at };
  const source = scope.linker.asText(node);
  const wording = new PhraseExtractor(node, site);
  const { pieces, inserted } = splitTemplate(source, site, (ast) => wording.extract(ast, compileExpression(ast, site)));
  const [only] = inserted;
  // A template that only forwards a phrase returns that phrase itself. Otherwise repeated forwarding would nest it
  // without limit.
  if (only?.type.kind === "phrase" && inserted.length === 1 && pieces.join("") === "" && !wording.wrapsText)
    return only;
  const { id, positionalId } = phraseIdsOf(node, pieces);
  scope.linker.addPhrase(id, pieces, {
    at: node.at,
    values: inserted.map((each) => each.source),
    plain: wording.plain,
    positionalId,
  });
  const values = compileInsertions(inserted, true, site);
  return { type: Types.phrase, source, get: (frame) => phraseOf(id, values(frame)) };
}
