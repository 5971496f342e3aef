import type { Point, Spot } from "../../core/point.ts";
import type { Random } from "../../core/random.ts";
import type { Offer } from "../../features/interactions/index.ts";
import type { Gait } from "../../features/movement/body.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Legs } from "./legs.ts";
import type { Outlook } from "./outlook.ts";

/** What a bot means to do until it next thinks. Whatever is left out, it does not do. */
export interface Plan {
  /** By a path. */
  readonly goTo?: Spot | undefined;
  /** Straight, in this direction. */
  readonly dodge?: number | undefined;
  readonly gait?: Gait;
  readonly aim?: Point;
  /** Take this in hand, and use it if `use` says so. */
  readonly wield?: Agent;
  readonly use?: boolean;
  readonly drop?: Agent | undefined;
  /** Interact, once this is what is on offer. */
  readonly work?: Agent;
  /** The offers of `work` that are any use. Left out, all are. */
  readonly purposes?: readonly Offer["purpose"][];
}

/** What a bot's decisions have to go on. */
export interface Mind {
  readonly self: Agent;
  readonly at: Spot;
  readonly outlook: Outlook;
  readonly legs: Legs;
  readonly random: Random;
  /** Whom it keeps to. It may be itself. */
  readonly leader: Agent;
}
