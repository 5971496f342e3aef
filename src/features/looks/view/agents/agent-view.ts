import type { HeadPose } from "../../../../client/render/camera/camera-controller.ts";
import { approach, GUN_HEIGHT } from "../../../../client/render/easing.ts";
import { type BoxFinish, BoxMaterial } from "../../../../client/render/gl/box-material.ts";
import type { Pose, PoseInterpolator } from "../../../../client/render/pose-interpolator.ts";
import { RADIANS_PER_DEGREE } from "../../../../engine/core/angle.ts";
import { clamp } from "../../../../engine/core/point.ts";
import type { Agent } from "../../../../engine/runtime/agent.ts";
import { obstacle } from "../../../../engine/space/obstacle.ts";
import { controlling } from "../../../controls/control-links.ts";
import { pilot } from "../../../controls/pilot.ts";
import { isDead } from "../../../health/index.ts";
import { item } from "../../../items/item.ts";
import { flying } from "../../../missiles/index.ts";
import { body } from "../../../movement/body.ts";
import { vehicle } from "../../../movement/vehicle.ts";
import { isTeammate, separateSight } from "../../../senses/shared-sight.ts";
import { HAND_SLOTS } from "../../animation/hands.ts";
import { hasOwnView, liftOf } from "../../carried.ts";
import { effectiveLookOf } from "../../effective-look.ts";
import { look, lying } from "../../look.ts";
import { BodyAnimator } from "./body-animator.ts";
import { HeldItemView } from "./held-item-view.ts";
import { LookModel } from "./look-model.ts";
import type { ModelContext } from "./model-context.ts";
import { WornItemsView } from "./worn-items-view.ts";

export type AgentViewRole = "body" | "loot" | "shot" | "fixture" | "prop";

function roleOf(agent: Agent): AgentViewRole {
  if (agent.has(vehicle)) return "prop";
  if (agent.has(body) || agent.has(pilot)) return "body";
  if (agent.has(item)) return "loot";
  if (agent.has(flying)) return "shot";
  if (agent.get(look)?.settings.fixed) return "fixture";
  // Content may take the `body` from what has died.
  return isDead(agent) ? "body" : "prop";
}

function isDown(agent: Agent): boolean {
  return isDead(agent) || agent.has(lying);
}

const MATERIALS: Readonly<Record<AgentViewRole, BoxMaterial>> = {
  body: BoxMaterial.stranger,
  loot: BoxMaterial.loot,
  shot: BoxMaterial.loose,
  fixture: BoxMaterial.fixed,
  prop: BoxMaterial.loose,
};

function materialOf(agent: Agent, seen: boolean, { viewer }: ModelContext): BoxMaterial {
  // The floor under a cloud is unseen, which would draw all but the cloud's rim in the fog of war's blueprint style.
  if (seen && agent.get(obstacle)?.settings.hazy) return BoxMaterial.loose;
  if (!isTeammate(viewer, agent)) return MATERIALS[roleOf(agent)];
  const ridesInView = agent.has(controlling) && hasOwnView(agent);
  return agent.holder && !ridesInView ? BoxMaterial.stowed : BoxMaterial.crew;
}

/** Agents with these roles are outlined, and show through whatever hides them. */
const OUTLINED_ROLES: readonly AgentViewRole[] = ["body", "loot", "shot"];
const SECONDS = { toShow: 0.08, toHide: 0.2, ofFlash: 0.14, toDim: 0.4 };
/** Loose items are drawn at least this large, but no more than doubled. */
const LOOT_METRES = 0.56;
/** Metres a second, up and down. */
const CLIMBING_SPEED = 4;

/** The visual representation of one agent, with what it holds and wears. */
export class AgentView {
  readonly role: AgentViewRole;
  readonly model: LookModel;
  /** Set if the camera is in this agent's head. Only what the agent holds is then drawn. */
  readonly head: Readonly<HeadPose> | undefined;
  readonly finish: BoxFinish;
  /** The pose at which the agent was last drawn. */
  pose: Pose | undefined;
  /** Whether that pose differed from the one in the frame before. */
  moved = false;
  /** The height of the obstacle that the agent is standing on. */
  ground = 0;
  readonly scale: number;
  readonly animator: BodyAnimator | undefined;
  private readonly hands: readonly HeldItemView[];
  private readonly wornItems: WornItemsView | undefined;
  private readonly hovers: boolean;
  private clock: number;
  private hasAnimatedItems = false;
  private altitude: number;
  private climbed = 0;
  /** The metres by which flying or being carried raises the agent. The value eases towards `wantedLift`. */
  private lift: number;
  private wantedLift: number;
  /** The height of the floor under the agent. */
  private floor = 0;

  constructor(
    private readonly context: ModelContext,
    readonly agent: Agent,
    /** Whether the crew can see the agent. */
    public seen: boolean,
    clock: number,
    head?: Readonly<HeadPose>,
  ) {
    this.head = head;
    this.role = roleOf(agent);
    this.model = new LookModel(context, agent, materialOf(agent, seen, context), OUTLINED_ROLES.includes(this.role));
    if (head) this.model.removeParts();
    const { length, breadth, height } = this.model.extent;
    this.scale = this.role === "loot" ? clamp(LOOT_METRES / Math.max(length, breadth, height), 1, 2) : 1;
    const { motion } = effectiveLookOf(agent);
    this.hovers = motion.hover;
    this.animator = this.role === "body" ? new BodyAnimator(isDown(agent), motion) : undefined;
    this.hands = this.animator
      ? HAND_SLOTS.map((slot) => new HeldItemView(context, this.model, slot, head !== undefined))
      : [];
    this.wornItems = this.animator && !head ? new WornItemsView(context, this.model) : undefined;
    this.finish = { presence: Number(this.visible), flash: 0, dim: Number(isDead(agent)) };
    this.clock = clock + agent.id;
    this.altitude = Number(agent.has(flying));
    this.lift = this.wantedLift = liftOf(agent);
  }

  private get visible(): boolean {
    return this.seen || this.role === "fixture";
  }

  /** Whether the view stays as it was last seen. A door that opened in the fog would give away whoever went through it. */
  get hidesChanges(): boolean {
    const { agent, seen, pose, visible } = this;
    return !seen && pose !== undefined && visible && agent.has(obstacle) && agent.world.root.has(separateSight);
  }

  /** Whether the agent is neither a living body nor a shot. */
  get inert(): boolean {
    return this.role === "body" ? this.finish.dim === 1 : this.role !== "shot";
  }

  /** Whether the agent, or anything that it holds or wears, has clips or expressions that must be followed closely. */
  get isAnimated(): boolean {
    return this.model.rig.isAnimated || this.hasAnimatedItems;
  }

  /**
   * Whether the view must be rebuilt. An agent that dies unseen is rebuilt, or it would fall over only when it was
   * found.
   */
  get stale(): boolean {
    const diedUnseen = this.finish.presence === 0 && this.finish.dim !== Number(isDead(this.agent));
    const roleChanged =
      roleOf(this.agent) !== this.role || materialOf(this.agent, this.seen, this.context) !== this.model.material;
    return diedUnseen || roleChanged || !this.model.isCurrent;
  }

  /** Syncs with the game, and returns whether there is anything to redraw. */
  sync(seen: boolean, poses: PoseInterpolator, hides: (agent: Agent) => boolean): boolean {
    this.seen = seen;
    const { finish, agent } = this;
    if (!this.visible && finish.presence === 0 && this.pose) return false;
    if (this.hidesChanges) return false;
    let changed = this.wornItems?.sync() ?? false;
    for (const hand of this.hands) changed = hand.sync(hides) || changed;
    if (this.animator)
      this.hasAnimatedItems = this.wornItems?.isAnimated || this.hands.some(({ held }) => held?.rig.isAnimated);
    this.wantedLift = liftOf(agent);
    changed ||=
      this.lift !== this.wantedLift || (this.animator !== undefined && this.animator.fallen !== Number(isDown(agent)));
    changed ||= finish.presence !== Number(this.visible) || finish.dim !== Number(isDead(agent));
    return this.model.sync() || changed || poses.of(agent) !== this.pose;
  }

  /** Returns whether the view will look different in the next frame. */
  draw(poses: PoseInterpolator, seconds: number): boolean {
    const { agent, finish, model } = this;
    const pose = poses.of(agent);
    if (!pose) return false;
    const moved = pose !== this.pose;
    const dim = Number(isDead(agent));
    this.pose = pose;
    this.moved = moved;
    this.clock += seconds;
    finish.presence = approach(
      finish.presence,
      Number(this.visible),
      seconds / (this.seen ? SECONDS.toShow : SECONDS.toHide),
    );
    finish.dim = approach(finish.dim, dim, seconds / SECONDS.toDim);
    model.setFinish(finish);
    const flashing = finish.flash > 0;
    finish.flash = approach(finish.flash, 0, seconds / SECONDS.ofFlash);
    const isPosing = model.animate(seconds);
    const changing = flashing || finish.dim !== dim || finish.presence !== Number(this.visible);
    this.altitude = approach(this.altitude, Number(agent.has(flying)), seconds / 0.15);
    this.lift = approach(this.lift, this.wantedLift, seconds * CLIMBING_SPEED);
    if (moved) this.floor = poses.shownFloor.heightAt(pose);
    if (this.animator && this.head) this.poseFirstPerson(this.animator, this.head, poses, seconds);
    else if (this.animator) this.poseBody(this.animator, poses.aimed(agent) ?? pose, poses, seconds);
    else if (this.role === "loot") this.poseLoot(pose);
    else this.poseProp(pose);
    model.place();
    const areItemsMoving = this.animator !== undefined && this.drawItems(this.animator, seconds);
    const stirring = this.animator && !(this.animator.still && this.climbed === this.ground);
    const animating =
      stirring ||
      isPosing ||
      areItemsMoving ||
      this.head !== undefined ||
      this.role === "loot" ||
      this.altitude > 0 ||
      moved ||
      this.lift !== this.wantedLift;
    return changing || (animating && finish.presence > 0);
  }

  destroy(): void {
    this.model.removeParts();
    for (const hand of this.hands) hand.clear();
    this.wornItems?.destroy();
  }

  /** The model with which this view draws its own agent, or an item that the agent holds or wears. */
  modelOf(agent: Agent): LookModel | undefined {
    if (agent === this.agent) return this.model;
    for (const { held } of this.hands) if (held?.agent === agent) return held;
    return this.wornItems?.modelOf(agent);
  }

  /** Returns whether any held or worn item will look different in the next frame. */
  private drawItems(animator: BodyAnimator, seconds: number): boolean {
    let isMoving = this.wornItems?.draw(this.finish, seconds) ?? false;
    for (const hand of this.hands) isMoving = hand.draw(animator, this.finish, seconds) || isMoving;
    return isMoving;
  }

  private poseBody(animator: BodyAnimator, { x, y, facing }: Pose, poses: PoseInterpolator, seconds: number): void {
    const { agent, model } = this;
    const sneaking = agent.get(body)?.state.gait === "sneak";
    animator.update({ velocity: poses.velocityOf(agent), facing, sneaking, dead: isDown(agent) }, seconds);
    const { length, height } = model.extent;
    // A body topples about its feet, so the feet slip forward to keep its centre at the agent's position.
    const slip = (animator.toppled * height) / 2 - 0.1 * animator.recoil;
    this.climbed = approach(this.climbed, this.ground, seconds * CLIMBING_SPEED);
    const lift =
      this.floor +
      this.lift +
      this.climbed +
      animator.lift +
      animator.toppled * length * 0.3 +
      this.altitude * GUN_HEIGHT;
    const girth = 1 + 0.35 * (1 - animator.stature) + 0.12 * this.finish.flash;
    const angle = facing * RADIANS_PER_DEGREE;
    model.transform
      .set(x + Math.cos(angle) * slip, lift, y + Math.sin(angle) * slip, -angle, animator.roll, animator.pitch)
      .scale(girth * (1 - 0.3 * animator.toppled), animator.stature, girth);
  }

  /** In first person, held items turn with the camera and bob only a little. */
  private poseFirstPerson(
    animator: BodyAnimator,
    { x, y, height, facing, pitch }: Readonly<HeadPose>,
    poses: PoseInterpolator,
    seconds: number,
  ): void {
    const { agent, model } = this;
    animator.update({ velocity: poses.velocityOf(agent), facing, sneaking: false, dead: isDead(agent) }, seconds);
    model.transform.set(
      x,
      height + 0.12 * animator.lift - animator.fallen,
      y,
      -facing * RADIANS_PER_DEGREE,
      0,
      pitch * RADIANS_PER_DEGREE,
    );
  }

  private poseLoot({ x, y, facing }: Pose): void {
    const { clock, altitude } = this;
    const up = this.hovers ? 0.17 + 0.06 * Math.sin(clock * 2.6) : 0;
    const yaw = -facing * RADIANS_PER_DEGREE - (altitude > 0 || !this.hovers ? 0 : clock * 0.9);
    this.model.transform
      .set(x, this.floor + this.lift + up + (GUN_HEIGHT - up) * altitude, y, yaw, 0, altitude === 1 ? -clock * 16 : 0)
      .scale(this.scale);
  }

  private poseProp({ x, y, facing }: Pose): void {
    const { transform, extent } = this.model;
    transform.set(
      x,
      this.floor + this.lift + this.altitude * (GUN_HEIGHT - extent.up),
      y,
      -facing * RADIANS_PER_DEGREE,
    );
  }
}
