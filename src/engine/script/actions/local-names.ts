import { ContentError } from "../content-error.ts";
import { RESERVED_NAMES } from "../expressions/identifiers.ts";
import { checkName } from "../shapes/record.ts";
import type { Shape } from "../shapes/shape.ts";
import { textIn, type YamlNode } from "../yaml-node.ts";

/** Checks a name that a script gives to a value. */
export function checkLocalName(name: string, node: YamlNode): void {
  checkName(name, node);
  if (RESERVED_NAMES.has(name))
    throw new ContentError(node.keyAt, `\`${name}\` has a meaning already: choose another name.`);
}

/** The value of an `as`. */
export const localName: Shape<string> = {
  schema: { type: "string", title: "a name" },
  from(node) {
    const name = textIn(node) as string;
    checkLocalName(name, node);
    return name;
  },
};
