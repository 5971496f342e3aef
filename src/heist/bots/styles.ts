// The `bots` section. Each definition is a style, which holds a bot's choices of tactics and its tuning numbers.
import { secondsToTicks } from "../../engine/core/time.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { Types } from "../../engine/runtime/value.ts";
import type { Section } from "../../engine/script/feature.ts";
import { createFrame, evaluateOr } from "../../engine/script/frame.ts";
import { record, required } from "../../engine/script/shapes/record.ts";
import { boolean, duration, number, oneOf } from "../../engine/script/shapes/scalars.ts";
import { condition, readOnly, withInputs } from "../../engine/script/shapes/scripts.ts";
import { refine } from "../../engine/script/shapes/shape.ts";
import { modeOf } from "../../features/modes/mode.ts";

const measure = number({ min: 0 });
/** A duration, read as ticks. */
const ticks = refine(duration, secondsToTicks);
/** A condition on the bot, which is `self`, and on one other agent, which is `it`. It is read as a function of the two. */
const predicate = refine(
  withInputs({ it: Types.agent }, readOnly(condition)),
  (formula) => (self: Agent, it: Agent) => evaluateOr(formula, createFrame(self, [it]), false),
);

const shape = record({
  stance: required(
    oneOf(["avoid", "attack", "ignore"]),
    "Whether it sneaks until it is noticed, shoots on sight, or sprints past every enemy and danger.",
  ),
  holds_fire: required(
    predicate,
    "Whether it holds its fire while a `peaceful` goal has not failed. `it` is its leader.",
  ),
  charges: required(
    predicate,
    "While it follows another, whether it runs at an enemy (`it`) that it sees but cannot shoot.",
  ),
  hurries: required(predicate, "While this holds, it sprints to its leader (`it`), and takes no notice of enemies."),
  may_drop: required(predicate, "Whether it may drop an item (`it`) to make room for a goal."),
  may_leave: required(predicate, "Whether it makes for the exit (`it`), once there is no goal that it can get to."),
  makes_choices: required(boolean, "Whether it answers menus, and takes up offers between jobs."),
  picks_jobs: required(boolean, "Whether it sets off for the next job when it leads."),
  optional_goals: required(boolean, "Whether it also pursues the goals that have a `bonus`."),
  min_appeal: required(measure, "Between jobs, it takes up only the offers with at least this `appeal`."),
  reaction: required(ticks, "The time from seeing an enemy to its first shot."),
  aim_error: required(measure, "The degrees across which its aim scatters."),
  strafe: required(ticks, "How long it sidesteps one way under fire, before it turns back."),
  alarming_suspicion: required(measure, "It attacks an enemy who watches it with at least this `sight.suspicion`."),
  memory: required(ticks, "How long it remembers an enemy who has gone out of sight."),
  menace_memory: required(ticks, "How long it remembers a `menace` that has gone out of sight."),
  earshot: required(measure, "The metres within which it expects an enemy to hear it walk."),
  cone_margin: required(measure, "The metres that it keeps clear of the end of a vision cone."),
  cone_margin_angle: required(measure, "The degrees that it keeps clear of the sides of a vision cone."),
  stalk_within: required(measure, "While it leads, it creeps up on an enemy within this many metres."),
  patience: required(ticks, "How long it waits for an enemy to look away, before it attacks or walks on."),
  loot_within: required(measure, "While it leads, it loots what is within this many metres. At 0 it never loots."),
  loot_patience: required(ticks, "How long it tries for one piece of loot."),
  follow_distance: required(measure, "The metres that it keeps behind its leader."),
});

export type BotStyle = ReturnType<typeof shape.from>;

export const botStyles: Section<BotStyle> = {
  name: "bots",
  about:
    "Styles in which bots play. One that extends `standard` needs only the keys that it changes. In its conditions, `self` is the bot.",
  shape,
};

/** The style of the bots that fill a game's empty seats. */
export function crewmateStyleOf(game: Game): string {
  return modeOf(game)?.bot_style ?? "follow";
}
