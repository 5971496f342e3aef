import type { Point, TieredPoint } from "../../engine/core/point.ts";
import type { Random } from "../../engine/core/random.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { World } from "../../engine/runtime/world.ts";
import type { Gait } from "../../features/movement/body.ts";
import type { PathFollower } from "./path-follower.ts";
import type { Perception } from "./perception.ts";
import type { Tactic } from "./purposes.ts";
import type { BotStyle } from "./styles.ts";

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
  /** Take only those offers of `work` that serve this tactic. If it is left out, any offer will do. */
  readonly tactic?: Tactic;
}

/** The state that a bot keeps for one level. */
export interface LevelState {
  readonly world: World;
  readonly style: BotStyle;
  readonly perception: Perception;
  readonly pathFollower: PathFollower;
  readonly random: Random;
  /** Where and on which tick the bot last made progress. */
  readonly progress: { at?: TieredPoint; tick: number };
  /** The tick on which the bot first went for each piece of loot. */
  readonly lootAttempts: Map<Agent, number>;
}

/** The inputs to a bot's decisions. */
export interface BotContext extends LevelState {
  readonly self: Agent;
  readonly at: TieredPoint;
  /** The crew member that the bot follows. It may be the bot's own agent. */
  readonly leader: Agent;
}
