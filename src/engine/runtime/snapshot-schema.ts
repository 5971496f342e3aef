// The JSON Schema of a snapshot's structure, so that a malformed snapshot is rejected with a reason instead of being
// half restored.
export const integerSchema = { type: "integer" };
export const stringSchema = { type: "string" };
export const arraySchema = (items: object) => ({ type: "array", items });
export const dictionarySchema = (values: object) => ({ type: "object", additionalProperties: values });
export const objectSchema = (properties: Record<string, object>, optional: Record<string, object> = {}) => ({
  type: "object",
  required: Object.keys(properties),
  properties: { ...properties, ...optional },
});

const hold = objectSchema({ by: stringSchema, settings: dictionarySchema({}) }, { pack: stringSchema });
const component = objectSchema({ holds: arraySchema(hold), state: dictionarySchema({}) });
const agent = objectSchema({
  id: integerSchema,
  is: stringSchema,
  slot: stringSchema,
  carried: arraySchema(integerSchema),
  components: dictionarySchema(component),
  lacks: arraySchema(stringSchema),
});
const timer = {
  ...objectSchema({ due: integerSchema, agent: integerSchema }),
  anyOf: [
    objectSchema({ component: stringSchema, name: stringSchema }),
    objectSchema({ event: stringSchema, fields: dictionarySchema({}) }),
  ],
};

const world = objectSchema({
  name: stringSchema,
  seed: integerSchema,
  tick: integerSchema,
  root: integerSchema,
  streams: dictionarySchema({ ...stringSchema, pattern: "^[0-9a-f]{1,16}$" }),
  parts: dictionarySchema({}),
  agents: arraySchema(agent),
  timers: arraySchema(timer),
});

export const PACK_LABEL_SCHEMA = objectSchema({ id: stringSchema, name: stringSchema, version: stringSchema });

const asleep = objectSchema(
  {
    packs: arraySchema(PACK_LABEL_SCHEMA),
    agents: arraySchema(
      objectSchema({ agent, world: integerSchema, holder: { type: ["integer", "null"] }, alone: { type: "boolean" } }),
    ),
    components: arraySchema(objectSchema({ agent: integerSchema, id: stringSchema, component })),
    fields: arraySchema(
      objectSchema(
        { agent: integerSchema, component: stringSchema, name: stringSchema, whole: {}, entries: arraySchema({}) },
        { hold: stringSchema, pack: stringSchema },
      ),
    ),
    timers: arraySchema(timer),
    cells: arraySchema(
      objectSchema({
        world: integerSchema,
        tile: stringSchema,
        standIn: stringSchema,
        indexes: arraySchema(integerSchema),
      }),
    ),
  },
  {
    lacks: arraySchema(objectSchema({ agent: integerSchema, id: stringSchema })),
    holds: arraySchema(objectSchema({ agent: integerSchema, component: stringSchema, hold, index: integerSchema })),
  },
);

export const SNAPSHOT_SCHEMA = objectSchema(
  {
    version: integerSchema,
    seed: integerSchema,
    tick: integerSchema,
    nextId: integerSchema,
    campaign: integerSchema,
    running: stringSchema,
    seats: arraySchema(
      objectSchema(
        { number: integerSchema, name: stringSchema, agents: arraySchema(integerSchema) },
        { badge: stringSchema },
      ),
    ),
    worlds: arraySchema(world),
  },
  { asleep },
);
