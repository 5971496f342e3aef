import { Ajv, type AnySchemaObject, type ErrorObject, type Options, type ValidateFunction } from "ajv";
import { closestName, didYouMean, MissingNameError } from "../script/content-error.ts";
import type { Schema } from "../script/shapes/shape.ts";
import { asBroken, describeNode, entriesOf, nodeToJson, textIn, type YamlNode } from "../script/yaml-node.ts";
import { meansRemoval } from "./layer-linter.ts";
import { DECIMAL_COMMA, IN_BRACKETS } from "./lint-values.ts";
import type { ProblemCollector } from "./problems.ts";

const OPEN_MAP = { type: ["object", "null"] };

/**
 * The definitions that a schema refers to. They are left open here, because each action, component, field and widget is
 * later checked by the shape that reads it.
 */
function openDefinitionsFor(schema: Schema): Schema {
  const names = [...JSON.stringify(schema).matchAll(/"#\/definitions\/(\w+)"/g)].map(([, name]) => [name, {}]);
  return { ...Object.fromEntries(names), components: OPEN_MAP, scripted_components: OPEN_MAP };
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  object: "a map",
  array: "a list",
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "a boolean (true or false)",
};

function stepsOf({ instancePath }: ErrorObject): string[] {
  return instancePath
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function nodeAt(root: YamlNode, steps: readonly string[]): YamlNode {
  return steps.reduce(
    (node, step) => (node.kind === "list" ? node.items[Number(step)] : entriesOf(node).get(step)) ?? node,
    root,
  );
}

/** A tree that records which descendants of a node are invalid, by the path to each. */
interface InvalidTree {
  wrong: boolean;
  readonly inside: Map<string, InvalidTree>;
}

/** Finds or creates the subtree at a path. It stops early at a node that is already invalid as a whole. */
function invalidTreeAt(root: InvalidTree, steps: readonly string[]): InvalidTree {
  return steps.reduce((marks, step) => {
    if (marks.wrong) return marks;
    const inner = marks.inside.get(step) ?? { wrong: false, inside: new Map() };
    marks.inside.set(step, inner);
    return inner;
  }, root);
}

function withBroken(node: YamlNode, marks: InvalidTree | undefined): YamlNode {
  if (!marks) return node;
  if (marks.wrong) return asBroken(node);
  if (node.kind === "list")
    return { ...node, items: node.items.map((item, index) => withBroken(item, marks.inside.get(String(index)))) };
  if (node.kind !== "map") return node;
  const entries = [...node.entries].map(([key, child]) => [key, withBroken(child, marks.inside.get(key))] as const);
  return { ...node, entries: new Map(entries) };
}

/** What to write in place of text that stands where another type is wanted, by that type. */
const TEXT_REPAIRS: readonly { type: RegExp; text: RegExp; advice: string }[] = [
  { type: /number|integer/, text: /^-?[\d.]+(,\d+)+[a-z]{0,2}$/, advice: DECIMAL_COMMA },
  { type: /number|integer/, text: /^-?\d{1,3}([ _']\d{3})+$/, advice: "Write the digits with nothing between them." },
  { type: /number|integer/, text: /^[x×] ?[\d.]+$|^[\d.]+ ?[x×]$/, advice: "To multiply, write `{ $multiply: 2 }`." },
  {
    type: /number|integer/,
    text: /^[-+]?[\d.]+ ?%$/,
    advice: "Write a fraction, such as 0.5 or `{ $multiply: 1.5 }`.",
  },
  { type: /number|integer/, text: /^([-+]=|\+ )/, advice: "To add, write `{ $add: 5 }`." },
  {
    type: /^(number|integer|boolean)$/,
    text: /^(-?\d+(\.\d+)?|true|false)$/,
    advice: "If it is one, leave out the quotes.",
  },
  { type: /boolean/, text: /^(yes|on|y)$/i, advice: "Did you mean `true`?" },
  { type: /boolean/, text: /^(no|off|n)$/i, advice: "Did you mean `false`?" },
  { type: /array/, text: /^-\S/, advice: "Put a space after the `-` of each item." },
  { type: /array/, text: /^\w/, advice: IN_BRACKETS },
];

/** A guess at what was meant by a value of the wrong type. */
function suggestFix(node: YamlNode, { properties = {}, type }: AnySchemaObject): string {
  const [word = ""] = node.kind === "map" ? node.entries.keys() : [textIn(node)];
  if (["add", "multiply", "append", "without", "replace", "remove"].includes(word))
    return ` Did you mean \`$${word}\`?`;
  const known = TEXT_REPAIRS.find((each) => each.type.test(String(type)) && each.text.test(textIn(node) ?? ""));
  if (known) return ` ${known.advice}`;
  if (node.kind === "scalar" && /^(true|false|null)$/i.test(node.bare ?? "") && String(type) === "string,number")
    return " If that word is the text, put it in quotes.";
  if (node.kind !== "scalar" || node.value === null || meansRemoval(node)) return "";
  const key = Object.keys(properties).find((name) => name !== "about");
  return key ? ` Did you mean \`{ ${key}: ${node.value} }\`?` : "";
}

function unknownKey(key: string, keys: readonly string[]): string {
  const others = keys.filter((name) => name !== "about");
  if (keys.includes("with") && !closestName(key, others))
    return `\`${key}\` is not a key here. If it is a field, it goes under \`with\`.`;
  if (["then", "else"].includes(key) && keys.includes("when") && keys.includes("do"))
    return `\`${key}\` is not a key here. The actions go under \`do\`, and among \`cases\` the last may leave \`when\` out.`;
  return `\`${key}\` is not a key here.${didYouMean(key, keys)}`;
}

function describeSchemaError({ keyword, params, parentSchema = {}, message }: ErrorObject, node: YamlNode): string {
  const found = describeNode(node);
  const types = [parentSchema.type ?? []].flat();
  if (keyword === "minimum" || keyword === "maximum") {
    return `${found} is out of range: the ${keyword === "minimum" ? "least" : "most"} is ${params.limit}.`;
  }
  if (keyword === "minItems" || keyword === "maxItems") {
    return `This list must have at ${keyword === "minItems" ? "least" : "most"} ${params.limit} item${params.limit === 1 ? "" : "s"}.`;
  }
  if (keyword === "enum" && !parentSchema.title) {
    return `${found} is not a choice here.${didYouMean(textIn(node) ?? "", params.allowedValues)}`;
  }
  const wanted = parentSchema.title ?? TYPE_WORDS[types[0]];
  return wanted
    ? `There is ${found} here, but ${wanted} is wanted.${suggestFix(node, parentSchema)}`
    : `This ${message}.`;
}

/** Returns a function that compiles each schema once. */
function schemaCompiler(options: Options): (schema: Schema) => ValidateFunction {
  const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, code: { optimize: false }, ...options });
  const compiled = new Map<Schema, ValidateFunction>();
  return (schema) => {
    const check = compiled.get(schema) ?? ajv.compile({ ...schema, definitions: openDefinitionsFor(schema) });
    compiled.set(schema, check);
    return check;
  };
}

/**
 * A validator that checks YAML nodes against the JSON Schemas that shapes generate, and rewords ajv's errors for
 * modders.
 */
export class SchemaValidator {
  /** Nearly every node is valid, and a check that explains nothing is quicker to compile and to run. */
  private readonly quickCheckFor = schemaCompiler({ messages: false });
  private readonly fullCheckFor = schemaCompiler({ allErrors: true, verbose: true });

  /** Returns the node with each wrong value marked as broken. */
  validate(schema: Schema, root: YamlNode, problems: ProblemCollector): YamlNode {
    const json = nodeToJson(root);
    if (this.quickCheckFor(schema)(json)) return root;
    const check = this.fullCheckFor(schema);
    check(json);
    const marks: InvalidTree = { wrong: false, inside: new Map() };
    for (const error of check.errors ?? []) {
      const steps = stepsOf(error);
      const node = nodeAt(root, steps);
      const mark = invalidTreeAt(marks, steps);
      if (node.kind === "broken" || mark.wrong || error.keyword === "if") continue;
      const keys = Object.keys(error.parentSchema?.properties ?? {});
      if (error.keyword === "additionalProperties") {
        const key: string = error.params.additionalProperty;
        problems.error(nodeAt(node, [key]).keyAt, unknownKey(key, keys));
      } else if (error.keyword === "required") {
        const missing: string = error.params.missingProperty;
        const misspelt = [...entriesOf(node).keys()].some(
          (key) => !keys.includes(key) && closestName(key, keys) === missing,
        );
        if (!misspelt) problems.report(new MissingNameError(node.keyAt, missing, `This needs \`${missing}\`.`));
      } else {
        problems.error(node.at, describeSchemaError(error, node));
        mark.wrong = true;
      }
    }
    return withBroken(root, marks);
  }
}
