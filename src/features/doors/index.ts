import { secondsToTicks } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field } from "../../engine/runtime/field.ts";
import { isTimerRunning, startTimer } from "../../engine/runtime/timers.ts";
import type { Feature } from "../../engine/script/feature.ts";
import { obstacle, setOpen } from "../../engine/space/obstacle.ts";
import { agentsNear, copyPositionOf } from "../../engine/space/position.ts";
import { isDead } from "../health/index.ts";
import { canUnlock, lock } from "../locks/index.ts";
import { approached, body } from "../movement/body.ts";

const by = { by: field.agent("Who came to it.") };
const opened = defineEvent("opened", "A door has opened.", by);
const closed = defineEvent("closed", "A door has closed.", {});
const unlocked = defineEvent("unlocked", "A lock has been opened for good, by its key.", by);
const refused = defineEvent(
  "refused",
  "A locked or jammed door has stayed shut. It is sent once a second at most.",
  by,
);

/** Whether a door would open at once for an agent that walked up to it. */
export function opensFor(gate: Agent, agent: Agent): boolean {
  return gate.get(door)?.state.jammed === false && canUnlock(gate, agent);
}

const DOORWAY_METRES = 1.1;

export const door = defineComponent("door", {
  about: "Opens its `obstacle` for whoever walks up to it, and closes once they are through.",
  settings: { linger: field.duration("How long it stays open.", { default: 1.5, min: 0 }) },
  state: {
    jammed: field.boolean("It does not open. Paths still lead through it, and bots look for a way to `clear` it."),
    wedged: field.boolean("It stands open, jammed or not."),
  },
  requires: [obstacle],
  changed(component) {
    if (component.state.wedged) setOpen(component.self, true);
    else if (component.self.get(obstacle)?.state.open) startTimer(component, "close", secondsToTicks(0.5));
  },
  handlers: (on) => [
    on(approached, (component, event) => {
      const { self, settings, state } = component;
      if (!event.by?.present) return;
      if (state.jammed || !canUnlock(self, event.by)) {
        if (isTimerRunning(component, "sulk")) return;
        startTimer(component, "sulk", secondsToTicks(1));
        emit(self, refused, event);
        return;
      }
      const bolt = self.get(lock)?.state;
      const wasLocked = bolt?.locked;
      if (bolt) bolt.locked = false;
      setOpen(self, true);
      startTimer(component, "close", secondsToTicks(settings.linger));
      if (wasLocked) emit(self, unlocked, event);
      emit(self, opened, event);
    }),
  ],
  timers: {
    sulk: { run() {} },
    close: {
      run(component) {
        const { self, state } = component;
        if (state.wedged) return;
        if (agentsNear(self.world, copyPositionOf(self), DOORWAY_METRES, body).some((agent) => !isDead(agent))) {
          startTimer(component, "close", secondsToTicks(0.5));
          return;
        }
        setOpen(self, false);
        emit(self, closed);
      },
    },
  },
});

export const doorsFeature: Feature = { components: [door], events: [opened, closed, unlocked, refused] };
