import { letGo, rearm, TIMED } from "./attach.ts";
import { emit } from "./dispatch.ts";
import { Fault } from "./fault.ts";
import type { Game } from "./game.ts";
import { isLive, isTimerRunning, type Timer, takeIfDue } from "./timers.ts";

const MOST_JOURNEYS = 4;

function fire({ agent, job }: Pick<Timer, "agent" | "job">): void {
  if ("event" in job) {
    emit(agent, job.event, job.fields);
    return;
  }
  const { component, name } = job;
  if (name !== TIMED) {
    rearm(component, name);
    component.type.timers.get(name)?.run(component);
    return;
  }
  // What is attached for three seconds and acts every second acts three times.
  for (const other of component.type.timers.keys()) {
    if (takeIfDue(component, other)) agent.world.game.chain(() => fire({ agent, job: { component, name: other } }));
  }
  if (!isTimerRunning(component, TIMED) && component.holds.length > 0) letGo(agent, component.type, TIMED);
}

/** Makes the journey that had to wait for the end of a tick, and renews the budget. Then the game can be saved. */
export function endTick(game: Game): void {
  // Arriving may ask for another.
  for (let made = 0; game.departure; made++) {
    const { departure } = game;
    game.departure = undefined;
    game.budget.renew();
    game.chain(() => {
      if (made >= MOST_JOURNEYS) throw new Fault(`more than ${MOST_JOURNEYS} journeys in one tick`, departure.where);
      departure.go();
    });
  }
  game.budget.renew();
}

/** One tick. Everything happens by a timer, so an agent with nothing to do costs nothing. */
export function tick(game: Game): void {
  const { world } = game;
  game.tick++;
  world.tick++;
  for (const timer of world.timers.take(world.tick)) {
    if (!isLive(timer)) continue;
    world.timers.stop(timer);
    game.chain(() => fire(timer));
  }
  endTick(game);
}
