import { ticksIn } from "../core/time.ts";
import { letGo, TIMED } from "./attach.ts";
import { LIMITS } from "./budget.ts";
import { emit } from "./dispatch.ts";
import type { Game } from "./game.ts";
import { isLive, startTimer, type Timer } from "./timers.ts";

function fire({ agent, job }: Timer): void {
  if ("event" in job) {
    emit(agent, job.event, job.fields);
  } else if (job.name === TIMED) {
    letGo(agent, job.component.type, TIMED);
  } else {
    const handler = job.component.type.timers.get(job.name);
    if (handler?.every) startTimer(job.component, job.name, ticksIn(handler.every(job.component)));
    handler?.run(job.component);
  }
}

/** Does what had to wait for the end of a tick, and renews the budget. Afterwards the game can be saved. */
export function settle(game: Game): void {
  for (let round = 0; game.deferred.length > 0; round++) {
    const waiting = game.deferred.splice(0);
    game.chain(() => {
      if (round >= LIMITS.nesting) throw game.budget.overrun(`more than ${LIMITS.nesting} journeys in one tick`);
      for (const work of waiting) game.chain(work);
    });
  }
  game.budget.left = LIMITS.work;
}

/** One tick. Everything happens by a timer, so an agent with nothing to do costs nothing. */
export function tick(game: Game): void {
  const { world } = game;
  game.tick++;
  world.tick++;
  for (const timer of world.timers.take(world.tick)) {
    if (!isLive(timer)) continue;
    timer.stopped = true;
    game.chain(() => fire(timer));
  }
  settle(game);
}
