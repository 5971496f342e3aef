// The actions that create, change, move and destroy agents.
import { normalizeDegrees } from "../../core/angle.ts";
import { secondsToTicks } from "../../core/time.ts";
import { presentOrNull } from "../../runtime/agent.ts";
import { attach, detach } from "../../runtime/attach.ts";
import { allFieldsOf } from "../../runtime/component.ts";
import { agents, components } from "../../runtime/content.ts";
import { emit } from "../../runtime/dispatch.ts";
import { laden } from "../../runtime/event.ts";
import { field } from "../../runtime/field.ts";
import { ScriptError } from "../../runtime/script-error.ts";
import { destroy } from "../../runtime/spawn.ts";
import { Types } from "../../runtime/value.ts";
import { firstFreeCell } from "../../space/cells.ts";
import { stopCoasting } from "../../space/momentum.ts";
import { carry, livePositionOf, moveTo, release, spawnAt } from "../../space/position.ts";
import { optional, record, required, shorthand } from "../shapes/record.ts";
import { delay } from "../shapes/scripts.ts";
import { refine } from "../shapes/shape.ts";
import { type ActionType, argument, defineAction } from "./action.ts";
import { argumentField } from "./arguments.ts";
import { compileWith, namedDefinition } from "./named-definition.ts";
import type { ProgramBuilder } from "./program.ts";
import { missingField, splitAttachValues, valueMapShape } from "./with.ts";

const attaching = record({
  component: required(namedDefinition(components), "Which component."),
  to: argument(argumentField.agentOrSelf("Who gets it.")),
  with: optional(valueMapShape, "Its settings or state. The settings last as long as this attachment does."),
  for: optional(delay, "How long it is held. Attaching it again starts this afresh."),
});

const attachShape = refine(shorthand("component", attaching), (read, node, scope) => {
  const { component } = read;
  const valuesOf = compileWith(read.with, component, (type) => ({ fields: allFieldsOf(type) }), scope);
  const isComplete = component.fixed && !missingField(component.fixed.settings, read.with);
  const author = node.keyAt.pack;
  const authorPrefix = `${author}:`;
  return (code: ProgramBuilder) =>
    code.add(node.keyAt, (frame) => {
      const type = component.get(frame);
      const agent = read.to(frame);
      const unset = isComplete ? undefined : missingField(type.settings, read.with);
      if (unset && !agent.has(type) && !agent.definition.components.has(type))
        throw new ScriptError(`\`${type.id}\` needs its \`${unset}\`, under \`with\``);
      // The hold records its pack only for a mod that attaches another pack's component. A mod's own component goes
      // dormant with the mod anyway, and `base` is never off.
      const pack = author === "base" || type.id.startsWith(authorPrefix) ? undefined : author;
      const { settings, state } = splitAttachValues(type, valuesOf(frame, type));
      attach(agent, type, { settings, state, pack }, read.for && secondsToTicks(read.for(frame)));
    });
});

export const agentActions: readonly ActionType[] = [
  { name: "attach", about: "Adds a component. One that is already there keeps its state.", shape: attachShape },
  defineAction("detach", {
    about: "Removes a component, whatever holds it. Does nothing if it is not there.",
    takes: {
      component: argumentField.name("components", "Which component."),
      from: argumentField.maybe(field.agent("Who loses it. Left out, it is `self`.")),
    },
    short: "component",
    run({ component, from }, { self, world }) {
      const agent = from === undefined ? presentOrNull(self) : from;
      if (agent) detach(agent, world.game.content.get(components, component));
    },
  }),
  defineAction("spawn", {
    about: "Makes an agent, which is `result`.",
    takes: {
      agent: argumentField.name("agents", "Its definition."),
      at: argumentField.maybe(
        field.point("Where. Left out, it is at `self`, or on the first floor tile if that has no place."),
      ),
      facing: argumentField.maybe(field.number("Which way it faces, in degrees.")),
    },
    short: "agent",
    gives: Types.agent,
    run({ agent, at, facing }, { self, world }) {
      const place = at ?? livePositionOf(self) ?? firstFreeCell(world);
      return spawnAt(world, world.game.content.get(agents, agent), place, facing && normalizeDegrees(facing));
    },
  }),
  defineAction("destroy", {
    about: "Ends an agent, and lets fall what it carried. Does nothing for none.",
    takes: { agent: field.agent("Who.") },
    short: "agent",
    run: ({ agent }) => agent && destroy(agent),
  }),
  defineAction("carry", {
    about: "Has one agent carry another, which is then wherever its holder is.",
    takes: {
      agent: argumentField.agent("What is carried."),
      by: argumentField.agentOrSelf("Who carries it."),
      slot: field.text("Where it is kept, such as `hand`, `pack` or `feet`."),
    },
    short: "agent",
    run({ agent, by, slot }) {
      carry(agent, by, slot);
      emit(by, laden, { what: agent });
    },
  }),
  defineAction("release", {
    about: "Lets a carried agent fall. Does nothing for none.",
    takes: { agent: field.agent("What is let go.") },
    short: "agent",
    run: ({ agent }) => agent && release(agent),
  }),
  defineAction("teleport", {
    about: "Puts an agent somewhere, with all that it carries. It leaves its holder, if it has one.",
    takes: { agent: argumentField.agentOrSelf("Who."), to: argumentField.placeOrSelf("Where.") },
    run({ agent, to }) {
      release(agent);
      stopCoasting(agent);
      moveTo(agent, to);
    },
  }),
];
