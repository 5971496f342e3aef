// Type-checks a parsed expression, and compiles it to a closure.
import type jsep from "jsep";
import { agents, components } from "../../runtime/content.ts";
import { Types, type ValueType } from "../../runtime/value.ts";
import { position } from "../../space/position.ts";
import { ContentError, didYouMean } from "../content-error.ts";
import { newSlot, withNamedLocal } from "../scope.ts";
import {
  type AccessExpression,
  compileIndex,
  compileProperty,
  componentField,
  definitionField,
  ownField,
  THIS,
  textConstant,
} from "./access.ts";
import { commonType, convert } from "./conversions.ts";
import { type CompiledCall, compileCall, type FunctionType, functions } from "./function.ts";
import { compileIdentifier, RESERVED_NAMES } from "./identifiers.ts";
import { entriesLiteral, type LiteralEntry, listLiteral, wantedInside } from "./literals.ts";
import { compileBinary, compileUnary } from "./operators.ts";
import { type Ast, type EntriesExpression, parseExpression, printExpression } from "./parse.ts";
import { type ExpressionSite, itemTypeOf, noteAgentDependency, type TypedExpression } from "./typed-expression.ts";

/**
 * The result of a prefix of a dotted path: either a value, or a component that still needs a field name. Only a value
 * may end the path.
 */
type MemberChain = { value: AccessExpression } | { field(name: string, source: string): AccessExpression };

function literal({ value, raw: source }: jsep.Literal, { at }: ExpressionSite): TypedExpression {
  if (typeof value === "string") return { type: Types.text, source, quoted: value, get: () => value };
  if (typeof value === "boolean") return { type: Types.boolean, source, get: () => value };
  if (typeof value !== "number") throw new ContentError(at, `Write \`none\` for \`${source}\`.`);
  if (!Number.isFinite(value)) throw new ContentError(at, `\`${source}\` is not a finite number.`);
  return { type: Types.number, source, constant: value, get: () => value };
}

function compileMemberChain(ast: Ast, site: ExpressionSite): MemberChain {
  const { scope, at } = site;
  if (ast.type === "ThisExpression") {
    const { own } = scope;
    if (!own) throw new ContentError(at, "`this` exists only inside a component or a behaviour.");
    return { field: (name, source) => ownField(own, name, THIS, source, site) };
  }
  if (ast.type !== "MemberExpression") return { value: compileExpression(ast, site) };
  if (ast.optional) throw new ContentError(at, "There is no `?.`: check with `!= none` or `has` first.");
  const source = printExpression(ast);
  const name = ast.computed ? ast.property.type === "Literal" && ast.property.value : ast.property.name;
  if (typeof name !== "string")
    return {
      value: compileIndex(compileExpression(ast.object, site), compileExpression(ast.property, site), source, site),
    };
  const object = compileMemberChain(ast.object as Ast, site);
  if ("field" in object) return { value: object.field(name, source) };
  const { type } = object.value;
  if (type.kind === "ref" && type.section === agents.name && scope.linker.names.find(components.name, name, at.pack)) {
    const defined = scope.linker.get(components, name, at);
    return { field: (field, whole) => definitionField(object.value, defined, field, whole, site) };
  }
  if (type.kind !== "agent") return { value: compileProperty(object.value, name, source, site) };
  if (position.state.has(name) && !scope.linker.names.find(components.name, name, at.pack)) {
    throw new ContentError(
      at,
      `\`${name}\` is not a component. Did you mean \`${object.value.source}.position.${name}\`?`,
    );
  }
  const component = scope.linker.get(components, name, at);
  noteAgentDependency(object.value, site);
  return { field: (field, whole) => componentField(object.value, component, field, whole, site) };
}

function functionNamed(callee: jsep.Expression, { scope: { linker }, at }: ExpressionSite): FunctionType {
  const name = printExpression(callee);
  const builtIn = linker.functions.get(name);
  // A pack's own function wins, so that a new built-in one never changes what a mod means.
  if (linker.names.find("functions", name, at.pack)) return linker.get(functions, name, at);
  if (builtIn) return builtIn;
  const known = linker.names.visible("functions", at.pack);
  // The name is ambiguous, and `linker.get` reports that.
  if (known.includes(name)) return linker.get(functions, name, at);
  throw new ContentError(
    at,
    `There is no function \`${name}\`.${didYouMean(name, [...linker.functions.keys(), ...known])}`,
  );
}

function compileCallNode(
  { callee, arguments: [first, ...rest] }: jsep.CallExpression,
  outer: ExpressionSite,
): CompiledCall {
  const type = functionNamed(callee, outer);
  const leading = first ? [compileExpression(first, outer)] : [];
  const [list] = type.iterates ? leading : [];
  if (!list)
    return compileCall(type, [...leading, ...rest.map((argument) => compileExpression(argument, outer))], outer);
  const { scope, at } = outer;
  const item = { type: itemTypeOf(list, at), slot: newSlot(scope) };
  const bodies = (rest as Ast[]).map((argument) => {
    const { name, body } = argument.type === "ArrowExpression" ? argument : { name: "it", body: argument };
    if (RESERVED_NAMES.has(name)) throw new ContentError(at, `\`${name}\` already has a meaning. Choose another name.`);
    return compileExpression(body, { at, scope: withNamedLocal(scope, name, item) });
  });
  return compileCall(type, [list, ...bodies], { ...outer, itemSlot: item.slot });
}

function compileEntries({ entries }: EntriesExpression, site: ExpressionSite, wanted?: ValueType): LiteralEntry[] {
  return entries.map(({ key: written, computed, value }) => {
    const isName = !computed && written.type === "Identifier";
    if (isName && wanted?.kind !== "map" && !/^[a-z]/.test(printExpression(written)))
      throw new ContentError(
        site.at,
        `A field's name starts with a lower-case letter. For a map's key, write '${printExpression(written)}'.`,
      );
    const key = isName ? textConstant(printExpression(written)) : compileExpression(written, site);
    return { key, isName, value: compileExpression(value, site, wantedInside(wanted, key.quoted)), at: site.at };
  });
}

function conditional(ast: jsep.ConditionalExpression, site: ExpressionSite, wanted?: ValueType): TypedExpression {
  const test = convert(compileExpression(ast.test, site), Types.boolean, site);
  const first = compileExpression(ast.consequent, site, wanted);
  const second = compileExpression(ast.alternate, site, wanted);
  const type =
    wanted && ["ref", "one_of", "point", "map", "record"].includes(wanted.kind) ? wanted : commonType(first, second);
  const then = convert(first, type, site);
  const otherwise = convert(second, type, site);
  return { type, source: printExpression(ast), get: (frame) => (test(frame) ? then(frame) : otherwise(frame)) };
}

function operand(expression: jsep.Expression, site: ExpressionSite): TypedExpression {
  const typed = compileExpression(expression, site);
  noteAgentDependency(typed, site);
  return typed;
}

/**
 * `wanted` is only a hint, which lets quoted names in a list or a conditional be checked at load time. A caller that
 * keeps a list, a map or a record from the result must read it through `releasingPrivateCopies`.
 */
export function compileExpression(
  expression: jsep.Expression | null,
  site: ExpressionSite,
  wanted?: ValueType,
): AccessExpression {
  const access = compileNode(expression as Ast | null, site, wanted);
  if (access.type.kind === "agent") noteAgentDependency(access, site);
  return access;
}

function compileNode(ast: Ast | null, site: ExpressionSite, wanted?: ValueType): AccessExpression {
  const source = printExpression(ast);
  switch (ast?.type) {
    case "Literal":
      return literal(ast, site);
    case "Identifier":
      return compileIdentifier(ast.name, site);
    case "ThisExpression":
    case "MemberExpression": {
      const reached = compileMemberChain(ast, site);
      if ("value" in reached) return reached.value;
      throw new ContentError(
        site.at,
        `\`${source}\` is a whole component. Name one of its fields, or ask with \`has\`.`,
      );
    }
    case "CallExpression":
      return { source, ...compileCallNode(ast, site) };
    case "ArrayExpression":
      return listLiteral(
        ast.elements.map((element) =>
          compileExpression(element, site, wanted?.kind === "list" ? wanted.of : undefined),
        ),
        source,
        site,
        wanted,
      );
    case "EntriesExpression":
      return entriesLiteral(compileEntries(ast, site, wanted), source, site, wanted);
    case "ArrowExpression":
      throw new ContentError(
        site.at,
        `\`${ast.name} =>\` only names the item in a function such as \`map\` or \`filter\`. To compare, write \`>=\`.`,
      );
    case "UnaryExpression":
      return { source, ...compileUnary(ast.operator, compileExpression(ast.argument, site), site) };
    case "BinaryExpression":
      return {
        source,
        ...compileBinary(ast.operator, operand(ast.left, site), operand(ast.right, site), source, site),
      };
    case "ConditionalExpression":
      return conditional(ast, site, wanted);
    default:
      throw new ContentError(site.at, "A comma stands where one value is wanted.");
  }
}

export function compileText(text: string, site: ExpressionSite, wanted?: ValueType): AccessExpression {
  return compileExpression(parseExpression(text, site.at), site, wanted);
}
