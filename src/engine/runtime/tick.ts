// The phases of a tick. Read this file from `tick`, at the bottom.
import { HELD_BY_TIMED_ATTACH, removeHold, restartRepeatingTimer } from "./attach.ts";
import type { Component } from "./component.ts";
import { ADDED_TIMER, announceAdded } from "./content-change.ts";
import { emit } from "./dispatch.ts";
import type { Game } from "./game.ts";
import { haste, mayRunExtraTick } from "./haste.ts";
import { ScriptError } from "./script-error.ts";
import { ComponentTimer, isTimerRunning, type Timer, takeIfDue, timerOf } from "./timers.ts";
import type { World } from "./world.ts";

const MAX_TRAVELS_PER_TICK = 4;

function runComponentTimer(componentTimer: ComponentTimer): void {
  restartRepeatingTimer(componentTimer);
  componentTimer.handler?.run(componentTimer.component);
}

/**
 * Ends a timed `attach`. Timers that are due on this tick run first, so a component that is attached for three seconds
 * and acts every second acts three times.
 */
function expireTimedHold(component: Component): void {
  const { self, type } = component;
  for (const name of type.timers.keys()) {
    if (takeIfDue(component, name)) self.world.game.runChain(runComponentTimer, timerOf(component, name));
  }
  if (!isTimerRunning(component, HELD_BY_TIMED_ATTACH) && component.holds.length > 0)
    removeHold(self, type, HELD_BY_TIMED_ATTACH);
}

function fireTimer(timer: Timer): void {
  if (!(timer instanceof ComponentTimer)) {
    timer.agent.delayedEvents?.delete(timer);
    emit(timer.agent, timer.event, timer.fields);
  } else if (timer.name === HELD_BY_TIMED_ATTACH) expireTimedHold(timer.component);
  else if (timer.name === ADDED_TIMER) announceAdded(timer.agent, timer.component);
  else runComponentTimer(timer);
}

/** Performs any pending travel, and resets the budget. After this, the game can be saved. */
export function endTick(game: Game): void {
  // Arriving in a world may request more travel.
  for (let made = 0; game.pendingTravel; made++) {
    const { pendingTravel } = game;
    game.pendingTravel = undefined;
    game.budget.reset();
    game.runChain(() => {
      if (made >= MAX_TRAVELS_PER_TICK)
        throw new ScriptError(`more than ${MAX_TRAVELS_PER_TICK} journeys in one tick`, pendingTravel.where);
      pendingTravel.go();
    });
  }
  game.budget.reset();
}

function runSystems(world: World): void {
  const { budget, content } = world.game;
  for (const system of content.systems) budget.unmetered(() => system(world));
}

/** Fires the timers that are due, in the order in which they were set. */
function fireDueTimers(world: World): void {
  const due = world.timers.dueAt(world.tick);
  while (due?.first) {
    const timer = due.first;
    world.timers.stop(timer);
    if (timer.agent.life !== "gone") world.game.runChain(fireTimer, timer);
  }
}

function tickWorld(world: World): void {
  world.tick++;
  runSystems(world);
  fireDueTimers(world);
}

/**
 * Runs the extra ticks of haste. Each has its own budget, so a script that fits in an ordinary tick also fits in haste.
 */
function runHasteTicks(world: World): void {
  const { game } = world;
  const owed = world.resource(haste);
  let work = 0;
  for (let gained = 0; gained < owed.rate && owed.left > 0 && !game.pendingTravel; gained++) {
    work += game.budget.spent;
    if (!mayRunExtraTick(gained, work)) return;
    game.budget.reset();
    owed.left--;
    game.inHasteTick = true;
    tickWorld(world);
    game.inHasteTick = false;
  }
}

/**
 * Advances the game by one tick, after the tick's intents have been applied. The running world runs its systems and
 * then its timers, repeats both for any extra ticks of haste, and travel comes last. Systems run no scripts, so an
 * agent with no timer costs no script time.
 */
export function tick(game: Game): void {
  game.tick++;
  tickWorld(game.world);
  runHasteTicks(game.world);
  endTick(game);
}
