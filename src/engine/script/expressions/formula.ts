// Compiles a YAML value as an expression, a template or a literal, depending on the type that is expected.
import { sortedByKey } from "../../core/order.ts";
import { isContainerType, isPlainRecordType } from "../../runtime/containers.ts";
import { Types, type Value, type ValueType } from "../../runtime/value.ts";
import { AlreadyReported, ContentError } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import { verbatim } from "../phrase.ts";
import { readAll, type Scope } from "../scope.ts";
import { describeNode, type MapNode, textIn, type YamlNode } from "../yaml-node.ts";
import { textConstant } from "./access.ts";
import { compileText } from "./compile.ts";
import { convert } from "./conversions.ts";
import { withErrorLocation } from "./function.ts";
import { isKnownIdentifier } from "./identifiers.ts";
import { entriesLiteral, listLiteral, unknownRecordField, wantedInside } from "./literals.ts";
import { releasingPrivateCopies } from "./places.ts";
import { phraseTemplate, textTemplate } from "./template.ts";
import { describeType, type ExpressionSite, type TypedExpression } from "./typed-expression.ts";

const FIELD_NAME = /^[a-z][a-z0-9_]*$/;

/**
 * Compiles a value inside a YAML list or map. YAML takes the quotes off `{ name: 'Ada' }`, so with no type to go by,
 * one quoted word is text. So are quoted words that do not start an expression, and a string with `${...}`.
 */
function compileInnerValue(node: YamlNode, scope: Scope, wanted: ValueType | undefined): TypedExpression {
  if (wanted || node.kind !== "scalar" || typeof node.value !== "string") return compileYamlValue(node, scope, wanted);
  const [words, first = ""] = /^(?:(\p{L}[\p{L}\d_]*)[\p{L}\d_ ]*)?$/u.exec(node.value) ?? [];
  const isText =
    words === undefined
      ? node.value.includes("${")
      : node.bare === undefined && (first === words || !isKnownIdentifier(first, scope));
  return compileYamlValue(node, scope, isText ? Types.text : undefined);
}

/** The entries are evaluated in order of key, because their order in a file does not count towards the content hash. */
function compileYamlMap(node: MapNode, scope: Scope, wanted: ValueType | undefined): TypedExpression {
  const entries = readAll(scope, sortedByKey(node.entries), ([name, child]) => {
    const at = child.keyAt;
    if (wanted?.kind === "record" && !wanted.fields.has(name)) throw unknownRecordField(name, wanted, at);
    const key = name.includes("${") ? textTemplate(name, { scope, at }, Types.text) : textConstant(name);
    return {
      key,
      isName: FIELD_NAME.test(name),
      value: compileInnerValue(child, scope, wantedInside(wanted, name)),
      at,
    };
  });
  const source = entries.length === 0 ? "{}" : `{ ${[...node.entries.keys()].join(": ..., ")}: ... }`;
  return entriesLiteral(entries, source, { scope, at: node.at }, wanted);
}

/** Compiles a whole expression, whose value may be stored or named. */
function compileWholeExpression(text: string, site: ExpressionSite, wanted: ValueType | undefined): TypedExpression {
  const typed = compileText(text, site, wanted);
  const { type, source, retyped } = typed;
  if (!isContainerType(type)) return typed;
  const kept = ({ type, get }: TypedExpression) => ({
    type,
    source,
    get: releasingPrivateCopies(type, get, typed.isStored ?? false),
  });
  return { ...kept(typed), retyped: retyped && ((other) => kept(retyped(other))) };
}

/** Matches a name that is the whole text, or that is followed by what only an expression has. */
const LEADING_NAME = /^\(*([a-z]\w*)(?:$|[[(]|\.[a-z]| [+?] | [=!<>]=? )/;

/** Whether a string that stands where text is wanted can only have been meant as an expression. */
export function looksLikeExpression(text: string, scope: Scope): boolean {
  if (text.includes("${")) return false;
  const name = LEADING_NAME.exec(text)?.[1];
  if (/ \? '[^']*' : /.test(text)) return true;
  if (name === undefined) return /^'[^']*'($| \+ )/.test(text);
  if (text.includes(`${name}(`)) return !/^\w+\(e?s\)/.test(text);
  return name === text ? scope.locals.has(name) : isKnownIdentifier(name, scope);
}

function startsWithTextLocal(text: string, { locals }: Scope): boolean {
  const type = locals.get(LEADING_NAME.exec(text)?.[1] ?? "")?.type;
  return !text.includes("${") && (type && "of" in type && text.includes("[") ? type.of : type)?.kind === "text";
}

/** If no type is wanted, as in `let`, a string is compiled as an expression. */
export function compileYamlValue(node: YamlNode, scope: Scope, wanted?: ValueType): TypedExpression {
  const site = { scope, at: node.at };
  if (node.kind === "broken") throw new AlreadyReported();
  if (node.kind === "list" && (!wanted || wanted.kind === "list")) {
    const items = node.items.map((item) =>
      compileInnerValue(item, scope, wanted?.kind === "list" ? wanted.of : undefined),
    );
    return listLiteral(items, "the list", site, wanted);
  }
  if (node.kind === "map" && (!wanted || wanted.kind === "map" || isPlainRecordType(wanted)))
    return compileYamlMap(node, scope, wanted);
  if (node.kind !== "scalar" || node.value === null) {
    const what = wanted ? describeType(wanted) : "an expression";
    throw new ContentError(node.at, `There is ${describeNode(node)} here, but ${what} is wanted.`);
  }
  const text = String(node.value);
  if (node.isLiteral && wanted?.kind === "phrase") return { type: wanted, source: text, get: () => verbatim(text) };
  if (node.isLiteral) return { type: Types.text, source: text, quoted: text, get: () => text };
  switch (wanted?.kind) {
    case "phrase":
      return phraseTemplate(node, scope);
    case "ref":
      if (scope.locals.has(text) && !scope.linker.names.find(wanted.section, text, node.at.pack))
        throw new ContentError(
          node.at,
          `There is no \`${text}\` in \`${wanted.section}\`. For its value, write "\${${text}}".`,
        );
      return text === "none" ? compileText(text, site) : textTemplate(text, site, wanted);
    case "text":
    case "one_of":
      if (scope.prefersExpressions && looksLikeExpression(text, scope))
        return compileWholeExpression(text, site, wanted);
      if (wanted.kind === "text" && startsWithTextLocal(text, scope))
        scope.linker.warn(node.at, `\`${text}\` is taken as plain text here. For its value, write "\${${text}}".`);
      return textTemplate(scope.linker.asText(node), site, wanted);
    default: {
      const { value } = node;
      if (value === "" && !wanted) return textConstant("");
      if (typeof value === "string") return compileWholeExpression(value, site, wanted);
      return { type: typeof value === "number" ? Types.number : Types.boolean, source: text, get: () => value };
    }
  }
}

/** With no type to go by, a template or a word that names nothing is text, and all else is an expression. */
export function compileUntypedValue(node: YamlNode, scope: Scope): TypedExpression {
  const text = textIn(node) ?? "";
  const isWord = /^[a-zA-Z][\w:]*$/.test(text) && !isKnownIdentifier(text, scope);
  if (!isWord && !text.includes("${")) return compileYamlValue(node, scope);
  // Any wanted type but text makes a template that is one whole insertion keep that insertion's type.
  const typed = textTemplate(text, { scope, at: node.at }, Types.none);
  const { type, source, get } = typed;
  return isContainerType(type) ? { type, source, get: releasingPrivateCopies(type, get, false) } : typed;
}

export function compileFormula<T = Value>(node: YamlNode, scope: Scope, wanted: ValueType): Formula<T> {
  const site = { scope, at: node.at };
  return withErrorLocation(convert(compileYamlValue(node, scope, wanted), wanted, site), site) as Formula<T>;
}
