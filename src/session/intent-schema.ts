// JSON Schemas for the structure of intents that arrive in a recording or a frame. `applyIntent` checks their values.

import {
  arraySchema,
  dictionarySchema,
  integerSchema,
  objectSchema,
  stringSchema,
} from "../engine/runtime/snapshot-schema.ts";
import { IDLE_CONTROLS } from "../features/controls/controls.ts";
import { CHANGES_SCHEMA } from "./dev/pack-changes.ts";

export const CONTROLS_SCHEMA = objectSchema(
  Object.fromEntries(Object.keys(IDLE_CONTROLS).map((name) => [name, integerSchema])),
);

export const INTENTS_SCHEMA = arraySchema({
  ...objectSchema(
    { seat: integerSchema },
    {
      controls: CONTROLS_SCHEMA,
      command: stringSchema,
      fields: dictionarySchema({ type: ["string", "number", "boolean", "null"] }),
      reload: CHANGES_SCHEMA,
      act: objectSchema({ as: integerSchema, pack: stringSchema, yaml: stringSchema }),
    },
  ),
  additionalProperties: false,
  anyOf: [["controls"], ["command", "fields"], ["reload"], ["act"]].map((required) => ({ required })),
});
