import type { Agent } from "../../engine/runtime/agent.ts";
import type { AnyComponentType } from "../../engine/runtime/component.ts";
import { agents, events } from "../../engine/runtime/content.ts";
import { NO_PHRASE, Types } from "../../engine/runtime/value.ts";
import { checkLocalName } from "../../engine/script/actions/local-names.ts";
import { ContentError } from "../../engine/script/content-error.ts";
import type { Section } from "../../engine/script/feature.ts";
import { type Scope, scriptScope } from "../../engine/script/scope.ts";
import { mapOf, optional, record, required } from "../../engine/script/shapes/record.ts";
import { boolean, definitionIn, nameIn, number, oneOf, phrase } from "../../engine/script/shapes/scalars.ts";
import { condition, formula, phraseFormula, readOnly } from "../../engine/script/shapes/scripts.ts";
import { deferred, refine } from "../../engine/script/shapes/shape.ts";
import { entriesOf, textIn, type YamlNode } from "../../engine/script/yaml-node.ts";
import { health } from "../../features/health/index.ts";
import { item } from "../../features/items/item.ts";
import { roomTag } from "../../features/levels/prefabs.ts";

const GOAL_METHODS = ["reach", "take", "interact", "defeat"] as const;

const failure = refine(
  record({
    on: optional(definitionIn(events), "It fails when this event reaches any agent uncancelled."),
    when: optional(deferred(condition), "It fails once this holds. With `on`, it is tried then, and may read `event`."),
  }),
  ({ on, when }, node, scope) => {
    if (!on && !when) throw new ContentError(node.keyAt, "`failed` needs an `on`, a `when` or both.");
    return { on, when: when?.({ ...scope, event: on }) };
  },
);

const goal = refine(
  record({
    text: required(phraseFormula, "What players are told."),
    at: optional(formula<Agent | null>(Types.agent), "The agent that markers point to and bots make for."),
    by: optional(oneOf(GOAL_METHODS), "What must be done to it. Left out, it is `reach`."),
    done: optional(condition, "It is met while this holds. Left out, `by` decides."),
    failed: optional(failure, "What fails it for good. A goal with nothing else is met until then."),
    bonus: optional(number({ min: 0 }), "Extra pay. A goal that has this is optional."),
    peaceful: optional(boolean, "Until it has failed, bots that follow a person hold their fire.", false),
    order: optional(number(), "Lower is listed, and done by bots, first.", 0),
  }),
  (read, node) => {
    const stray = !read.at && entriesOf(node).get("by");
    if (stray) throw new ContentError(stray.keyAt, "`by` needs an `at`, to say what it is done to.");
    if (!read.at && !read.done && !read.failed)
      throw new ContentError(node.keyAt, "A goal needs an `at`, a `done` or a `failed`.");
    return { ...read, by: read.by ?? "reach" };
  },
);

export type Goal = ReturnType<typeof goal.from> & { readonly name: string };

const placement = refine(
  record({
    agent: required(nameIn("agents"), "What is placed."),
    room: optional(
      roomTag,
      "The tag of a room to put it in. With no such room, it goes on a `prize` spot or far from the start.",
    ),
  }),
  (request) => ({ ...request, role: "prize" }),
);

const placeName = (name: string, node: YamlNode): string => {
  checkLocalName(name, node);
  return name;
};

const REQUIRED_COMPONENTS = new Map<string | undefined, AnyComponentType>([
  ["take", item],
  ["defeat", health],
]);

/** This is only a warning, because a script may still attach the missing component, or destroy the agent. */
function warnIfUnachievable(
  name: string,
  goal: YamlNode,
  place: ReadonlyMap<string, { agent: string }>,
  { linker }: Scope,
): void {
  const keys = entriesOf(goal);
  const placed = place.get(textIn(keys.get("at")) ?? "")?.agent;
  const needed = REQUIRED_COMPONENTS.get(textIn(keys.get("by")));
  const at = keys.get("by")?.at;
  if (!placed || !needed || !at || keys.has("done") || linker.get(agents, placed, at).components.has(needed)) return;
  linker.warn(at, `Players cannot meet the goal \`${name}\`, because \`${placed}\` has no \`${needed.id}\`.`);
}

const shape = refine(
  record({
    name: required(phrase, "What the board calls it."),
    about: optional(phrase, "A line for players.", NO_PHRASE),
    level: required(nameIn("levels"), "Where it takes place."),
    seed: optional(number({ whole: true }), "Always make the level from this seed."),
    pay: optional(number({ min: 0 }), "Credits for meeting its goals.", 0),
    place: optional(
      mapOf(placement, { key: placeName }),
      "What is put into the level. Each is a name in the goals.",
      new Map(),
    ),
    goals: optional(deferred(readOnly(mapOf(goal))), "What the crew is to do, by any name. `self` is the `world`."),
  }),
  (read, node, scope) => {
    const goals: Goal[] = [];
    const inputs = [...read.place.keys()].map((name) => [name, Types.agent] as const);
    // Goals may use functions that read contracts, so they are compiled after all contracts have been declared.
    scope.linker.later(() => {
      for (const [name, written] of entriesOf(entriesOf(node).get("goals")))
        warnIfUnachievable(name, written, read.place, scope);
      for (const [name, one] of read.goals?.(scriptScope(scope, inputs)) ?? []) goals.push({ ...one, name });
      goals.sort((a, b) => a.order - b.order || Number(a.bonus !== undefined) - Number(b.bonus !== undefined));
    });
    return { ...read, goals: goals as readonly Goal[] };
  },
);

export type Contract = ReturnType<typeof shape.from>;

export const contracts: Section<Contract> = {
  name: "contracts",
  about: "Jobs: a level, what is put in it, and goals. The table `contract_board` offers them.",
  shape,
  readable: { name: Types.phrase, about: Types.phrase, pay: Types.number, level: { kind: "ref", section: "levels" } },
};
