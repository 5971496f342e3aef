// Compiles a YAML value as an expression, a template or a literal, depending on the type that is expected.
import { type Type, Types } from "../../runtime/value.ts";
import type { Formula } from "../frame.ts";
import { Mistake, Reported } from "../mistake.ts";
import { describeNode, type Node } from "../node.ts";
import type { Scope } from "../scope.ts";
import { compileText, listLiteral } from "./compile.ts";
import { located } from "./function.ts";
import { phraseTemplate, textTemplate } from "./template.ts";
import { convert, describeType, type Typed } from "./typed.ts";

/** If no type is wanted, as in `let`, a string is compiled as an expression. */
export function typedFrom(node: Node, scope: Scope, wanted?: Type): Typed {
  const site = { scope, at: node.at };
  if (node.kind === "broken") throw new Reported();
  if (node.kind === "list" && (!wanted || wanted.kind === "list")) {
    const items = node.items.map((item) => typedFrom(item, scope, wanted?.kind === "list" ? wanted.of : undefined));
    return listLiteral(items, "the list", site, wanted);
  }
  if (node.kind !== "scalar" || node.value === null) {
    const what = wanted ? describeType(wanted) : "an expression";
    throw new Mistake(node.at, `There is ${describeNode(node)} here, but ${what} is wanted.`);
  }
  const text = String(node.value);
  switch (wanted?.kind) {
    case "phrase":
      return phraseTemplate(node, scope);
    case "ref":
      if (scope.locals.has(text) && !scope.linker.names.find(wanted.section, text, node.at.pack))
        throw new Mistake(
          node.at,
          `There is no \`${text}\` in \`${wanted.section}\`. For its value, write "\${${text}}".`,
        );
      return text === "none" ? compileText(text, site) : textTemplate(text, site, wanted);
    case "text":
    case "one_of":
      return textTemplate(scope.linker.asText(node), site, wanted);
    default: {
      const { value } = node;
      if (typeof value === "string") return compileText(value, site, wanted);
      return { type: typeof value === "number" ? Types.number : Types.boolean, source: text, get: () => value };
    }
  }
}

export function formulaFrom<T>(node: Node, scope: Scope, wanted: Type): Formula<T> {
  const site = { scope, at: node.at };
  return located(convert(typedFrom(node, scope, wanted), wanted, site), site) as Formula<T>;
}
