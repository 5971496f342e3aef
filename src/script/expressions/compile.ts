// Type-checks a parsed expression, and compiles it to a closure.
import type jsep from "jsep";
import { agents, components } from "../../runtime/content.ts";
import { type Type, Types } from "../../runtime/value.ts";
import { position } from "../../space/position.ts";
import type { Formula } from "../frame.ts";
import { advice, Mistake } from "../mistake.ts";
import { naming, newSlot } from "../scope.ts";
import { withinListLimit } from "../size.ts";
import { type Access, componentField, definedField, item, ownField, property, THIS } from "./access.ts";
import { call, type FunctionType, functions } from "./function.ts";
import { binary, unary } from "./operators.ts";
import { type Ast, parse, print } from "./parse.ts";
import { root } from "./roots.ts";
import {
  collectionOf,
  commonType,
  convert,
  itemTypeOf,
  NO_ITEMS,
  noteAgentsIn,
  type Site,
  type Typed,
} from "./typed.ts";

/**
 * The result of a prefix of a dotted path: either a value, or a component that still needs a field name. Only a value
 * may end the path.
 */
type Reached = { value: Access } | { field(name: string, source: string): Access };

function literal({ value, raw: source }: jsep.Literal, { at }: Site): Typed {
  if (typeof value === "string") return { type: Types.text, source, quoted: value, get: () => value };
  if (typeof value === "boolean") return { type: Types.boolean, source, get: () => value };
  if (typeof value !== "number") throw new Mistake(at, `Write \`none\` for \`${source}\`.`);
  if (!Number.isFinite(value)) throw new Mistake(at, `\`${source}\` is not a finite number.`);
  return { type: Types.number, source, constant: value, get: () => value };
}

function reach(ast: Ast, site: Site): Reached {
  const { scope, at } = site;
  if (ast.type === "ThisExpression") {
    const { own } = scope;
    if (!own) throw new Mistake(at, "`this` exists only inside a component or a behaviour.");
    return { field: (name, source) => ownField(own, name, THIS, source, site) };
  }
  if (ast.type !== "MemberExpression") return { value: compile(ast, site) };
  if (ast.optional) throw new Mistake(at, "There is no `?.`: check with `!= none` or `has` first.");
  const source = print(ast);
  const name = ast.computed ? ast.property.type === "Literal" && ast.property.value : ast.property.name;
  if (typeof name !== "string")
    return { value: item(compile(ast.object, site), compile(ast.property, site), source, site) };
  const object = reach(ast.object as Ast, site);
  if ("field" in object) return { value: object.field(name, source) };
  const { type } = object.value;
  if (type.kind === "ref" && type.section === agents.name && scope.linker.names.find(components.name, name, at.pack)) {
    const defined = scope.linker.get(components, name, at);
    return { field: (field, whole) => definedField(object.value, defined, field, whole, site) };
  }
  if (type.kind !== "agent") return { value: property(object.value, name, source, site) };
  if (position.state.has(name) && !scope.linker.names.find(components.name, name, at.pack)) {
    throw new Mistake(at, `\`${name}\` is not a component. Did you mean \`${object.value.source}.position.${name}\`?`);
  }
  const component = scope.linker.get(components, name, at);
  noteAgentsIn(object.value, site);
  return { field: (field, whole) => componentField(object.value, component, field, whole, site) };
}

function functionNamed(callee: jsep.Expression, { scope: { linker }, at }: Site): FunctionType {
  const name = print(callee);
  const builtIn = linker.functions.get(name);
  // A pack's own function wins, so that a new built-in one never changes what a mod means.
  if (linker.names.find("functions", name, at.pack)) return linker.get(functions, name, at);
  if (builtIn) return builtIn;
  const known = linker.names.visible("functions", at.pack);
  // The name is ambiguous, and `linker.get` reports that.
  if (known.includes(name)) return linker.get(functions, name, at);
  throw new Mistake(at, `There is no function \`${name}\`.${advice(name, [...linker.functions.keys(), ...known])}`);
}

function called(
  { callee, arguments: [first, ...rest] }: jsep.CallExpression,
  outer: Site,
): Pick<Typed, "type" | "get"> {
  const type = functionNamed(callee, outer);
  const leading = first ? [compile(first, outer)] : [];
  const [list] = type.goesOver ? leading : [];
  const { scope, at } = outer;
  const site = list ? { at, scope: naming(scope, "it", { type: itemTypeOf(list, at), slot: newSlot(scope) }) } : outer;
  return call(type, [...leading, ...rest.map((argument) => compile(argument, site))], site);
}

export function listLiteral(items: readonly Typed[], source: string, site: Site, wanted?: Type): Typed {
  const widest = (all: Typed, next: Typed) => ({ ...next, type: commonType(all, next) });
  const type = wanted?.kind === "list" ? wanted.of : items.length ? items.reduce(widest).type : NO_ITEMS;
  const getters = items.map((typed) => convert(typed, type, site));
  const get: Formula = (frame) => {
    frame.world.game.budget.spend(getters.length);
    return withinListLimit(
      frame,
      getters.map((getter) => getter(frame)),
    );
  };
  return { type: collectionOf("list", type, site.at), source, get };
}

function conditional(ast: jsep.ConditionalExpression, site: Site, wanted?: Type): Typed {
  const test = convert(compile(ast.test, site), Types.boolean, site);
  const first = compile(ast.consequent, site, wanted);
  const second = compile(ast.alternate, site, wanted);
  const type = wanted && ["ref", "one_of", "point"].includes(wanted.kind) ? wanted : commonType(first, second);
  const then = convert(first, type, site);
  const otherwise = convert(second, type, site);
  return { type, source: print(ast), get: (frame) => (test(frame) ? then(frame) : otherwise(frame)) };
}

function operand(expression: jsep.Expression, site: Site): Typed {
  const typed = compile(expression, site);
  noteAgentsIn(typed, site);
  return typed;
}

/** `wanted` is only a hint, which lets quoted names in a list or a conditional be checked at load time. */
export function compile(expression: jsep.Expression | null, site: Site, wanted?: Type): Access {
  const access = compileNode(expression as Ast | null, site, wanted);
  if (access.type.kind === "agent") noteAgentsIn(access, site);
  return access;
}

function compileNode(ast: Ast | null, site: Site, wanted?: Type): Access {
  const source = print(ast);
  switch (ast?.type) {
    case "Literal":
      return literal(ast, site);
    case "Identifier":
      return root(ast.name, site);
    case "ThisExpression":
    case "MemberExpression": {
      const reached = reach(ast, site);
      if ("value" in reached) return reached.value;
      throw new Mistake(site.at, `\`${source}\` is a whole component. Name one of its fields, or ask with \`has\`.`);
    }
    case "CallExpression":
      return { source, ...called(ast, site) };
    case "ArrayExpression":
      return listLiteral(
        ast.elements.map((element) => compile(element, site)),
        source,
        site,
        wanted,
      );
    case "UnaryExpression":
      return { source, ...unary(ast.operator, compile(ast.argument, site), site) };
    case "BinaryExpression":
      return { source, ...binary(ast.operator, operand(ast.left, site), operand(ast.right, site), source, site) };
    case "ConditionalExpression":
      return conditional(ast, site, wanted);
    default:
      throw new Mistake(site.at, "A comma stands where one value is wanted.");
  }
}

export function compileText(text: string, site: Site, wanted?: Type): Access {
  return compile(parse(text, site.at), site, wanted);
}
