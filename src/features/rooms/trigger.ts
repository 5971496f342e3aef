import { contains } from "../../engine/core/cell-geometry.ts";
import { distance } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { type AnyComponentType, defineComponent } from "../../engine/runtime/component.ts";
import { components } from "../../engine/runtime/content.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { agentsNear, livePositionOf, position } from "../../engine/space/position.ts";
import { room } from "./room.ts";

const PILOT = "base:pilot";

export const triggerEntered = defineEvent("trigger_entered", "Sent to a `trigger` when an agent comes into it.", {
  by: field.agent("Who came in."),
});

export const triggerLeft = defineEvent(
  "trigger_left",
  "Sent to a `trigger` when an agent that was in it has gone out.",
  {
    by: field.agent("Who went out. It is none for an agent that was destroyed."),
  },
);

/** The agents with a component that are in the trigger's room, or else within `radius` of the trigger. */
function agentsWithin(self: Agent, radius: number, having: AnyComponentType): Agent[] {
  const at = livePositionOf(self);
  if (!at) return [];
  const bounds = self.get(room)?.state;
  if (!bounds) return agentsNear(self.world, at, radius, having, self);
  const middle = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2, tier: at.tier };
  const near = agentsNear(self.world, middle, distance(middle, bounds), having, self);
  return near.filter((other) => contains(bounds, other.need(position).state));
}

export const trigger = defineComponent("trigger", {
  about: "Sends its agent `trigger_entered` and `trigger_left`. It covers the agent's `room`, or else a circle.",
  settings: {
    having: field.ref("components", "It notices the agents with this component.", { default: PILOT }),
    radius: field.number("The circle's radius, in metres. It reaches through walls.", { default: 1, min: 0 }),
    once: field.boolean("It sends one `trigger_entered`, and nothing after that."),
  },
  state: {
    inside: field.list(field.agent("Who is in it.")),
    fired: field.boolean("Someone has come in. Set it to false to use a `once` trigger again."),
  },
  timers: {
    watch: {
      every: () => 1 / TICKS_PER_SECOND,
      run({ self, settings, state }) {
        const isSpent = () => settings.once && state.fired;
        if (isSpent() || settings.having === null) return;
        const before = state.inside;
        const having = self.world.game.content.get(components, settings.having);
        const near = agentsWithin(self, settings.radius, having);
        // A vehicle or a drone has a `pilot` too, but the player is counted once, as their character.
        const now = settings.having === PILOT ? near.filter((agent) => characterOf(agent) === agent) : near;
        if (now.length === before.length && now.every((agent, index) => agent === before[index])) return;
        state.inside = now;
        const [had, has] = [new Set(before), new Set<Agent | null>(now)];
        for (const by of before) if (!has.has(by)) emit(self, triggerLeft, { by });
        for (const by of now) {
          if (had.has(by) || isSpent()) continue;
          state.fired = true;
          emit(self, triggerEntered, { by });
        }
      },
    },
  },
});
