// The outline of a snapshot, so that one from outside is refused with a reason rather than half restored.
const whole = { type: "integer" };
const text = { type: "string" };
const list = (items: object) => ({ type: "array", items });
const mapOf = (values: object) => ({ type: "object", additionalProperties: values });
const record = (properties: Record<string, object>) => ({
  type: "object",
  required: Object.keys(properties),
  properties,
});

const component = record({ holds: list(record({ by: text, settings: mapOf({}) })), state: mapOf({}) });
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

export const SNAPSHOT_SCHEMA = record({
  version: whole,
  seed: whole,
  tick: whole,
  nextId: whole,
  campaign: whole,
  running: text,
  seats: list(record({ number: whole, name: text, agents: list(whole) })),
  worlds: list(world),
});
