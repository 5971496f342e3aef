import { distance, type Point } from "../../core/point.ts";
import { pilot } from "../../features/controls/pilot.ts";
import { health, isDead } from "../../features/health/index.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Command } from "../../runtime/command.ts";
import { agentsOf, faulted, type Game, logged } from "../../runtime/game.ts";
import { type Desync, describeDesync } from "../../session/coop/desync.ts";
import type { Peer } from "../../session/coop/peer.ts";
import { Rehearsal } from "../../session/coop/rehearsal.ts";
import { commandFrom, type Intent } from "../../session/intent.ts";
import type { Recorder } from "../../session/recording.ts";
import { flights } from "../../space/flights.ts";
import { whereIs } from "../../space/position.ts";
import { type Outlook, Steering } from "../../view/input/intents.ts";
import type { Moment } from "../../view/input/timeline.ts";
import type { Lead } from "../../view/world/poses.ts";
import { faultReporter, journal } from "../journal.ts";
import type { Match } from "../match.ts";

/** Metres from the crosshair within which something counts as aimed at. */
const CROSSHAIR = 0.6;

function targetAt(game: Game, seat: number, aim: Point): Agent | undefined {
  const { world } = game;
  const [own] = agentsOf(game, seat).map(whereIs);
  return world.having(health).find((agent) => {
    const at = agent.holder || agent.has(pilot) || isDead(agent) ? undefined : whereIs(agent);
    return at && own && distance(at, aim) <= CROSSHAIR && world.part(flights).sharedTier(own, at) !== undefined;
  });
}

/** A match that is played in a room, in lockstep with the server. */
export class SharedMatch implements Match {
  readonly game: Game;
  readonly seat: number;
  private readonly peer: Peer;
  private readonly steering: Steering;
  private readonly rehearsal: Rehearsal;
  private readonly asked: Intent[] = [];
  private told: Desync | undefined;

  /** `game` must be the peer's game. */
  constructor(peer: Peer, game: Game) {
    this.peer = peer;
    this.game = game;
    this.seat = peer.seat;
    this.steering = new Steering(game, peer.seat);
    this.rehearsal = new Rehearsal(game, peer.seat);
    game.listen(logged, (line) => journal.write("info", "script", line));
    game.listen(faulted, faultReporter());
  }

  get recorder(): Recorder {
    return this.peer.recorder as Recorder;
  }

  get player(): Agent | undefined {
    return agentsOf(this.game, this.seat)[0];
  }

  get lead(): Lead | undefined {
    const { peer, rehearsal } = this;
    return peer.ghost && { ...peer.ghost, standIns: rehearsal.standIns, hides: (agent) => rehearsal.hides(agent) };
  }

  ask<F extends object>(command: Command<F>, fields: F): void {
    this.asked.push(commandFrom(this.seat, command, fields));
  }

  /** Always returns no script errors, because none is known to be caused by this player. */
  tick(moment: Moment, outlook: Outlook): string[] {
    const { peer, game, steering } = this;
    const target = outlook.aim && targetAt(game, this.seat, outlook.aim)?.id;
    const intents = [...this.asked.splice(0), ...steering.intents(moment, { ...outlook, target })];
    const stamp = peer.nextTick;
    peer.step(intents);
    this.rehearsal.step(intents, stamp, peer.nextTick);
    const report = peer.reports.at(-1);
    if (report && report !== this.told) journal.write("warn", "room", describeDesync(report));
    this.told = report;
    return [];
  }
}
