import type { Point, TieredPoint } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { InteractionOffer } from "../../features/interactions/index.ts";
import type { Gait } from "../../features/movement/body.ts";
import type { PathFollower } from "./path-follower.ts";
import type { Perception } from "./perception.ts";

/** What a bot intends to do until its next decision. It does nothing that the plan leaves out. */
export interface BotPlan {
  /** Follow a path to this place. */
  readonly goTo?: TieredPoint | undefined;
  /** Move straight in this direction, in degrees. */
  readonly dodge?: number | undefined;
  readonly gait?: Gait;
  readonly aim?: Point;
  /** Take this item in hand, and use it if `use` is set. */
  readonly wield?: Agent;
  readonly use?: boolean;
  readonly drop?: Agent | undefined;
  /** Interact with this agent, once its offer is the one that the interact button would take. */
  readonly work?: Agent;
  /** The purposes of the offers of `work` that are worth taking. If this is left out, all are. */
  readonly purposes?: readonly InteractionOffer["purpose"][];
}

/** The inputs to a bot's decisions. */
export interface BotContext {
  readonly self: Agent;
  readonly at: TieredPoint;
  readonly perception: Perception;
  readonly pathFollower: PathFollower;
  readonly random: Random;
  /** The crew member that the bot follows. It may be the bot's own agent. */
  readonly leader: Agent;
}
