// Reads a map of components with their values, as in an agent's definition or a mode's rules.
import { compareText } from "../../core/order.ts";
import type { ComponentConfig } from "../../runtime/agent.ts";
import type { ComponentType } from "../../runtime/component.ts";
import { components } from "../../runtime/content.ts";
import { defaultsOf, isSettableByContent } from "../../runtime/field.ts";
import type { FieldValues } from "../../runtime/value.ts";
import { unknownField, valueMapShape } from "../actions/with.ts";
import { ContentError, requireUsable } from "../content-error.ts";
import { readAll, type Scope } from "../scope.ts";
import { anything, type Shape, validateAndRead } from "../shapes/shape.ts";
import { fixedValue, shapeOf } from "../shapes/values.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";

/**
 * The shape that guides the merging of a component's values. It gives each field's shape, and the default that an
 * operator works on.
 */
function valuesShape(type: ComponentType): Shape<unknown> {
  return {
    ...anything,
    child(key) {
      const field = requireUsable(type.settings.get(key) ?? type.state.get(key));
      return { key, shape: field && { ...shapeOf(field), fallback: field.default } };
    },
  };
}

function rejectBareValue(type: ComponentType, node: YamlNode): void {
  const [main] = type.settings.keys();
  if (main && node.kind === "scalar" && node.value !== null && node.value !== "remove")
    throw new ContentError(
      node.at,
      `A component takes a map of its fields. Did you mean \`{ ${main}: ${node.value} }\`?`,
    );
}

/**
 * Reads `{ COMPONENT: VALUES, ... }` in order of full name. Set `heritable` if the values cannot refer to `this`, so
 * that definitions which inherit them can share one result.
 */
export function componentMap<T>(
  readValues: (type: ComponentType, node: YamlNode, scope: Scope) => T,
  { heritable = false } = {},
): Shape<ReadonlyMap<ComponentType, T>> {
  return {
    schema: { $ref: "#/definitions/components" },
    child(name, { linker, at }) {
      const key = linker.names.find("components", name, at.pack);
      return key ? { key, shape: valuesShape(linker.get(components, key, at)) } : { key: name };
    },
    from(node, scope) {
      const entries = readAll(scope, entriesOf(node), ([name, child]) => {
        const readEntry = () => {
          const type = scope.linker.get(components, name, child.keyAt);
          rejectBareValue(type, child);
          return [type, readValues(type, validateAndRead(valueMapShape, child, scope), scope)] as const;
        };
        return heritable ? scope.linker.once(child, readEntry) : readEntry();
      });
      return new Map(entries.sort(([a], [b]) => compareText(a.id, b.id)));
    },
  };
}

export function readComponentConfig(type: ComponentType, node: YamlNode, scope: Scope): ComponentConfig {
  const settings = defaultsOf(type.settings);
  const state: Record<string, unknown> = {};
  const given = entriesOf(node);
  readAll(scope, given, ([name, child]) => {
    const setting = type.settings.get(name);
    const field = requireUsable(setting ?? type.state.get(name));
    if (!field || !isSettableByContent(field)) {
      throw unknownField(type.id, name, child, new Map([...type.settings, ...type.state]));
    }
    (setting ? settings : state)[name] = fixedValue(field, child, scope);
  });
  for (const [name, field] of type.settings) {
    if (field.required && !given.has(name)) throw new ContentError(node.keyAt, `\`${type.id}\` needs its \`${name}\`.`);
  }
  return { settings: Object.freeze(settings), state: state as FieldValues };
}
