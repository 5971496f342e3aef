// Reads a map of components with their values, as in an agent's definition or a state's `grants`.

import { compareText } from "../../core/order.ts";
import type { ComponentConfig } from "../../runtime/agent.ts";
import { allFieldsOf, type ComponentType } from "../../runtime/component.ts";
import { components } from "../../runtime/content.ts";
import { defaultsOf, isSettableByContent } from "../../runtime/field.ts";
import type { FieldValues } from "../../runtime/value.ts";
import { compileAttachValues, unknownField, valueMapShape } from "../actions/with.ts";
import { ContentError, MissingNameError, requireUsable } from "../content-error.ts";
import { readAll, type Scope } from "../scope.ts";
import { anything, type Shape, validateAndRead } from "../shapes/shape.ts";
import { fixedValue, type ShapedField, shapeOf } from "../shapes/values.ts";
import { entriesOf, type YamlNode } from "../yaml-node.ts";

/**
 * The shape that guides the merging of a component's values. It gives each field's shape, and the default that an
 * operator works on. Only fixed values are merged over the default of a map, because the others are expressions.
 */
function valuesShape(type: ComponentType, isFixed: boolean): Shape<unknown> {
  return {
    ...anything,
    child(key) {
      const field = requireUsable(type.settings.get(key) ?? type.state.get(key));
      return {
        key,
        shape: field && { ...shapeOf(field), ...(!isFixed && { defaultNode: undefined }), fallback: field.default },
      };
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
 * Reads `{ COMPONENT: VALUES, ... }` in order of full name. Fixed values cannot refer to `this`, so the definitions that
 * inherit them share one result.
 */
function componentMap<T>(
  kind: "components" | "scripted_components",
  readValues: (node: YamlNode, type: ComponentType, scope: Scope) => T,
): Shape<ReadonlyMap<ComponentType, T>> {
  return {
    schema: { $ref: `#/definitions/${kind}` },
    child(name, { linker, at }) {
      const key = linker.names.find("components", name, at.pack);
      return key ? { key, shape: valuesShape(linker.get(components, key, at), kind === "components") } : { key: name };
    },
    from(node, scope) {
      const entries = readAll(scope, entriesOf(node), ([name, child]) => {
        const readEntry = () => {
          const type = scope.linker.get(components, name, child.keyAt);
          rejectBareValue(type, child);
          return [type, readValues(validateAndRead(valueMapShape, child, scope), type, scope)] as const;
        };
        return kind === "components" ? scope.linker.once(child, readEntry) : readEntry();
      });
      return new Map(entries.sort(([a], [b]) => compareText(a.id, b.id)));
    },
  };
}

function readComponentConfig(node: YamlNode, type: ComponentType, scope: Scope): ComponentConfig {
  const settings = defaultsOf(type.settings);
  const state: Record<string, unknown> = {};
  const given = entriesOf(node);
  readAll(scope, given, ([name, child]) => {
    const setting = type.settings.get(name);
    const field = requireUsable(setting ?? type.state.get(name));
    if (!field || !isSettableByContent(field)) {
      throw unknownField(type.id, name, child, allFieldsOf(type));
    }
    (setting ? settings : state)[name] = fixedValue(field, child, scope);
  });
  for (const [name, field] of type.settings) {
    if (field.required && !given.has(name))
      throw new MissingNameError(node.keyAt, name, `\`${type.id}\` needs its \`${name}\`.`);
  }
  for (const [name, child] of given)
    (type.settings.get(name) as ShapedField<unknown> | undefined)?.checkWith?.(settings, child, scope);
  return { settings: Object.freeze(settings), state: state as FieldValues };
}

/** Components with fixed values, as in an agent's definition. */
export const fixedComponents = componentMap("components", readComponentConfig);
/** Components whose values may be expressions, as in a state's `grants`. */
export const scriptedComponents = componentMap("scripted_components", compileAttachValues);
