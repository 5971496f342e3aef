import { ahead } from "../../core/angle.ts";
import type { Point } from "../../core/point.ts";
import { Random } from "../../core/random.ts";
import { AT_REST, Button, type Controls, controlsFrom } from "../../features/controls/controls.ts";
import { dropItem, wieldItem } from "../../features/controls/index.ts";
import { picker } from "../../features/controls/picker.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { isInReach, nearestOffer } from "../../features/interactions/index.ts";
import { heldBy } from "../../features/items/item.ts";
import { isBrowsing } from "../../features/menus/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import { agentsOf, type Game } from "../../runtime/game.ts";
import type { World } from "../../runtime/world.ts";
import { peek } from "../../script/frame.ts";
import { placeOf, whereIs } from "../../space/position.ts";
import { commandFrom, type Intent } from "../intent.ts";
import { answerMenu } from "./chores.ts";
import { leaderOf } from "./errands.ts";
import { Legs } from "./legs.ts";
import { Outlook } from "./outlook.ts";
import type { Plan } from "./plan.ts";
import { type Style, Tactics } from "./tactics.ts";

const TICKS_PER_THOUGHT = 4;
const TICKS_PER_CHOICE = 12;
const NOWHERE: Point = { x: 0, y: 0 };
const GAIT_BUTTONS = { sneak: Button.sneak, walk: 0, sprint: Button.sprint };

/** The state that a bot keeps for one level. */
interface Visit {
  readonly world: World;
  readonly outlook: Outlook;
  readonly legs: Legs;
  readonly tactics: Tactics;
  readonly random: Random;
}

/** A computer player for one seat. It sees only what a player would, and affects the game only through intents. */
export class Bot {
  readonly seat: number;
  private readonly style: Style;
  private readonly people: () => readonly number[];
  private readonly minding: boolean;
  private visit: Visit | undefined;
  private plan: Plan = {};
  private held: Controls = AT_REST;

  /**
   * `humanSeats` returns the seats that people play. A bot that substitutes for a disconnected person makes no choices
   * on their behalf.
   */
  constructor(seat: number, style: Style, people: () => readonly number[] = () => [], minding = false) {
    this.minding = minding;
    this.people = people;
    this.seat = seat;
    this.style = style;
  }

  /** Returns the bot's intents. Call it once before each tick. */
  intents(game: Game): Intent[] {
    const [self] = agentsOf(game, this.seat);
    if (!self || !whereIs(self) || !self.has(pilot)) return [];
    return peek(game.world, () => this.play(self, this.visitTo(game.world)), []);
  }

  private visitTo(world: World): Visit {
    if (this.visit?.world !== world) {
      const random = Random.stream(world.seed, `bot ${this.seat}`);
      this.visit = {
        world,
        random,
        outlook: new Outlook(),
        legs: new Legs(),
        tactics: new Tactics(this.style, this.minding),
      };
      this.plan = {};
    }
    return this.visit;
  }

  private play(self: Agent, visit: Visit): Intent[] {
    const { seat } = this;
    const { tick } = self.world.game;
    const browsing = !this.minding && isBrowsing(self);
    const intents = !this.minding && (tick + seat) % TICKS_PER_CHOICE === 0 ? answerMenu(self, seat) : [];
    if (self.has(picker)) return intents;
    // All bots decide on the same tick, because the second bot to read the same agents finds them in the cache.
    if (tick % TICKS_PER_THOUGHT === 0) {
      visit.outlook.look(self);
      this.plan =
        isDead(self) || browsing
          ? {}
          : visit.tactics.decide({ ...visit, self, at: placeOf(self), leader: leaderOf(self, this.people()) });
      const { wield, drop } = this.plan;
      if (wield && heldBy(self) !== wield) intents.push(commandFrom(seat, wieldItem, { item: wield }));
      if (drop) intents.push(commandFrom(seat, dropItem, { item: drop }));
    }
    const controls = this.controlsFor(self, visit.legs);
    const changed = (Object.keys(controls) as (keyof Controls)[]).some((name) => controls[name] !== this.held[name]);
    this.held = controls;
    return changed ? [...intents, { seat, controls }] : intents;
  }

  private controlsFor(self: Agent, legs: Legs): Controls {
    const { goTo, dodge, gait = "walk", work, wield, use } = this.plan;
    // Aiming at the target selects it from whatever else is in reach.
    const near = work?.present && isInReach(work, self) ? placeOf(work) : undefined;
    const aim = near ?? this.plan.aim;
    const working = this.isAtWork(self, legs, near);
    if (dodge !== undefined) legs.forget();
    const onward = goTo && !working ? legs.push(self, goTo) : NOWHERE;
    // A press acts only once, so the button is released between presses, unless an interaction needs it to be held.
    const interact = working && (self.need(pilot).state.work !== null || !(this.held.buttons & Button.interact));
    const fire = use && heldBy(self) === wield && !(this.held.buttons & Button.use);
    const buttons = GAIT_BUTTONS[gait] | (interact ? Button.interact : 0) | (fire ? Button.use : 0);
    return controlsFrom(dodge === undefined ? onward : ahead(NOWHERE, dodge, 1), aim, buttons);
  }

  /**
   * `near` is the position of the plan's target, if that is in reach. A bot that can get no nearer first clears away
   * any other offer that is in the way.
   */
  private isAtWork(self: Agent, legs: Legs, near: Point | undefined): boolean {
    const { work, purposes, goTo } = this.plan;
    // A person may have left the seat while their agent was hiding inside something.
    if (self.holder) return true;
    const isHeldUp = goTo && legs.isHeldUp;
    const offer = near || isHeldUp ? nearestOffer(self, near ?? this.plan.aim) : undefined;
    if (!offer) return false;
    if (isHeldUp && offer.purpose === "clear") return true;
    if (offer.target === work) return purposes?.includes(offer.purpose) ?? true;
    return near !== undefined && !legs.next && offer.purpose !== "leave" && offer.purpose !== "other";
  }
}
