import { AlreadyReported, ContentError, didYouMean } from "../content-error.ts";
import { type Scope, type TypeInference, withNamedLocal, withoutReports } from "../scope.ts";
import { validateAndRead } from "../shapes/shape.ts";
import { describeNode, entriesOf, isEmpty, textIn, type YamlNode } from "../yaml-node.ts";
import { type Program, ProgramBuilder } from "./program.ts";
import { needsTypeInference } from "./type-inference.ts";

const RESTRICTION_MESSAGES = {
  timed: "takes time, so it may only be in a state's `do`, a test's `steps` or a procedure",
  testing: "may only be in a test's `steps`",
};

/** An action is its name alone, or a map from its name to its arguments. */
function splitAction(item: YamlNode): [string, YamlNode] {
  if (item.kind === "broken") throw new AlreadyReported();
  const word = textIn(item);
  if (item.kind === "scalar" && word !== undefined) return [word, { ...item, value: null }];
  const [first, second] = entriesOf(item);
  if (!first) throw new ContentError(item.at, `There is ${describeNode(item)} here, but an action is wanted.`);
  if (second) {
    const fix = `indent \`${second[0]}\` if it belongs to \`${first[0]}\`, or start it with a dash`;
    throw new ContentError(second[1].keyAt, `Each item of the list is one action: ${fix}.`);
  }
  return first;
}

function addAction(code: ProgramBuilder, item: YamlNode, scope: Scope): Scope {
  const [name, args] = splitAction(item);
  const { actions } = scope.linker;
  const action = actions.get(name);
  if (!action) throw new ContentError(args.keyAt, `There is no action \`${name}\`.${didYouMean(name, actions.keys())}`);
  if (action.only && !scope[action.only])
    throw new ContentError(args.keyAt, `\`${name}\` ${RESTRICTION_MESSAGES[action.only]}.`);
  return (validateAndRead(action.shape, args, scope)(code) as Scope | undefined) ?? scope;
}

/** After an action that has an error, the names that it gives are declared but unusable, which prevents follow-on errors. */
function withFailedNames(scope: Scope, item: YamlNode): Scope {
  const names = [...entriesOf(item)].flatMap(([action, args]) => {
    const given = entriesOf(args);
    if (action === "let" || action === "var") return [...given.keys()];
    const alias = given.has("then") || given.has("do") ? undefined : given.get("as");
    return (alias && textIn(alias)) ?? [];
  });
  return names.reduce((inner, name) => withNamedLocal(inner, name, { type: undefined, slot: 0 }), scope);
}

/** Compiles a list of actions into `code`. `between` is called after each action, and may add a step. */
export function addActions(
  code: ProgramBuilder,
  node: YamlNode,
  outer: Scope,
  between?: (code: ProgramBuilder, item: YamlNode) => void,
): void {
  if (node.kind === "broken" || isEmpty(node)) return;
  let scope = outer;
  if (node.kind !== "list") {
    throw new ContentError(
      node.at,
      `There is ${describeNode(node)} here, but a list of actions is wanted: start each with a dash.`,
    );
  }
  for (const item of node.items) {
    const succeeded = scope.linker.attempt(() => {
      scope = addAction(code, item, scope);
    });
    if (!succeeded) scope = withFailedNames(scope, item);
    between?.(code, item);
  }
}

function inferTypes(node: YamlNode, outer: Scope): TypeInference {
  const types: TypeInference["types"] = new Map();
  const trial = { ...withoutReports(outer), usage: { ...outer.usage }, inference: { types, isTrial: true } };
  addActions(new ProgramBuilder(), node, trial);
  return { types, isTrial: false };
}

/** Compiles a whole script. `between` is called after each action of its outermost list, and may add a step. */
export function compileActions(
  node: YamlNode,
  outer: Scope,
  between?: (code: ProgramBuilder, item: YamlNode) => void,
): Program {
  const code = new ProgramBuilder();
  const inference = needsTypeInference(node) ? inferTypes(node, outer) : undefined;
  const scope = { ...outer, usage: { ...outer.usage }, inference };
  addActions(code, node, scope, between);
  return code.finish(scope.usage);
}
