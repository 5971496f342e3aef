import { parseRecording } from "../../session/replay.ts";
import { Unplayable } from "../../session/unplayable.ts";
import type { Refusal } from "../../ui/replay/model.ts";
import type { Match } from "../match.ts";
import type { Shell } from "../shell.ts";
import { OWN_SEAT } from "../solo.ts";
import { type Shareable, Sharing, shareableOf } from "./sharing.ts";
import { Viewer } from "./viewer.ts";

/** This is far larger than a recording of a whole day's play. */
const MOST_BYTES = 256 * 1024 * 1024;

/** The controller of the replay screens. It opens a recording from a file or a match, and closes it again. */
export class Replays {
  readonly shell: Shell;
  readonly sharing = new Sharing(() => this.shell.parts.onChange());
  /** Whether the page of recordings is shown. */
  open = false;
  viewer: Viewer | undefined;
  refusal: Refusal | undefined;
  private readonly inRoom: () => boolean;

  constructor(shell: Shell, inRoom: () => boolean) {
    this.shell = shell;
    this.inRoom = inRoom;
  }

  show(open: boolean): void {
    this.open = open;
    this.shell.parts.onChange();
  }

  /** Replays a match with its own content, which may have come from a room's host. */
  watchMatch(match: Match): void {
    this.watch(shareableOf(match));
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > MOST_BYTES) throw new Unplayable("foreign", "it is too large");
      const recording = parseRecording(await file.text());
      if (this.inRoom()) this.refuse({ reason: "room" });
      else this.watch({ content: this.shell.parts.library.contentFor(recording.madeWith), recording });
    } catch (error) {
      this.fail(error);
    }
  }

  /** Closes the error page if one is shown, or else the replay. */
  back(): void {
    if (this.refusal) this.refusal = undefined;
    else this.stopWatching();
    this.shell.parts.onChange();
  }

  private watch(source: Shareable): void {
    this.viewer = new Viewer(this.shell, source, source.author?.seat ?? OWN_SEAT, (error) => this.fail(error));
    this.refusal = undefined;
    this.shell.parts.onChange();
  }

  private stopWatching(): void {
    this.viewer = undefined;
    if (this.shell.showing === "replay") this.shell.takeBack();
  }

  /**
   * A file can pass its schema and still hold nonsense, which must not end the match that is paused behind the replay.
   */
  private fail(error: unknown): void {
    this.stopWatching();
    if (error instanceof Unplayable)
      this.refuse({ reason: error.reason, details: error.message, mismatch: error.mismatch });
    else this.refuse({ reason: "damaged", details: String(error) });
  }

  private refuse(refusal: Refusal): void {
    this.refusal = refusal;
    this.shell.pause();
  }
}
