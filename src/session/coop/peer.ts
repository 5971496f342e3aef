import { strToU8 } from "fflate";
import { distance } from "../../core/point.ts";
import { chatter } from "../../features/signals/index.ts";
import type { Loaded, Loader } from "../../packs/load.ts";
import type { Content } from "../../runtime/content.ts";
import { Fault } from "../../runtime/fault.ts";
import { agentsOf, type Game } from "../../runtime/game.ts";
import { restore, restoreInto } from "../../runtime/restore.ts";
import { type Intent, isTinkering } from "../intent.ts";
import { Recorder } from "../recording.ts";
import { newGame } from "../start.ts";
import { withChanges } from "../workbench/changes.ts";
import { Workbench } from "../workbench/workbench.ts";
import type { Desync } from "./desync.ts";
import { Follower } from "./follower.ts";
import { FrameCodec, packControls } from "./frames.ts";
import { type Ghost, ghostOf, type Stamped } from "./ghost.ts";
import {
  type ChatLine,
  Kind,
  type LobbyView,
  MOST_MESSAGE_BYTES,
  type Notice,
  packJson,
  type Request,
  type RoomEvent,
} from "./messages.ts";
import { checkedNotice, checkRestorable } from "./notices.ts";
import { OutgoingChat } from "./outgoing-chat.ts";
import { Pace } from "./pace.ts";
import type { SavePreview } from "./preview.ts";

const MOST_KEPT = 100;

export type FeedLine = ChatLine | RoomEvent;

/**
 * One player's end of a lockstep room. It sends the player's intents, runs the server's frames and predicts the
 * player's movement. It has no socket and no clock: its owner passes it bytes and local ticks.
 */
export class Peer {
  lobby: LobbyView | undefined;
  /** The chat and the room's events, in the order they came. */
  feed: readonly FeedLine[] = [];
  reports: readonly Desync[] = [];
  /** The predicted position of the player's body, as of the last step. */
  ghost: Ghost | undefined;
  /** The metres by which newly confirmed frames moved the predicted body in the last step. */
  correction = 0;
  private readonly first: Loaded;
  private readonly workbench: Workbench;
  private readonly send: (bytes: Uint8Array) => void;
  private readonly pace = new Pace();
  private readonly outgoing = new OutgoingChat((errand) => this.send(packJson(errand)));
  private follower: Follower | undefined;
  private sent: Stamped[] = [];

  /** `loaded` is the packs that the room was created with. */
  constructor(loader: Loader, loaded: Loaded, send: (bytes: Uint8Array) => void) {
    this.first = loaded;
    this.workbench = new Workbench(loader, loaded);
    this.send = send;
  }

  /** The game stays the same object through resyncs and reconnections. */
  get game(): Game | undefined {
    return this.follower?.game;
  }

  get recorder(): Recorder | undefined {
    return this.follower?.recorder;
  }

  get content(): Content {
    return this.workbench.loaded.content as Content;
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
    return this.pace.next;
  }

  ask(request: Request): void {
    if ("say" in request) this.outgoing.say(request.say);
    else this.send(packJson(request));
  }

  /** For a host: tells the room which save it will start from, if any. */
  showSave(preview: SavePreview | undefined): void {
    if (preview) this.upload(strToU8(JSON.stringify(preview)));
    this.send(packJson({ preview: true }));
  }

  /** For a host: starts the room from a save's bytes, which may be at most `MAX_UPLOAD_BYTES`. */
  startFrom(save: Uint8Array): void {
    this.upload(save);
    this.ask({ start: true });
  }

  /**
   * Throws a `ScriptError` if this peer's content is not the room's, or a `MalformedMessage` for a bad message. The
   * peer cannot take part after either.
   */
  receive(bytes: Uint8Array): void {
    if (bytes[0] === Kind.frame) this.follower?.queue(bytes);
    else this.heed(checkedNotice(bytes));
  }

  /**
   * Runs one local tick: sends the seat's intents, runs the ticks that have been confirmed, and updates the predicted
   * body.
   */
  step(intents: readonly Intent[] = []): void {
    const { follower, pace } = this;
    if (!follower) return;
    for (const intent of intents) this.post(intent);
    const probe = pace.probe();
    if (probe) this.send(packJson(probe));
    const { moveX = 0, moveY = 0 } = this.sent.at(-1)?.controls ?? {};
    pace.advance(follower.heard, moveX !== 0 || moveY !== 0);

    const foreseen = this.foresee(follower.game);
    const { id: level } = follower.game.world.root;
    follower.keepUp();
    const settled = this.sent.filter(({ tick }) => tick <= follower.game.tick).length;
    this.sent.splice(0, settled - 1);
    this.ghost = this.foresee(follower.game);
    const stayed = follower.game.world.root.id === level;
    this.correction = stayed && foreseen && this.ghost ? distance(foreseen.at, this.ghost.at) : 0;
  }

  private upload(all: Uint8Array): void {
    const size = MOST_MESSAGE_BYTES - 1;
    for (let at = 0; at < all.length; at += size) this.send(Uint8Array.of(Kind.save, ...all.subarray(at, at + size)));
  }

  private foresee(game: Game): Ghost | undefined {
    const [agent] = agentsOf(game, this.seat);
    return agent && ghostOf(agent, this.sent, this.pace.next);
  }

  private post(intent: Intent): void {
    const tick = this.pace.next;
    if ("controls" in intent) {
      this.sent.push({ tick, controls: intent.controls });
      this.send(packControls(tick, intent.controls));
    } else if (!isTinkering(intent)) {
      this.send(packJson({ command: intent.command, fields: intent.fields, tick }));
    }
  }

  private heed(notice: Notice): void {
    if ("lobby" in notice) {
      if (!this.lobby && notice.lobby.contentHash !== this.content.hash)
        throw new Fault("this room's content is not what was loaded here");
      this.lobby = notice.lobby;
    } else if ("chat" in notice) {
      this.note(notice.chat);
    } else if ("event" in notice) {
      this.note(notice.event);
    } else if ("heard" in notice) {
      this.outgoing.confirm(notice);
    } else if ("packs" in notice) {
      const loaded = this.workbench.loader.load(withChanges(this.first.sources, notice.packs));
      if (!loaded.content) throw new Fault("this room's packs do not load here");
      this.workbench.loaded = loaded;
      // The frames that are still queued were for the old packs, and a new game or snapshot follows this message.
      this.follower?.forget();
    } else if ("begin" in notice) {
      this.follow(
        newGame(this.content, { seed: notice.begin.seed, mode: notice.begin.mode, crew: [] }),
        new FrameCodec(),
      );
    } else if ("resume" in notice) {
      const { game, content } = this;
      checkRestorable(content, notice.resume);
      this.follow(
        game ? restoreInto(game, content, notice.resume) : restore(content, notice.resume),
        new FrameCodec(notice.controls),
      );
    } else if ("heal" in notice) {
      this.follower?.cure(notice.heal);
    } else {
      this.pace.answered(notice);
    }
  }

  private note(line: FeedLine): void {
    this.feed = [...this.feed.slice(1 - MOST_KEPT), line];
  }

  private follow(game: Game, codec: FrameCodec): void {
    if (game !== this.game) {
      game.listen(chatter, ({ from, to, text }) => {
        if (to === this.seat) this.note({ seat: from, name: game.seats.get(from)?.name ?? "", text });
      });
    }
    const recorder =
      this.recorder?.game === game ? this.recorder.afterCut() : new Recorder(game, this.workbench, { inRoom: true });
    this.follower = new Follower(recorder, codec, {
      askToMend: (mend) => this.send(packJson({ mend })),
      healed: (report) => {
        this.reports = [...this.reports.slice(1 - MOST_KEPT), report];
      },
    });
    this.pace.restart(game.tick);
    // After a reconnection the seat starts with idle controls, but the player may still be holding a key.
    const held = this.sent.at(-1);
    this.sent = [];
    if (held) this.post({ seat: this.seat, controls: held.controls });
  }
}
