import { pointAhead } from "../../engine/core/angle.ts";
import type { Point } from "../../engine/core/point.ts";
import { Random } from "../../engine/core/random.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import { outermostHolder } from "../../engine/runtime/carrying.ts";
import { controlledAgentOf } from "../../engine/runtime/control-chain.ts";
import { agentsOf, type Game } from "../../engine/runtime/game.ts";
import { readWithoutEffects } from "../../engine/script/frame.ts";
import { copyPositionOf, livePositionOf } from "../../engine/space/position.ts";
import { Button, type Controls, controlsFrom, IDLE_CONTROLS } from "../../features/controls/controls.ts";
import { dropItem, wieldItem } from "../../features/controls/index.ts";
import { commandFrom, type SeatIntent } from "../../features/controls/intent.ts";
import { picker } from "../../features/controls/picker.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { isDead } from "../../features/health/index.ts";
import { isInReach, nearestOffer } from "../../features/interactions/index.ts";
import { heldBy } from "../../features/items/item.ts";
import { isBrowsing } from "../../features/menus/index.ts";
import { answerMenu } from "./between-jobs.ts";
import { leaderOf } from "./objectives.ts";
import { PathFollower, STILL } from "./path-follower.ts";
import { Perception } from "./perception.ts";
import type { BotPlan, LevelState } from "./plan.ts";
import { tacticOf } from "./purposes.ts";
import { botStyles } from "./styles.ts";
import { decide } from "./tactics.ts";

const TICKS_PER_DECISION = 4;
const TICKS_PER_MENU_CHOICE = 12;
/** The ticks in which a bot lets go of all controls, presses `interact`, and lets go again. */
const TICKS_TO_GET_OUT = 3;
const GAIT_BUTTONS = { sneak: Button.sneak, walk: 0, sprint: Button.sprint };

/** A computer player for one seat. It sees only what a player would, and affects the game only through intents. */
export class Bot {
  private levelState: LevelState | undefined;
  private plan: BotPlan = {};
  private held: Controls = IDLE_CONTROLS;
  /** For how long its player has been in another agent, by `take_control`. */
  private ticksInside = 0;

  /**
   * `styleName` is a full name from the `bots` section, or the bare name of one of the base game's styles. `humanSeats`
   * returns the seats that people play.
   */
  constructor(
    readonly seat: number,
    private readonly styleName: string,
    private readonly humanSeats: () => readonly number[] = () => [],
  ) {}

  /** Returns the bot's intents. Call it once before each tick. */
  intents(game: Game): SeatIntent[] {
    const [self] = agentsOf(game, this.seat);
    if (!self || !livePositionOf(self) || !self.has(pilot)) return [];
    const inside = controlledAgentOf(self);
    this.ticksInside = inside === self ? 0 : this.ticksInside + 1;
    if (inside !== self && this.ticksInside <= TICKS_TO_GET_OUT) return this.tapInteract();
    // A bot steers by where its character is, so it cannot work something that does not carry the character.
    if (inside !== self && inside !== outermostHolder(self)) return [];
    return readWithoutEffects(game.world, () => this.play(self, this.levelStateFor(game)), []);
  }

  /** `interact` is the usual way out of a vehicle or a drone. A driver whom it does not let out goes on to drive. */
  private tapInteract(): SeatIntent[] {
    this.held = controlsFrom(STILL, undefined, this.ticksInside === TICKS_TO_GET_OUT - 1 ? Button.interact : 0);
    return [{ seat: this.seat, controls: this.held }];
  }

  private levelStateFor({ world, content }: Game): LevelState {
    if (this.levelState?.world !== world) {
      this.levelState = {
        world,
        style: content.get(botStyles, content.names.find(botStyles.name, this.styleName, "base") ?? this.styleName),
        perception: new Perception(),
        pathFollower: new PathFollower(),
        random: Random.stream(world.seed, `bot ${this.seat}`),
        progress: { tick: 0 },
        lootAttempts: new Map(),
      };
      this.plan = {};
    }
    return this.levelState;
  }

  private play(self: Agent, levelState: LevelState): SeatIntent[] {
    const { seat } = this;
    const { style, perception, pathFollower } = levelState;
    const { tick } = self.world.game;
    const browsing = style.makes_choices && isBrowsing(self);
    const intents = style.makes_choices && (tick + seat) % TICKS_PER_MENU_CHOICE === 0 ? answerMenu(self, seat) : [];
    if (self.has(picker)) return intents;
    // All bots decide on the same tick, because the second bot to read the same agents finds them in the cache.
    if (tick % TICKS_PER_DECISION === 0) {
      perception.update(self, style);
      this.plan =
        isDead(self) || browsing
          ? {}
          : decide({
              ...levelState,
              self,
              at: copyPositionOf(self),
              leader: leaderOf(self, this.humanSeats()),
            });
      const { wield, drop } = this.plan;
      if (wield && heldBy(self) !== wield) intents.push(commandFrom(seat, wieldItem, { item: wield }));
      if (drop) intents.push(commandFrom(seat, dropItem, { item: drop }));
    }
    const controls = this.controlsFor(self, pathFollower);
    const changed = (Object.keys(controls) as (keyof Controls)[]).some((name) => controls[name] !== this.held[name]);
    this.held = controls;
    return changed ? [...intents, { seat, controls }] : intents;
  }

  private controlsFor(self: Agent, pathFollower: PathFollower): Controls {
    const { goTo, dodge, gait = "walk", work, wield, use } = this.plan;
    // Aiming at the target selects it from whatever else is in reach.
    const near = work?.present && isInReach(work, self) ? copyPositionOf(work) : undefined;
    const aim = near ?? this.plan.aim;
    const working = this.shouldInteract(self, pathFollower, near);
    if (dodge !== undefined) pathFollower.clearPath();
    const onward = goTo && !working ? pathFollower.moveVectorToward(self, goTo) : STILL;
    // A press acts only once, so the button is released between presses, unless an interaction needs it to be held.
    const interact = working && (self.need(pilot).state.work !== null || !(this.held.buttons & Button.interact));
    const fire = use && heldBy(self) === wield && !(this.held.buttons & Button.use);
    const buttons = GAIT_BUTTONS[gait] | (interact ? Button.interact : 0) | (fire ? Button.use : 0);
    return controlsFrom(dodge === undefined ? onward : pointAhead(STILL, dodge, 1), aim, buttons);
  }

  /**
   * `near` is the position of the plan's target, if that is in reach. A bot that can get no nearer first clears away
   * any other offer that is in the way, if that is an item or serves some tactic.
   */
  private shouldInteract(self: Agent, pathFollower: PathFollower, near: Point | undefined): boolean {
    const { work, tactic, goTo } = this.plan;
    // A person may have left the seat while their agent was hiding inside something.
    if (self.holder && this.ticksInside === 0) return true;
    const isHeldUp = goTo && pathFollower.isBlocked;
    const offer = near || isHeldUp ? nearestOffer(self, near ?? this.plan.aim) : undefined;
    if (!offer) return false;
    const served = tacticOf(self, offer);
    if (isHeldUp && served === "unblock") return true;
    if (offer.target === work) return !tactic || served === tactic;
    return near !== undefined && !pathFollower.next && (served !== undefined || offer.key === "take");
  }
}
