import type { PackSource } from "../engine/packs/pack-source.ts";
import { commands } from "../engine/runtime/command.ts";
import type { Content } from "../engine/runtime/content.ts";
import type { Game } from "../engine/runtime/game.ts";
import { hashGame } from "../engine/runtime/hash-game.ts";
import { type Snapshot, takeSnapshot } from "../engine/runtime/snapshot.ts";
import { reclaim, stepIn, stepOut } from "../features/absence/index.ts";
import { IDLE_CONTROLS } from "../features/controls/controls.ts";
import { commandFrom } from "../features/controls/intent.ts";
import { wearSkin } from "../features/looks/worn-skins.ts";
import { join } from "../features/modes/index.ts";
import { modeOf } from "../features/modes/mode.ts";
import { MAX_SEATS } from "../features/modes/seats.ts";
import { Bot } from "../heist/bots/bot.ts";
import { crewmateStyleOf } from "../heist/bots/styles.ts";
import type { DevSession } from "../session/dev/dev-session.ts";
import { changesBetween } from "../session/dev/pack-changes.ts";
import { advance, applyIntent, type Intent } from "../session/intent.ts";
import { FrameCodec } from "./frames.ts";
import { IntentQueue } from "./intent-queue.ts";
import type { ServerMessage } from "./messages.ts";

export const TICKS_PER_HASH_CHECK = 40;
const CHECKS_KEPT = 3;

/**
 * Removes undeclared fields from a command. Anything else that a sender added would go to every peer, and stay in their
 * recordings.
 */
function withDeclaredFields(content: Content, intent: Intent): Intent {
  if (!("command" in intent)) return intent;
  const declared = content.all(commands).get(intent.command)?.fields;
  return {
    ...intent,
    fields: Object.fromEntries(Object.entries(intent.fields).filter(([name]) => declared?.has(name))),
  };
}

/**
 * The server's authoritative copy of a room's game. On each tick it gathers the intents of players and bots, applies
 * them, and returns the frame that every peer replays.
 */
export class Authority {
  private readonly codec = new FrameCodec();
  /** Each seat in the game has either an intent queue or a bot. */
  private readonly intentQueues = new Map<number, IntentQueue>();
  private readonly bots = new Map<number, Bot>();
  /** The intents that the server itself has issued for the next tick. */
  private serverIntents: Intent[] = [];
  private changedPacks: readonly PackSource[] | undefined;
  private seatsToReset = new Set<number>();
  /** The last few snapshots that were hashed, for resyncing a peer whose hash differs. */
  private checkSnapshots: Snapshot[] = [];

  constructor(
    private readonly devSession: DevSession,
    readonly game: Game,
  ) {}

  get botSeats(): number[] {
    return [...this.bots.keys()];
  }

  /** Whether someone will take or leave a seat in the next tick. */
  get isReseating(): boolean {
    return this.serverIntents.length > 0;
  }

  /**
   * Gives a seat to a person. They get their own character if one is stored for their badge, and otherwise whatever a
   * bot had in that seat.
   */
  seatPerson(seat: number, name: string, badge?: string): void {
    this.takeOver(seat, name, badge);
    this.intentQueues.set(seat, new IntentQueue());
  }

  /** Puts a bot in an empty seat. With `badge`, the bot substitutes for the disconnected player who has that badge. */
  seatBot(seat: number, name: string, badge?: string): void {
    this.takeOver(seat, name, badge);
    this.bots.set(
      seat,
      new Bot(seat, badge === undefined ? crewmateStyleOf(this.game) : "substitute", () => [
        ...this.intentQueues.keys(),
      ]),
    );
  }

  /** A player takes over the character that waits for the badge `from`. Any character that they had waits in turn. */
  reclaim(seat: number, name: string, badge: string, from: string): void {
    this.serverIntents.push(commandFrom(seat, reclaim, { name, badge, from }));
    // The character still holds the controls that it left with.
    this.seatsToReset.add(seat);
  }

  vacate(seat: number): void {
    this.intentQueues.delete(seat);
    this.bots.delete(seat);
    if (this.game.skins.has(seat)) this.serverIntents.push(commandFrom(seat, wearSkin, { skin: "" }));
    this.serverIntents.push(commandFrom(seat, stepOut, {}));
  }

  /** Returns whether the seat's queue had room for the intent. */
  queueIntent(intent: Intent, meantFor: number): boolean {
    const { content, tick } = this.game;
    return this.intentQueues.get(intent.seat)?.add(withDeclaredFields(content, intent), meantFor, tick) ?? true;
  }

  /**
   * The changed packs enter the game on the next tick, ahead of the seats' intents. If this is called several times
   * before then, the last call wins.
   */
  reload(sources: readonly PackSource[]): void {
    this.changedPacks = sources;
  }

  /** Runs a tick, and returns the frame that lets every peer run the same tick. */
  tick(): Uint8Array {
    const { game, devSession, changedPacks } = this;
    const given = this.serverIntents.splice(0);
    if (changedPacks) given.push({ seat: 0, reload: changesBetween(devSession.loaded.sources, changedPacks) });
    this.changedPacks = undefined;
    const held: Intent[] = [];
    for (let seat = 1; seat <= MAX_SEATS; seat++) {
      const queue = this.intentQueues.get(seat);
      const played = this.bots.get(seat)?.intents(game) ?? [];
      given.push(...(queue?.takeCommands(game.tick) ?? played.filter((intent) => !("controls" in intent))));
      const controls =
        queue?.takeControls(game.tick) ??
        played.find((intent) => "controls" in intent)?.controls ??
        (this.seatsToReset.has(seat) && IDLE_CONTROLS);
      if (controls) held.push({ seat, controls });
    }
    this.seatsToReset = new Set();
    // An intent that the game refuses changes nothing, so it is not sent to the peers.
    const intents = [...given, ...held].filter((intent) => applyIntent(game, intent, devSession));
    advance(game);
    const check = game.tick % TICKS_PER_HASH_CHECK === 0 ? takeSnapshot(game) : undefined;
    if (check) this.checkSnapshots = [...this.checkSnapshots.slice(1 - CHECKS_KEPT), check];
    return this.codec.pack({ intents, hash: check && hashGame(game) });
  }

  /** The message that a peer needs in order to follow the game from the next frame on. */
  resumeMessage(): ServerMessage {
    return { resume: takeSnapshot(this.game), controls: [...this.codec.controls] };
  }

  /** The snapshot from the hash check at `tick`, or from the first later check that is still kept. */
  resyncSnapshot(tick: number): Snapshot | undefined {
    return this.checkSnapshots.find((check) => check.tick >= tick) ?? this.checkSnapshots.at(-1);
  }

  private takeOver(seat: number, name: string, badge: string | undefined): void {
    this.intentQueues.delete(seat);
    this.bots.delete(seat);
    const isKept = badge && modeOf(this.game)?.saved;
    this.serverIntents.push(isKept ? commandFrom(seat, stepIn, { name, badge }) : commandFrom(seat, join, { name }));
    // Release whatever controls the seat's previous player was holding.
    this.seatsToReset.add(seat);
  }
}
