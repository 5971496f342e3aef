import { letGo, rearm, TIMED } from "./attach.ts";
import type { Component } from "./component.ts";
import { ADDED, announceAdded } from "./content-change.ts";
import { emit } from "./dispatch.ts";
import { Fault } from "./fault.ts";
import type { Game } from "./game.ts";
import { haste, mayGainTick } from "./haste.ts";
import { Alarm, isTimerRunning, type Timer, takeIfDue, timerOf } from "./timers.ts";
import type { World } from "./world.ts";

const MOST_JOURNEYS = 4;

function ring(alarm: Alarm): void {
  rearm(alarm);
  alarm.handler?.run(alarm.component);
}

/**
 * Ends a timed `attach`. Timers that are due on this tick run first, so a component that is attached for three seconds
 * and acts every second acts three times.
 */
function expire(component: Component): void {
  const { self, type } = component;
  for (const name of type.timers.keys()) {
    if (takeIfDue(component, name)) self.world.game.chain(ring, timerOf(component, name));
  }
  if (!isTimerRunning(component, TIMED) && component.holds.length > 0) letGo(self, type, TIMED);
}

function fire(timer: Timer): void {
  if (!(timer instanceof Alarm)) {
    timer.agent.eventsToCome?.delete(timer);
    emit(timer.agent, timer.event, timer.fields);
  } else if (timer.name === TIMED) expire(timer.component);
  else if (timer.name === ADDED) announceAdded(timer.agent, timer.component);
  else ring(timer);
}

/** Performs any pending travel, and resets the budget. After this, the game can be saved. */
export function endTick(game: Game): void {
  // Arriving in a world may request more travel.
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

function passTick(world: World): void {
  const { game } = world;
  game.budget.aside(() => world.advance());
  const due = world.timers.dueAt(world.tick);
  while (due?.first) {
    const timer = due.first;
    world.timers.stop(timer);
    if (timer.agent.life !== "gone") game.chain(fire, timer);
  }
}

/**
 * Runs the extra ticks of haste. Each has its own budget, so a script that fits in an ordinary tick also fits in haste.
 */
function gainTicks(world: World): void {
  const { game } = world;
  const owed = world.part(haste);
  let work = 0;
  for (let gained = 0; gained < owed.rate && owed.left > 0 && !game.departure; gained++) {
    work += game.budget.spent;
    if (!mayGainTick(gained, work)) return;
    game.budget.renew();
    owed.left--;
    game.hurried = true;
    passTick(world);
    game.hurried = false;
  }
}

/** Advances the game by one tick. Scripts run only from timers, so an idle agent costs nothing. */
export function tick(game: Game): void {
  game.tick++;
  passTick(game.world);
  gainTicks(game.world);
  endTick(game);
}
