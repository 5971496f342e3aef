// The component `pilot`, which turns a seat's held controls into its agent's movement and actions on each tick.

import { angleDifference, bearing, pointAhead } from "../../engine/core/angle.ts";
import { cellCentre } from "../../engine/core/cell-geometry.ts";
import { cellUnder, distance, onTier, type Point } from "../../engine/core/point.ts";
import { type Agent, presentOrNull } from "../../engine/runtime/agent.ts";
import { type Component, defineComponent } from "../../engine/runtime/component.ts";
import { characterOf, controlledAgentOf } from "../../engine/runtime/control-chain.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { defineEvent } from "../../engine/runtime/event.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { isTimerRunning, startTimer } from "../../engine/runtime/timers.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import { gridOf } from "../../engine/space/cells.ts";
import { livePositionOf, position } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { isDead } from "../health/index.ts";
import { type InteractionOffer, isInReach, nearestOffer, offersOf } from "../interactions/index.ts";
import { drop, firstQuickItem, heldBy, throwAt, used, using, wield } from "../items/item.ts";
import { approachTouchedGates, body, type Gait, stepBody, walk } from "../movement/body.ts";
import { steerVehicle, vehicle } from "../movement/vehicle.ts";
import { aimOf, BUTTON_NAMES, Button, type Controls, controlsType, IDLE_CONTROLS, moveVectorOf } from "./controls.ts";
import { isInputLocked } from "./input-lock.ts";
import { picked, picker, unpicked } from "./picker.ts";

/** An interaction whose button is being held. */
export type HeldInteraction = Infer<typeof heldInteractionType>;
const heldInteractionType = Types.record({
  target: Types.agent,
  key: Types.text,
  ticks: Types.count,
});

const pilotState = {
  seat: field.number("The number of the seat, from 1.", { readOnly: true }),
  aim: field.point("The place that its player aims at.", { readOnly: true }),
  move: field.point("The direction that its player holds, no longer than 1. East is `x`, and south is `y`.", {
    readOnly: true,
  }),
  controls: field.internal(IDLE_CONTROLS, controlsType),
  /** The buttons whose press has been handled, and that have not been released since. */
  spent: field.internal(0, Types.count),
  work: field.internal(null, Types.nullable(heldInteractionType)),
  /**
   * The item that was in hand when the use button was pressed. An item that comes into the hand later needs a new
   * press.
   */
  triggered: field.internal(null, Types.agent),
};

type Pilot = Component<Record<never, never>, ValuesOf<typeof pilotState>>;

export const buttonField = field.oneOf(BUTTON_NAMES, "button", { default: "use" });

export const buttonPressed = defineEvent(
  "button_pressed",
  "Sent to the agent that a player is in when they press a button. Cancel it, and `use`, `throw`, `interact` or `drop` does nothing else.",
  { button: { ...buttonField, about: "Which button." } },
);

const UNAIMED_METRES = 5;
const MAX_CORRECTION_DEGREES = 15;

export function gaitOf({ buttons }: Controls): Gait {
  if (buttons & Button.sneak) return "sneak";
  return buttons & Button.sprint ? "sprint" : "walk";
}

/**
 * Compensates for lag. A player sees other agents as they were a moment ago, so a shot at one is turned toward its
 * current position, if the angle is small.
 */
function correctedFacing(self: Agent, facing: number, { target, buttons }: Controls): number {
  const meant = buttons & Button.use ? self.world.agent(target) : undefined;
  const [from, to] = [livePositionOf(self), meant && meant !== self && livePositionOf(meant)];
  if (!from || !to || self.world.resource(stairFlights).sharedTier(from, to) === undefined) return facing;
  const exact = bearing(from, to);
  return Math.abs(angleDifference(facing, exact)) <= MAX_CORRECTION_DEGREES ? exact : facing;
}

/** A vehicle moves by its own rules, and a controlled agent that has no body, such as a turret, only turns. */
export function canWalk(agent: Agent): boolean {
  return agent.has(body) ? !agent.has(vehicle) : characterOf(agent) === agent;
}

/** Whether an agent obeys its player's controls now. */
export function obeysControls(agent: Agent): boolean {
  return !isDead(agent) && !isInputLocked(agent);
}

function updateHeldDirection({ self, state }: Pilot): void {
  state.move = onTier(moveVectorOf(obeysControls(self) ? state.controls : IDLE_CONTROLS), 0);
  steerVehicle(self, state.move);
}

/** Sends `button_pressed` for each newly pressed button, and returns the buttons whose event was not cancelled. */
function announcePresses({ self, state }: Pilot, pressed: number): number {
  let allowed = pressed;
  for (const button of BUTTON_NAMES) {
    if (!(pressed & Button[button]) || !emit(self, buttonPressed, { button }).cancelled) continue;
    allowed &= ~Button[button];
    if (button === "use") state.triggered = null;
  }
  return allowed;
}

function move({ self, state }: Pilot): void {
  const here = self.get(position)?.state;
  if (!here) return;
  const { controls } = state;
  const push = moveVectorOf(controls);
  const moving = push.x !== 0 || push.y !== 0;
  const walks = moving && canWalk(self);
  const gait = gaitOf(controls);
  const legs = self.get(body);
  if (legs) legs.state.gait = gait;
  if (walks && !self.holder) approachTouchedGates(self, here, push, gait);
  if (walks && self.present && !self.holder)
    walk(self, stepBody(self, here, push, gait, gridOf(self.world, here.tier)), push);
  const aim: Point | undefined = aimOf(controls);
  if (!self.has(vehicle)) {
    if (aim && distance(here, aim) > 0) here.facing = correctedFacing(self, bearing(here, aim), controls);
    else if (moving) here.facing = bearing({ x: 0, y: 0 }, push);
  }
  state.aim = onTier(aim ?? pointAhead(here, here.facing, UNAIMED_METRES), here.tier);
}

/** The offer that an agent is holding the interact button for, if it is still available. */
function heldOffer(user: Agent, work: HeldInteraction | null): InteractionOffer | undefined {
  const target = presentOrNull(work?.target);
  return target && isInReach(target, user) ? offersOf(target, user).find(({ key }) => key === work?.key) : undefined;
}

function interact({ self, state }: Pilot, pressed: boolean): void {
  const offer = pressed ? nearestOffer(self, aimOf(state.controls)) : heldOffer(self, state.work);
  const ticks = (state.work?.ticks ?? 0) + 1;
  state.work = offer && ticks < offer.holdTicks ? { target: offer.target, key: offer.key, ticks } : null;
  if (!state.work) offer?.perform();
}

/** Calls `act` with the item in hand. If that empties the hand, the agent wields its first quick item. */
export function withHand(agent: Agent, act: (held: Agent | null) => void): void {
  const held = heldBy(agent);
  act(held);
  const next = firstQuickItem(agent);
  if (held && next && !heldBy(agent)) wield(agent, next);
}

function handleHeldItem({ self, state }: Pilot, pressed: number): void {
  if (pressed & Button.use) state.triggered = heldBy(self);
  withHand(self, (held) => {
    if (!held) return;
    if (pressed & Button.throw) throwAt(self, held, state.aim);
    else if (pressed & Button.drop) drop(self, held);
    else if (pressed & Button.use) emit(held, used, { by: self });
    else if (state.controls.buttons & Button.use && held === state.triggered) emit(held, using, { by: self });
  });
}

function pick({ self, state }: Pilot, pressed: number): void {
  const aim = aimOf(state.controls);
  if (aim) state.aim = onTier(cellCentre(cellUnder(aim)), livePositionOf(self)?.tier ?? 0);
  if (aim && pressed & (Button.use | Button.interact)) emit(self, picked, { at: state.aim });
  else if (pressed & Button.throw) emit(self, unpicked);
}

/** A handler may have moved the player into another agent, or out of this one. */
function hasPlayer({ self, holds }: Pilot): boolean {
  return self.present && holds.length > 0 && controlledAgentOf(self) === self;
}

function act(component: Pilot): void {
  const { self, state } = component;
  if (self.world.game.inHasteTick) {
    startTimer(component, "act", 1);
    return;
  }
  const { moveX, moveY, buttons } = state.controls;
  const fresh = buttons & ~state.spent;
  state.spent = buttons;
  if (moveX !== 0 || moveY !== 0 || buttons !== 0) startTimer(component, "act", 1);
  updateHeldDirection(component);
  if (!obeysControls(self)) {
    state.work = null;
    return;
  }
  const pressed = fresh === 0 ? 0 : announcePresses(component, fresh);
  if (!hasPlayer(component)) return;
  if (self.has(picker)) {
    pick(component, pressed);
    return;
  }
  move(component);
  if (self.present && buttons & Button.interact) interact(component, (pressed & Button.interact) !== 0);
  if (hasPlayer(component)) handleHeldItem(component, pressed);
}

export const pilot = defineComponent("pilot", {
  about:
    "A seat commands this agent. Joining attaches it to a character, and `take_control` to what a character controls.",
  state: pilotState,
  timers: { act: { run: act } },
});

/** Sets the controls that apply from the next tick until they are replaced. */
export function setControls(agent: Agent, controls: Controls): void {
  const component = agent.get(pilot);
  if (!component) return;
  const { state } = component;
  state.controls = controls;
  state.spent &= controls.buttons;
  updateHeldDirection(component);
  if (!(controls.buttons & Button.interact)) state.work = null;
  if (!isTimerRunning(component, "act")) startTimer(component, "act", 1);
}

/** Moves the held controls to another agent. A button that is already down does not count as a new press there. */
export function handOverControls(from: Agent, to: Agent): void {
  const controls = from.get(pilot)?.state.controls ?? IDLE_CONTROLS;
  setControls(from, IDLE_CONTROLS);
  setControls(to, controls);
  const state = to.get(pilot)?.state;
  if (state) Object.assign(state, { spent: controls.buttons, triggered: null });
}

/** The offer that a player's interact button is performing now, or else the one that it would perform. */
export function currentOffer(player: Agent): InteractionOffer | undefined {
  if (!obeysControls(player)) return undefined;
  const { work = null, controls = IDLE_CONTROLS } = player.get(pilot)?.state ?? {};
  return heldOffer(player, work) ?? nearestOffer(player, aimOf(controls));
}
