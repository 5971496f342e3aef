import { strToU8 } from "fflate";
import { distance } from "../engine/core/point.ts";
import type { Loader, LoadResult } from "../engine/packs/pack-loader.ts";
import type { Content } from "../engine/runtime/content.ts";
import { agentsOf, type Game } from "../engine/runtime/game.ts";
import { restoreGame, restoreInto } from "../engine/runtime/restore.ts";
import { ScriptError } from "../engine/runtime/script-error.ts";
import { chatLines } from "../features/signals/index.ts";
import { DevSession } from "../session/dev/dev-session.ts";
import { withChanges } from "../session/dev/pack-changes.ts";
import { type Intent, isDevIntent } from "../session/intent.ts";
import { newGame } from "../session/new-game.ts";
import type { OptionChoices } from "../session/option-choices.ts";
import { Recorder } from "../session/replay/recording.ts";
import { checkedServerMessage, checkRestorable } from "./check-server-messages.ts";
import type { Desync } from "./desync.ts";
import { FrameRunner } from "./frame-runner.ts";
import { FrameCodec, packControls } from "./frames.ts";
import { InputClock } from "./input-clock.ts";
import {
  type ChatLine,
  type LobbyRequest,
  type LobbyView,
  MAX_MESSAGE_BYTES,
  MessageKind,
  packJson,
  type RoomEvent,
  type ServerMessage,
} from "./messages.ts";
import { type PredictedBody, predictBody, type StampedControls } from "./movement-prediction.ts";
import { OutgoingChat } from "./outgoing-chat.ts";
import type { SavePreview } from "./preview.ts";

const MAX_LOG_ENTRIES = 100;

export type FeedLine = ChatLine | RoomEvent;

/**
 * One player's end of a lockstep room. It sends the player's intents, runs the server's frames and predicts the
 * player's movement. It has no socket and no clock: its owner passes it bytes and local ticks.
 */
export class Peer {
  lobby: LobbyView | undefined;
  /** The chat and the room's events, in the order they came. */
  feed: readonly FeedLine[] = [];
  desyncs: readonly Desync[] = [];
  /** The predicted position of the player's body, as of the last step. */
  predictedBody: PredictedBody | undefined;
  /** The metres by which newly confirmed frames moved the predicted body in the last step. */
  correction = 0;
  private readonly initialPacks: LoadResult;
  private readonly devSession: DevSession;
  private readonly inputClock = new InputClock();
  private readonly outgoing = new OutgoingChat((errand) => this.send(packJson(errand)));
  private frameRunner: FrameRunner | undefined;
  private sent: StampedControls[] = [];

  /** `loaded` is the packs that the room was created with. */
  constructor(
    loader: Loader,
    loaded: LoadResult,
    private readonly send: (bytes: Uint8Array) => void,
  ) {
    this.initialPacks = loaded;
    this.devSession = new DevSession(loader, loaded);
  }

  /** The game stays the same object through resyncs and reconnections. */
  get game(): Game | undefined {
    return this.frameRunner?.game;
  }

  get recorder(): Recorder | undefined {
    return this.frameRunner?.recorder;
  }

  get content(): Content {
    return this.devSession.loaded.content as Content;
  }

  get chat(): ChatLine[] {
    return this.feed.filter((line) => "text" in line);
  }

  /** What this player has said, and the room has not yet confirmed. */
  get unconfirmedChat(): readonly string[] {
    return this.outgoing.unconfirmed;
  }

  get seat(): number {
    return this.lobby?.seat ?? 0;
  }

  /** The tick that the next step's intents will be stamped with. */
  get nextTick(): number {
    return this.inputClock.next;
  }

  request(request: LobbyRequest): void {
    if ("say" in request) this.outgoing.say(request.say);
    else this.send(packJson(request));
  }

  /** For a host: tells the room which save it will start from, if any. */
  showSave(preview: SavePreview | undefined): void {
    if (preview) this.upload(strToU8(JSON.stringify(preview)));
    this.send(packJson({ preview: true }));
  }

  /** For a host, before the game: sets these game options, and leaves the others as they are. */
  chooseOptions(choices: OptionChoices): void {
    if (Object.keys(choices).length === 0) return;
    this.upload(strToU8(JSON.stringify(choices)));
    this.send(packJson({ options: true }));
  }

  /** For a host: starts the room from a save's bytes, which may be at most `MAX_UPLOAD_BYTES`. */
  startFrom(save: Uint8Array): void {
    this.upload(save);
    this.request({ start: true });
  }

  /**
   * Throws a `ScriptError` if this peer's content is not the room's, or a `MalformedMessage` for a bad message. The
   * peer cannot take part after either.
   */
  receive(bytes: Uint8Array): void {
    if (bytes[0] === MessageKind.frame) this.frameRunner?.queue(bytes);
    else this.handleMessage(checkedServerMessage(bytes));
  }

  /**
   * Runs one local tick: sends the seat's intents, runs the ticks that have been confirmed, and updates the predicted
   * body.
   */
  step(intents: readonly Intent[] = []): void {
    const { frameRunner, inputClock } = this;
    if (!frameRunner) return;
    for (const intent of intents) this.sendIntent(intent);
    const probe = inputClock.probe();
    if (probe) this.send(packJson(probe));
    const { moveX = 0, moveY = 0 } = this.sent.at(-1)?.controls ?? {};
    inputClock.advance(frameRunner.latestTick, moveX !== 0 || moveY !== 0);

    const predicted = this.predict(frameRunner.game);
    const { id: level } = frameRunner.game.world.root;
    frameRunner.keepUp();
    const settled = this.sent.filter(({ tick }) => tick <= frameRunner.game.tick).length;
    this.sent.splice(0, settled - 1);
    this.predictedBody = this.predict(frameRunner.game);
    const stayed = frameRunner.game.world.root.id === level;
    this.correction = stayed && predicted && this.predictedBody ? distance(predicted.at, this.predictedBody.at) : 0;
  }

  private upload(all: Uint8Array): void {
    const size = MAX_MESSAGE_BYTES - 1;
    for (let at = 0; at < all.length; at += size)
      this.send(Uint8Array.of(MessageKind.save, ...all.subarray(at, at + size)));
  }

  private predict(game: Game): PredictedBody | undefined {
    const [agent] = agentsOf(game, this.seat);
    return agent && predictBody(agent, this.sent, this.inputClock.next);
  }

  private sendIntent(intent: Intent): void {
    const tick = this.inputClock.next;
    if ("controls" in intent) {
      this.sent.push({ tick, controls: intent.controls });
      this.send(packControls(tick, intent.controls));
    } else if (!isDevIntent(intent)) {
      this.send(packJson({ command: intent.command, fields: intent.fields, tick }));
    }
  }

  private handleMessage(message: ServerMessage): void {
    if ("lobby" in message) {
      if (!this.lobby && message.lobby.contentHash !== this.content.hash)
        throw new ScriptError("this room's content is not what was loaded here");
      this.lobby = message.lobby;
    } else if ("chat" in message) {
      this.addChatLine(message.chat);
    } else if ("event" in message) {
      this.addChatLine(message.event);
    } else if ("heard" in message) {
      this.outgoing.confirm(message);
    } else if ("packs" in message) {
      const loaded = this.devSession.loader.load(withChanges(this.initialPacks.sources, message.packs));
      if (!loaded.content) throw new ScriptError("this room's packs do not load here");
      this.devSession.loaded = loaded;
      // The frames that are still queued were for the old packs, and a new game or snapshot follows this message.
      this.frameRunner?.clearFrames();
    } else if ("begin" in message) {
      this.followGame(
        newGame(this.content, { seed: message.begin.seed, mode: message.begin.mode, crew: [] }),
        new FrameCodec(),
      );
    } else if ("resume" in message) {
      const { game, content } = this;
      checkRestorable(content, message.resume);
      this.followGame(
        game ? restoreInto(game, content, message.resume) : restoreGame(content, message.resume),
        new FrameCodec(message.controls),
      );
    } else if ("heal" in message) {
      this.frameRunner?.resync(message.heal);
    } else {
      this.inputClock.recordProbeReply(message);
    }
  }

  private addChatLine(line: FeedLine): void {
    this.feed = [...this.feed.slice(1 - MAX_LOG_ENTRIES), line];
  }

  private followGame(game: Game, codec: FrameCodec): void {
    if (game !== this.game) {
      game.listen(chatLines, ({ from, to, text }) => {
        if (to === this.seat) this.addChatLine({ seat: from, name: game.seats.get(from)?.name ?? "", text });
      });
    }
    const recorder =
      this.recorder?.game === game ? this.recorder.afterCut() : new Recorder(game, this.devSession, { inRoom: true });
    this.frameRunner = new FrameRunner(recorder, codec, {
      requestResync: (mend) => this.send(packJson({ mend })),
      resynced: (report) => {
        this.desyncs = [...this.desyncs.slice(1 - MAX_LOG_ENTRIES), report];
      },
    });
    this.inputClock.restart(game.tick);
    // After a reconnection the seat starts with idle controls, but the player may still be holding a key.
    const held = this.sent.at(-1);
    this.sent = [];
    if (held) this.sendIntent({ seat: this.seat, controls: held.controls });
  }
}
