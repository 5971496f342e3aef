import { distance } from "../../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { characterOf } from "../../../engine/runtime/control-chain.ts";
import { controlledAgentsOf, dispatched, type Game } from "../../../engine/runtime/game.ts";
import { livePositionOf } from "../../../engine/space/position.ts";
import { effectiveLookOf } from "../effective-look.ts";
import { look } from "../look.ts";
import { effectsTriggeredBy } from "../shown-effects.ts";
import { ClipMixer } from "./clip-mixer.ts";
import { type MixerStore, triggerClips } from "./clip-triggers.ts";
import { lookFrameOf } from "./look-frame.ts";
import { rigOf } from "./rig.ts";
import { shownSpeeds } from "./speed.ts";

/** A longer move in one tick is a teleport. */
const MAX_METRES_PER_TICK = 3;
/** How often the records of destroyed agents are dropped. */
const TICKS_PER_SWEEP = 2400;

/** The clips of every agent, as one viewer is shown them. Agents are known by id, because a restore makes them anew. */
class ViewedClips implements MixerStore {
  viewer: Agent | null = null;
  /** For each agent, how many times each of its clips has started. */
  readonly starts = new Map<number, Map<string, number>>();
  readonly mixers = new Map<number, ClipMixer>();

  mixerOf(agent: Agent): ClipMixer {
    const rig = rigOf(agent);
    const known = this.mixers.get(agent.id);
    if (known?.rig === rig) return known;
    const mixer = new ClipMixer(rig, agent.world.tick / TICKS_PER_SECOND);
    this.mixers.set(agent.id, mixer);
    return mixer;
  }

  onClipStarted({ id }: Agent, name: string): void {
    const starts = this.starts.get(id) ?? new Map<string, number>();
    this.starts.set(id, starts.set(name, (starts.get(name) ?? 0) + 1));
  }

  sample(agent: Agent): ClipMixer {
    const mixer = this.mixerOf(agent);
    const before = mixer.playing;
    mixer.sample(lookFrameOf(agent, this.viewer), agent.world.tick / TICKS_PER_SECOND);
    for (const name of mixer.playing) if (!before.includes(name)) this.onClipStarted(agent, name);
    return mixer;
  }
}

const monitors = new WeakMap<Game, LookMonitor>();

/**
 * A stand-in for the renderer in a run with no screen. It measures speeds, plays clips and evaluates the effects that
 * events trigger, so that `sim` finds the faults in their expressions, and tests can check the clips.
 * It changes nothing in the game.
 */
export class LookMonitor {
  private readonly byViewer = new Map<number | undefined, ViewedClips>();
  private readonly motions = new Map<number, { x: number; y: number; tick: number; speed: number }>();
  private updatedAt = -1;

  static of(game: Game): LookMonitor {
    return monitors.get(game) ?? new LookMonitor().watch(game);
  }

  /** Starts to follow a game, which may be a restored copy of the one that it followed before. */
  watch(game: Game): this {
    monitors.set(game, this);
    game.listen(dispatched, (dispatch) => {
      const { target } = dispatch;
      const { clips, effects } = effectiveLookOf(target);
      if (!target.holder && target.carried.length + clips.size + effects.size === 0) return;
      for (const viewer of viewersOf(game)) {
        triggerClips(this.clipsSeenBy(viewer), dispatch);
        effectsTriggeredBy(dispatch, viewer, () => {});
      }
    });
    return this;
  }

  /** Call this after every tick. */
  update(game: Game): void {
    const { world } = game;
    this.provideSpeeds(game);
    if (game.tick === this.updatedAt) return;
    this.updatedAt = game.tick;
    if (game.tick % TICKS_PER_SWEEP === 0) this.forgetGone(game);
    const agents = world.having(look);
    for (const agent of agents) if (!agent.holder) this.measure(agent);
    const animated = agents.filter((agent) => rigOf(agent).clips.length > 0);
    if (animated.length === 0) return;
    for (const viewer of viewersOf(game)) for (const agent of animated) this.clipsSeenBy(viewer).sample(agent);
  }

  /** An agent's clips now, and how many times each has started. With no viewer, the first player is the viewer. */
  clipsOf(agent: Agent, viewer: Agent | null): { mixer: ClipMixer; starts: ReadonlyMap<string, number> } {
    const { game } = agent.world;
    this.provideSpeeds(game);
    const viewed = this.clipsSeenBy(viewer ?? viewersOf(game)[0] ?? null);
    return { mixer: viewed.sample(agent), starts: viewed.starts.get(agent.id) ?? new Map() };
  }

  forgetStarts(): void {
    for (const { starts } of this.byViewer.values()) starts.clear();
  }

  private forgetGone({ worlds }: Game): void {
    const isGone = (id: number) => ![...worlds.values()].some((world) => world.agent(id));
    for (const byId of [this.motions, ...[...this.byViewer.values()].flatMap(({ mixers, starts }) => [mixers, starts])])
      for (const id of byId.keys()) if (isGone(id)) byId.delete(id);
  }

  private provideSpeeds({ world }: Game): void {
    world.resource(shownSpeeds).speedOf = ({ id }) => this.motions.get(id)?.speed ?? 0;
  }

  private measure(agent: Agent): void {
    const at = livePositionOf(agent);
    if (!at) return;
    const { tick } = agent.world.game;
    const motion = this.motions.get(agent.id);
    if (!motion) {
      this.motions.set(agent.id, { x: at.x, y: at.y, tick, speed: 0 });
      return;
    }
    const metres = tick === motion.tick + 1 ? distance(motion, at) : 0;
    motion.speed = metres > MAX_METRES_PER_TICK ? 0 : metres * TICKS_PER_SECOND;
    motion.x = at.x;
    motion.y = at.y;
    motion.tick = tick;
  }

  private clipsSeenBy(viewer: Agent | null): ViewedClips {
    const viewed = this.byViewer.get(viewer?.id) ?? new ViewedClips();
    this.byViewer.set(viewer?.id, viewed);
    viewed.viewer = viewer;
    return viewed;
  }
}

/** The players' characters, or a spectator if there are none. */
function viewersOf(game: Game): (Agent | null)[] {
  const players = [...game.seats.keys()].flatMap((seat) => controlledAgentsOf(game, seat)[0] ?? []);
  return players.length > 0 ? players.map(characterOf) : [null];
}
