import type { Agent } from "../engine/runtime/agent.ts";
import { controlledAgentsOf, type Game } from "../engine/runtime/game.ts";
import { restoreGame } from "../engine/runtime/restore.ts";
import { takeSnapshot } from "../engine/runtime/snapshot.ts";
import { Button } from "../features/controls/controls.ts";
import { dropItem } from "../features/controls/index.ts";
import { type Effect, effects } from "../features/looks/effect.ts";
import { flying } from "../features/missiles/index.ts";
import { pathSearchQueue } from "../features/movement/route.ts";
import { advance, type Intent } from "../session/intent.ts";
import { MAX_TICKS_AHEAD } from "./intent-queue.ts";

const HAND_BUTTONS = Button.use | Button.throw | Button.drop;
/** The copy knows nothing of what other players do, so it is made again this often. */
const COPY_TICKS = 20;

interface SentIntent {
  readonly tick: number;
  readonly intent: Intent;
}

function usesHands(intent: Intent): boolean {
  if ("controls" in intent) return (intent.controls.buttons & HAND_BUTTONS) !== 0;
  return "command" in intent && intent.command === dropItem.id;
}

function keyOf({ source, to, sound, pitch, flash, shake, burst }: Effect): string {
  return [source.id, to?.id, sound, pitch, flash, shake, burst?.color].join();
}

/**
 * Client-side prediction of the player's shots, throws and drops. Content defines those, so the only way to predict
 * them is to run them. While one is in transit to the authority, a throwaway copy of the game runs ahead. Only what
 * left the player's hands in the copy is shown.
 */
export class ActionPrediction {
  /** Agents of the copy, which are drawn in place of the confirmed agents for which `hides` is true. */
  predictedAgents: readonly Agent[] = [];
  private sent: SentIntent[] = [];
  private copy: { readonly game: Game; readonly from: number } | undefined;
  private pressing = false;
  /** Once the confirmed game has reached this tick, it includes everything that was predicted. */
  private busyUntil = 0;
  private shownUntil = 0;
  /** The ids of the agents that the player has carried since this prediction began. */
  private readonly carriedIds = new Set<number>();
  /** Effects that were shown early, and must not be shown again. */
  private earlyEffects: { readonly key: string; readonly tick: number }[] = [];

  constructor(
    private readonly game: Game,
    private readonly seat: number,
  ) {
    game.mute(effects, (effect) => this.wasShownEarly(effect));
  }

  /** `intents` were stamped with `tick`, and `until` is the tick that the next intents will be stamped with. */
  step(intents: readonly Intent[], tick: number, until: number): void {
    const { game } = this;
    this.sent = [...this.sent, ...intents.map((intent) => ({ tick, intent }))].filter((one) => one.tick >= game.tick);
    this.earlyEffects = this.earlyEffects.filter((echo) => echo.tick + MAX_TICKS_AHEAD > game.tick);
    for (const intent of intents) if ("controls" in intent) this.pressing = usesHands(intent);
    const mayLetGo = (this.pressing || intents.some(usesHands)) && this.carriesAnything;
    if (mayLetGo || this.predictedAgents.some((agent) => agent.has(flying))) this.busyUntil = until + 1;
    if (game.tick < this.busyUntil) this.playUntil(until);
    else this.end();
  }

  /**
   * Whether an agent of the confirmed game should be hidden, because it has a predicted counterpart or had one that is
   * gone by now.
   */
  hides(agent: Agent): boolean {
    if (!this.copy) return false;
    return this.predictedAgents.some(({ id }) => id === agent.id && this.carriedIds.has(id)) || this.isShot(agent);
  }

  /** A player with empty hands has nothing to predict, and a copy of the game is costly. */
  private get carriesAnything(): boolean {
    return controlledAgentsOf(this.game, this.seat).some(({ carried }) => carried.length > 0);
  }

  private isShot(agent: Agent): boolean {
    const by = agent.get(flying)?.state.by;
    return !!by && !agent.holder && controlledAgentsOf(agent.world.game, this.seat).includes(by);
  }

  private end(): void {
    this.copy = undefined;
    this.predictedAgents = [];
    this.carriedIds.clear();
  }

  private playUntil(until: number): void {
    const { game } = this;
    const isStale = (copy: Game, from: number) =>
      game.tick >= from + COPY_TICKS || copy.tick < game.tick || copy.content !== game.content;
    if (!this.copy || isStale(this.copy.game, this.copy.from)) {
      this.copy = { game: restoreGame(game.content, takeSnapshot(game)), from: game.tick };
      // The copy's first path search would build navigation data for the whole floor, so all its searches are
      // postponed.
      this.copy.game.world.resource(pathSearchQueue).nextTurn = Infinity;
    }
    const { game: copy } = this.copy;
    while (copy.tick < until) this.playTick(copy);
    this.predictedAgents = copy.world.root.id === game.world.root.id ? this.releasedAgentsIn(copy) : [];
  }

  private playTick(copy: Game): void {
    for (const agent of controlledAgentsOf(copy, this.seat))
      for (const { id } of agent.carried) this.carriedIds.add(id);
    const before = this.releasedAgentsIn(copy);
    const shown: Effect[] = [];
    const stop = copy.listen(effects, (effect) => shown.push(effect));
    advance(
      copy,
      this.sent.flatMap(({ tick, intent }) => (tick === copy.tick ? [intent] : [])),
    );
    stop();
    if (copy.tick <= this.shownUntil) return;
    this.shownUntil = copy.tick;
    if (this.releasedAgentsIn(copy).every((agent) => before.includes(agent))) return;
    // Effects with text report outcomes, such as a price, and outcomes are never predicted.
    for (const effect of shown)
      if (this.carriedIds.has(effect.source.id) && !effect.text) this.showEarly(effect, copy.tick);
  }

  private releasedAgentsIn({ world }: Game): Agent[] {
    const loose = [...this.carriedIds].flatMap((id) => world.agent(id) ?? []).filter((agent) => !agent.holder);
    return [...new Set([...loose, ...world.having(flying).filter((agent) => this.isShot(agent))])];
  }

  private showEarly(effect: Effect, tick: number): void {
    const { world } = this.game;
    const source = world.agent(effect.source.id);
    if (!source) return;
    const { earlyEffects } = this;
    // The list is emptied for now, so that this effect is not muted as a repeat of the previous shot's.
    this.earlyEffects = [];
    this.game.publish(effects, { ...effect, source, to: effect.to && (world.agent(effect.to.id) ?? null) });
    this.earlyEffects = [...earlyEffects, { key: keyOf(effect), tick }];
  }

  private wasShownEarly(effect: Effect): boolean {
    const index = this.earlyEffects.findIndex(({ key }) => key === keyOf(effect));
    if (index >= 0) this.earlyEffects.splice(index, 1);
    return index >= 0;
  }
}
