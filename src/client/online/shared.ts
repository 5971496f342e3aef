import { distance, type Point } from "../../core/point.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { health, isDead } from "../../features/health/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Command } from "../../runtime/command.ts";
import { agentsOf, faulted, type Game, logged } from "../../runtime/game.ts";
import { type Desync, describeDesync } from "../../session/coop/desync.ts";
import type { Peer } from "../../session/coop/peer.ts";
import { ActionPrediction } from "../../session/coop/rehearsal.ts";
import { commandFrom, type Intent } from "../../session/intent.ts";
import type { Recorder } from "../../session/recording.ts";
import { stairFlights } from "../../space/flights.ts";
import { livePositionOf } from "../../space/position.ts";
import { type AimContext, IntentBuilder } from "../../view/input/intents.ts";
import type { TickInput } from "../../view/input/timeline.ts";
import type { PlayerPrediction } from "../../view/world/poses.ts";
import { pageLog, scriptErrorLogger } from "../journal.ts";
import type { Match } from "../match.ts";

/** Metres from the crosshair within which something counts as aimed at. */
const AIM_RADIUS = 0.6;

function targetAt(game: Game, seat: number, aim: Point): Agent | undefined {
  const { world } = game;
  const [own] = agentsOf(game, seat).map(livePositionOf);
  return world.having(health).find((agent) => {
    const at = agent.holder || agent.has(pilot) || isDead(agent) ? undefined : livePositionOf(agent);
    return (
      at && own && distance(at, aim) <= AIM_RADIUS && world.resource(stairFlights).sharedTier(own, at) !== undefined
    );
  });
}

/** A match that is played in a room, in lockstep with the server. */
export class OnlineMatch implements Match {
  readonly game: Game;
  readonly seat: number;
  private readonly peer: Peer;
  private readonly intentBuilder: IntentBuilder;
  private readonly actionPrediction: ActionPrediction;
  private readonly queued: Intent[] = [];
  private loggedDesync: Desync | undefined;

  /** `game` must be the peer's game. */
  constructor(peer: Peer, game: Game) {
    this.peer = peer;
    this.game = game;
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
    return agentsOf(this.game, this.seat)[0];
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
