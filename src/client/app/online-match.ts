import { distance, type Point } from "../../engine/core/point.ts";
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Command } from "../../engine/runtime/command.ts";
import { characterOf } from "../../engine/runtime/control-chain.ts";
import { controlledAgentsOf, faulted, type Game, logged } from "../../engine/runtime/game.ts";
import { livePositionOf } from "../../engine/space/position.ts";
import { stairFlights } from "../../engine/space/stair-flights.ts";
import { commandFrom } from "../../features/controls/intent.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { health, isDead } from "../../features/health/index.ts";
import { areHostile } from "../../features/sides/index.ts";
import { ActionPrediction } from "../../net/action-prediction.ts";
import { type Desync, describeDesync } from "../../net/desync.ts";
import type { Peer } from "../../net/peer.ts";
import type { Intent } from "../../session/intent.ts";
import type { Recorder } from "../../session/replay/recording.ts";
import type { TickInput } from "../input/input-buffer.ts";
import { type AimContext, IntentBuilder } from "../input/intent-builder.ts";
import type { PlayerPrediction } from "../render/pose-interpolator.ts";
import { pageLog, scriptErrorLogger } from "./log.ts";
import type { Match } from "./match.ts";

/** Metres from the crosshair within which something counts as aimed at. */
const AIM_RADIUS = 0.6;

function targetAt(game: Game, seat: number, aim: Point): Agent | undefined {
  const { world } = game;
  const [player] = controlledAgentsOf(game, seat);
  if (!player) return undefined;
  const own = livePositionOf(player);
  return world.having(health).find((agent) => {
    const isFriend = agent.has(pilot) && !areHostile(characterOf(player), characterOf(agent));
    const at = agent.holder || isFriend || isDead(agent) ? undefined : livePositionOf(agent);
    return (
      at && own && distance(at, aim) <= AIM_RADIUS && world.resource(stairFlights).sharedTier(own, at) !== undefined
    );
  });
}

/** A match that is played in a room, in lockstep with the server. */
export class OnlineMatch implements Match {
  readonly seat: number;
  private readonly intentBuilder: IntentBuilder;
  private readonly actionPrediction: ActionPrediction;
  private readonly queued: Intent[] = [];
  private loggedDesync: Desync | undefined;

  /** `game` must be the peer's game. */
  constructor(
    private readonly peer: Peer,
    readonly game: Game,
  ) {
    this.seat = peer.seat;
    this.intentBuilder = new IntentBuilder(game, peer.seat);
    this.actionPrediction = new ActionPrediction(game, peer.seat);
    game.listen(logged, (line) => pageLog.write("info", "script", line));
    game.listen(faulted, scriptErrorLogger());
  }

  get recorder(): Recorder {
    return this.peer.recorder as Recorder;
  }

  get player(): Agent | undefined {
    return controlledAgentsOf(this.game, this.seat)[0];
  }

  get prediction(): PlayerPrediction | undefined {
    const { peer, actionPrediction } = this;
    return (
      peer.predictedBody && {
        ...peer.predictedBody,
        standIns: actionPrediction.predictedAgents,
        hides: (agent) => actionPrediction.hides(agent),
      }
    );
  }

  sendCommand<F extends object>(command: Command<F>, fields: F): void {
    this.queued.push(commandFrom(this.seat, command, fields));
  }

  /** Always returns no script errors, because none is known to be caused by this player. */
  tick(input: TickInput, view: AimContext): string[] {
    const { peer, game, intentBuilder } = this;
    const target = view.aim && targetAt(game, this.seat, view.aim)?.id;
    const intents = [...this.queued.splice(0), ...intentBuilder.intents(input, { ...view, target })];
    const stamp = peer.nextTick;
    peer.step(intents);
    this.actionPrediction.step(intents, stamp, peer.nextTick);
    const report = peer.desyncs.at(-1);
    if (report && report !== this.loggedDesync) pageLog.write("warn", "room", describeDesync(report));
    this.loggedDesync = report;
    return [];
  }
}
