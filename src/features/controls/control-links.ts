// The links by which a player's character controls another agent, such as a vehicle. A seat always keeps its characters,
// so a link can be lost at any time without leaving a player with no agent.

import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { addHold, attach, detach, removeHold } from "../../engine/runtime/attach.ts";
import { withAllCarried } from "../../engine/runtime/carrying.ts";
import { type ComponentType, defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent, destroyed, died } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import type { World } from "../../engine/runtime/world.ts";
import { carry, release } from "../../engine/space/position.ts";
import { isDead } from "../health/index.ts";
import { IDLE_CONTROLS } from "./controls.ts";
import { handOverControls, pilot, setControls } from "./pilot.ts";

const HELD_BY_CONTROL = "control";
const DRIVER_SLOT = "driver";
/** Control ends before other handlers hear of a death, so that they find the player back in their character. */
const FIRST = { priority: 1000 };
const EVERY_TICK = () => 1 / TICKS_PER_SECOND;

type NoSettings = Record<never, never>;

export const controlTaken = defineEvent("control_taken", "Sent to an agent that `take_control` has put a player in.", {
  by: field.agent("Who controls it."),
});

export const controlReleased = defineEvent(
  "control_released",
  "Sent to an agent when its player has left it, for any reason.",
  { by: field.agent("Who controlled it.") },
);

export const controlling: ComponentType<NoSettings, { agent: Agent | null; rides: boolean }> = defineComponent(
  "controlling",
  {
    about: "Its player is in another agent. `take_control` attaches this.",
    state: {
      agent: field.agent("What it controls.", { readOnly: true }),
      rides: field.boolean("Whether that agent carries it.", { readOnly: true }),
    },
    enter({ self, state }) {
      if (state.agent) self.world.game.controlLinks.link(self, state.agent);
    },
    leave: ({ self }) => self.world.game.controlLinks.unlink(self),
    stop: ({ self, state }) => endControl(self, state.agent),
    handlers: (on) => [died, destroyed].map((event) => on(event, ({ self }) => detach(self, controlling), FIRST)),
    timers: {
      // Travel, a script's `release` and a mod that is turned off all break a link without sending an event.
      check: {
        every: EVERY_TICK,
        run({ self, state: { agent, rides } }) {
          const isLinked = agent?.present && agent.get(controlled)?.state.by === self;
          if (!isLinked || (rides && self.holder !== agent)) detach(self, controlling);
        },
      },
    },
  },
);

export const controlled: ComponentType<NoSettings, { by: Agent | null }> = defineComponent("controlled", {
  about: "A player is in it for now, so it has a `pilot` but is not one of `players()`. `take_control` attaches this.",
  state: { by: field.agent("Who controls it.", { readOnly: true }) },
  stop({ self, state: { by } }) {
    if (by?.get(controlling)?.state.agent === self) detach(by, controlling);
    removePlayerFrom(self);
    emit(self, controlReleased, { by });
  },
  handlers: (on) => [died, destroyed].map((event) => on(event, ({ self }) => detach(self, controlled), FIRST)),
  timers: {
    check: {
      every: EVERY_TICK,
      run({ self, state: { by } }) {
        if (!by?.present || by.get(controlling)?.state.agent !== self) detach(self, controlled);
      },
    },
  },
});

function removePlayerFrom(agent: Agent): void {
  detach(agent, controlling);
  setControls(agent, IDLE_CONTROLS);
  removeHold(agent, pilot, HELD_BY_CONTROL);
}

/** Returns the player to `controller`. An agent that was left in another level lets go when that level next runs. */
function endControl(controller: Agent, agent: Agent | null): void {
  if (!agent) return;
  if (controller.holder === agent && controller.slot === DRIVER_SLOT) release(controller);
  const owner = agent.get(controlled)?.state.by ?? controller;
  if (owner !== controller) return;
  if (!agent.present) {
    setControls(agent, IDLE_CONTROLS);
    return;
  }
  detach(agent, controlling);
  handOverControls(agent, controller);
  if (agent.has(controlled)) detach(agent, controlled);
  else removePlayerFrom(agent);
}

function isAvailable(agent: Agent): boolean {
  const { root, game } = agent.world;
  const isTaken = agent.has(pilot) || agent.has(controlling);
  return (
    agent.life !== "leaving" && agent.present && !isTaken && !isDead(agent) && agent !== root && agent !== game.campaign
  );
}

/**
 * Puts the player of `controller` in `agent`, and returns whether it could. Control ends if the mod `pack` is turned
 * off.
 */
export function takeControl(controller: Agent, agent: Agent, rides: boolean, pack: string | undefined): boolean {
  if (agent === controller || !isAvailable(agent)) return false;
  detach(controller, controlling);
  // A handler of `control_released` may have changed either agent.
  if (!controller.present || controller.has(controlling) || !isAvailable(agent)) return false;
  if (rides) {
    if (withAllCarried(controller).includes(agent)) release(agent);
    carry(controller, agent, DRIVER_SLOT);
  }
  addHold(agent, pilot, HELD_BY_CONTROL, { state: { seat: controller.get(pilot)?.state.seat ?? 0 } });
  attach(agent, controlled, { state: { by: controller }, pack });
  attach(controller, controlling, { state: { agent, rides } });
  handOverControls(controller, agent);
  emit(agent, controlTaken, { by: controller });
  return true;
}

/** Given a controlled agent, takes its player out of it. Given a character, brings its player all the way back. */
export function releaseControl(agent: Agent): void {
  detach(agent, agent.has(controlled) ? controlled : controlling);
}

/** The players' own characters, without the agents that they control for a while. */
export function charactersIn(world: World): Agent[] {
  return world.having(pilot).filter((agent) => !agent.has(controlled));
}

/** The character that carries an item, directly or inside something else. That character may itself be carried. */
export function characterCarrying({ holder }: Agent): Agent | undefined {
  if (!holder) return undefined;
  return holder.has(pilot) && !holder.has(controlled) ? holder : characterCarrying(holder);
}
