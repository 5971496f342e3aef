import { advice, Mistake, Reported } from "../mistake.ts";
import { describeNode, entriesOf, isEmpty, type Node, textIn } from "../node.ts";
import { naming, type Scope } from "../scope.ts";
import { check } from "../shapes/shape.ts";
import { Assembler, type Program } from "./program.ts";

const ONLY = {
  timed: "takes time, so it may only be in a state's `do` or a test's `steps`",
  testing: "may only be in a test's `steps`",
};

/** An action is its name alone, or a map from its name to its arguments. */
function partsOf(item: Node): [string, Node] {
  if (item.kind === "broken") throw new Reported();
  const word = textIn(item);
  if (item.kind === "scalar" && word !== undefined) return [word, { ...item, value: null }];
  const [first, second] = entriesOf(item);
  if (!first) throw new Mistake(item.at, `There is ${describeNode(item)} here, but an action is wanted.`);
  if (second) {
    const fix = `indent \`${second[0]}\` if it belongs to \`${first[0]}\`, or start it with a dash`;
    throw new Mistake(second[1].keyAt, `Each item of the list is one action: ${fix}.`);
  }
  return first;
}

function addAction(code: Assembler, item: Node, scope: Scope): Scope {
  const [name, args] = partsOf(item);
  const { actions } = scope.linker;
  const action = actions.get(name);
  if (!action) throw new Mistake(args.keyAt, `There is no action \`${name}\`.${advice(name, actions.keys())}`);
  if (action.only && !scope[action.only]) throw new Mistake(args.keyAt, `\`${name}\` ${ONLY[action.only]}.`);
  return (check(action.shape, args, scope)(code) as Scope | undefined) ?? scope;
}

/** After a `let` that has an error, its names are declared but unusable, which prevents follow-on errors. */
function withFailedNames(scope: Scope, item: Node): Scope {
  const names = [...entriesOf(entriesOf(item).get("let")).keys()];
  return names.reduce((inner, name) => naming(inner, name, { type: undefined, slot: 0 }), scope);
}

/** Compiles a list of actions into `code`. `between` is called after each action, and may add a step. */
export function addActions(code: Assembler, node: Node, outer: Scope, between?: (item: Node) => void): void {
  if (node.kind === "broken" || isEmpty(node)) return;
  let scope = outer;
  if (node.kind !== "list") {
    throw new Mistake(
      node.at,
      `There is ${describeNode(node)} here, but a list of actions is wanted: start each with a dash.`,
    );
  }
  for (const item of node.items) {
    const sound = scope.linker.attempt(() => {
      scope = addAction(code, item, scope);
    });
    if (!sound) scope = withFailedNames(scope, item);
    between?.(item);
  }
}

export function compileActions(node: Node, outer: Scope): Program {
  const code = new Assembler();
  const scope = { ...outer, usage: { ...outer.usage } };
  addActions(code, node, scope);
  return code.finish(scope.usage);
}
