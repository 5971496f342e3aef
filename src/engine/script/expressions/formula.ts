// Compiles a YAML value as an expression, a template or a literal, depending on the type that is expected.
import { Types, type Value, type ValueType } from "../../runtime/value.ts";
import { AlreadyReported, ContentError } from "../content-error.ts";
import type { Formula } from "../frame.ts";
import { verbatim } from "../phrase.ts";
import type { Scope } from "../scope.ts";
import { describeNode, type YamlNode } from "../yaml-node.ts";
import { compileText, listLiteral } from "./compile.ts";
import { withErrorLocation } from "./function.ts";
import { phraseTemplate, textTemplate } from "./template.ts";
import { convert, describeType, type TypedExpression } from "./typed-expression.ts";

/** If no type is wanted, as in `let`, a string is compiled as an expression. */
export function compileYamlValue(node: YamlNode, scope: Scope, wanted?: ValueType): TypedExpression {
  const site = { scope, at: node.at };
  if (node.kind === "broken") throw new AlreadyReported();
  if (node.kind === "list" && (!wanted || wanted.kind === "list")) {
    const items = node.items.map((item) =>
      compileYamlValue(item, scope, wanted?.kind === "list" ? wanted.of : undefined),
    );
    return listLiteral(items, "the list", site, wanted);
  }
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
      if (wanted.kind === "text" && scope.locals.get(text)?.type?.kind === "text")
        scope.linker.warn(node.at, `\`${text}\` is taken as plain text here. For its value, write "\${${text}}".`);
      return textTemplate(scope.linker.asText(node), site, wanted);
    default: {
      const { value } = node;
      if (typeof value === "string") return compileText(value, site, wanted);
      return { type: typeof value === "number" ? Types.number : Types.boolean, source: text, get: () => value };
    }
  }
}

export function compileFormula<T = Value>(node: YamlNode, scope: Scope, wanted: ValueType): Formula<T> {
  const site = { scope, at: node.at };
  return withErrorLocation(convert(compileYamlValue(node, scope, wanted), wanted, site), site) as Formula<T>;
}
