// The component `job`, which tracks the goals of the contract that is being played.

import { distance } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { type Component, defineComponent } from "../../engine/runtime/component.ts";
import { emit } from "../../engine/runtime/dispatch.ts";
import { type Dispatch, defineEvent } from "../../engine/runtime/event.ts";
import { field, type ValuesOf } from "../../engine/runtime/field.ts";
import { NO_PHRASE, type Phrase, Types, type Value } from "../../engine/runtime/value.ts";
import type { World } from "../../engine/runtime/world.ts";
import { createFrame, evaluateOr, type ScriptFrame } from "../../engine/script/frame.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { characterCarrying, charactersIn } from "../../features/controls/control-links.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { interacted, REACH_METRES } from "../../features/interactions/index.ts";
import { companion } from "../../features/travel/index.ts";
import { contracts, type Goal } from "./contract.ts";

const about = { name: field.text("The goal's name."), text: field.phrase("What players are told of it.") };
export const goalMet = defineEvent("goal_met", "Sent to `world` when a goal that was open has been met.", about);
export const goalFailed = defineEvent("goal_failed", "Sent to `world` when a goal has failed.", about);

const jobState = {
  contract: field.ref("contracts", "The contract.", { readOnly: true }),
  /** The agents that the contract placed, by their names in its `place`. */
  placed: field.internal({}, Types.map(Types.agent)),
  /** `achieved`, `failed` and `announced` hold the names of goals. */
  achieved: field.internal([], Types.list(Types.text)),
  failed: field.internal([], Types.list(Types.text)),
  announced: field.internal([], Types.list(Types.text)),
};

type Job = Component<Record<never, never>, ValuesOf<typeof jobState>>;

function goalsOf({ self, state }: Job): readonly Goal[] {
  // A hot reload may have removed the contract.
  return state.contract ? self.world.game.content.get(contracts, state.contract).goals : [];
}

function frameFor({ self, state }: Job, dispatch?: Dispatch): ScriptFrame {
  const { placed } = state;
  const locals: Value[] = [];
  for (const name of self.world.game.content.get(contracts, state.contract).place.keys())
    locals.push(Object.hasOwn(placed, name) ? (placed[name] ?? null) : null);
  return createFrame(self, locals, undefined, dispatch);
}

function targetOf(job: Job, goal: Goal): Agent | null {
  return goal.at ? evaluateOr(goal.at, frameFor(job), null) : null;
}

function isMet(job: Job, goal: Goal): boolean {
  if (job.state.failed.includes(goal.name)) return false;
  if (goal.done) return evaluateOr(goal.done, frameFor(job), false);
  if (!goal.at || job.state.achieved.includes(goal.name)) return true;
  const target = targetOf(job, goal);
  if (goal.by === "defeat") return !target || isDead(target);
  return goal.by === "take" && !!target && leavesWithCrew(target);
}

/** What a player's drone or vehicle holds is left behind with it, unless that is a `companion`. */
function leavesWithCrew(item: Agent): boolean {
  const bearer = outermostHolder(item);
  return characterCarrying(item) !== undefined || (bearer !== item && bearer.has(pilot) && bearer.has(companion));
}

function achieve({ state }: Job, goal: Goal): void {
  if (!state.achieved.includes(goal.name)) state.achieved = [...state.achieved, goal.name];
}

function emitGoalEvent(job: Job, goal: Goal, event: typeof goalMet): void {
  emit(job.self, event, { name: goal.name, text: evaluateOr(goal.text, frameFor(job), NO_PHRASE) });
}

function failIfDue(job: Job, goal: Goal, dispatch?: Dispatch): void {
  const { failed } = goal;
  if (!failed || failed.on !== dispatch?.type || job.state.failed.includes(goal.name)) return;
  if (failed.when && !evaluateOr(failed.when, frameFor(job, dispatch), false)) return;
  job.state.failed = [...job.state.failed, goal.name];
  emitGoalEvent(job, goal, goalFailed);
}

function isReached(target: Agent | null): boolean {
  const at = target && livePositionOf(target);
  if (!at) return false;
  return charactersIn(target.world).some((agent) => {
    const place = livePositionOf(agent);
    return (
      place &&
      distance(place, at) <= REACH_METRES &&
      agent.world.resource(stairFlights).sharedTier(place, at) !== undefined
    );
  });
}

function review(job: Job): void {
  for (const goal of goalsOf(job)) {
    failIfDue(job, goal);
    if (goal.by === "reach" && isReached(targetOf(job, goal))) achieve(job, goal);
    const others = job.state.announced.filter((name) => name !== goal.name);
    const met = (goal.at ?? goal.done) !== undefined && isMet(job, goal);
    const news = met && others.length === job.state.announced.length;
    job.state.announced = met ? [...others, goal.name] : others;
    if (news) emitGoalEvent(job, goal, goalMet);
  }
}

export const job = defineComponent("job", {
  about: "On `world`: the contract that is being worked here. `embark` attaches it.",
  state: jobState,
  timers: { review: { every: () => 0.1, run: review } },
  afterEvent(component, dispatch) {
    for (const goal of goalsOf(component)) {
      failIfDue(component, goal, dispatch);
      const handled = goal.by === "interact" && dispatch.type.id === interacted.id;
      if (handled && dispatch.target === targetOf(component, goal)) achieve(component, goal);
    }
  },
});

export type GoalStatus = {
  readonly name: string;
  readonly text: Phrase;
  readonly met: boolean;
  readonly failed: boolean;
  readonly optional: boolean;
  readonly bonus: number;
  readonly at: Agent | null;
  readonly by: Goal["by"];
  readonly peaceful: boolean;
};

/** The status of each goal, in display order. The list is empty if this world has no contract. */
export function goalsIn(world: World): GoalStatus[] {
  const component = world.root.get(job);
  if (!component) return [];
  return world.game.budget.nonReentrant("goals()", () =>
    goalsOf(component).map((goal) => ({
      name: goal.name,
      text: evaluateOr(goal.text, frameFor(component), NO_PHRASE),
      met: isMet(component, goal),
      failed: component.state.failed.includes(goal.name),
      optional: goal.bonus !== undefined,
      bonus: goal.bonus ?? 0,
      at: targetOf(component, goal),
      by: goal.by,
      peaceful: goal.peaceful,
    })),
  );
}

/** Whether this world has a contract, and all of its required goals are met. */
export function goalsMetIn(world: World): boolean {
  return world.root.has(job) && goalsIn(world).every(({ met, optional }) => met || optional);
}
