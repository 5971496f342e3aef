// The JSON Schema of a snapshot's structure, so that a malformed snapshot is rejected with a reason instead of being
// half restored.
export const whole = { type: "integer" };
export const text = { type: "string" };
export const list = (items: object) => ({ type: "array", items });
export const mapOf = (values: object) => ({ type: "object", additionalProperties: values });
export const record = (properties: Record<string, object>, optional: Record<string, object> = {}) => ({
  type: "object",
  required: Object.keys(properties),
  properties: { ...properties, ...optional },
});

const hold = record({ by: text, settings: mapOf({}) }, { pack: text });
const component = record({ holds: list(hold), state: mapOf({}) });
const agent = record({
  id: whole,
  is: text,
  slot: text,
  carried: list(whole),
  components: mapOf(component),
  lacks: list(text),
});
const timer = {
  ...record({ due: whole, agent: whole }),
  anyOf: [record({ component: text, name: text }), record({ event: text, fields: mapOf({}) })],
};

const world = record({
  name: text,
  seed: whole,
  tick: whole,
  root: whole,
  streams: mapOf({ ...text, pattern: "^[0-9a-f]{1,16}$" }),
  parts: mapOf({}),
  agents: list(agent),
  timers: list(timer),
});

export const LABEL_SCHEMA = record({ id: text, name: text, version: text });

const asleep = record(
  {
    packs: list(LABEL_SCHEMA),
    agents: list(record({ agent, world: whole, holder: { type: ["integer", "null"] }, alone: { type: "boolean" } })),
    components: list(record({ agent: whole, id: text, component })),
    fields: list(
      record({ agent: whole, component: text, name: text, whole: {}, entries: list({}) }, { hold: text, pack: text }),
    ),
    timers: list(timer),
    cells: list(record({ world: whole, tile: text, standIn: text, indexes: list(whole) })),
  },
  {
    lacks: list(record({ agent: whole, id: text })),
    holds: list(record({ agent: whole, component: text, hold, index: whole })),
  },
);

export const SNAPSHOT_SCHEMA = record(
  {
    version: whole,
    seed: whole,
    tick: whole,
    nextId: whole,
    campaign: whole,
    running: text,
    seats: list(record({ number: whole, name: text, agents: list(whole) }, { badge: text })),
    worlds: list(world),
  },
  { asleep },
);
