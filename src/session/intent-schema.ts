// JSON Schemas for the structure of intents that arrive in a recording or a frame. `applyIntent` checks their values.
import { AT_REST } from "../features/controls/controls.ts";
import { list, mapOf, record, text, whole } from "../runtime/snapshot-schema.ts";
import { CHANGES_SCHEMA } from "./workbench/changes.ts";

export const CONTROLS_SCHEMA = record(Object.fromEntries(Object.keys(AT_REST).map((name) => [name, whole])));

export const INTENTS_SCHEMA = list({
  ...record(
    { seat: whole },
    {
      controls: CONTROLS_SCHEMA,
      command: text,
      fields: mapOf({ type: ["string", "number", "boolean", "null"] }),
      reload: CHANGES_SCHEMA,
      act: record({ as: whole, pack: text, yaml: text }),
    },
  ),
  additionalProperties: false,
  anyOf: [["controls"], ["command", "fields"], ["reload"], ["act"]].map((required) => ({ required })),
});
