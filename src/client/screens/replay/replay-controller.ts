import { parseRecording } from "../../../session/replay/replay.ts";
import { UnplayableRecording } from "../../../session/replay/unplayable-recording.ts";
import type { App } from "../../app/app.ts";
import type { Match } from "../../app/match.ts";
import { OWN_SEAT } from "../../app/solo-match.ts";
import { RecordingExporter, type ShareableRecording, shareableOf } from "./recording-exporter.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import type { ReplayOpenError } from "./view-model.ts";

/** This is far larger than a recording of a whole day's play. */
const MAX_BYTES = 256 * 1024 * 1024;

/** The controller of the replay screens. It opens a recording from a file or a match, and closes it again. */
export class ReplayController {
  readonly app: App;
  readonly sharing = new RecordingExporter(() => this.app.parts.onChange());
  /** Whether the page of recordings is shown. */
  open = false;
  viewer: ReplayViewer | undefined;
  error: ReplayOpenError | undefined;
  private readonly inRoom: () => boolean;

  constructor(app: App, inRoom: () => boolean) {
    this.app = app;
    this.inRoom = inRoom;
  }

  show(open: boolean): void {
    this.open = open;
    this.app.parts.onChange();
  }

  /** Replays a match with its own content, which may have come from a room's host. */
  watchMatch(match: Match): void {
    this.watch(shareableOf(match));
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > MAX_BYTES) throw new UnplayableRecording("foreign", "it is too large");
      const recording = parseRecording(await file.text());
      if (this.inRoom()) this.showError({ reason: "room" });
      else this.watch({ content: this.app.parts.loadedPacks.contentFor(recording.madeWith), recording });
    } catch (error) {
      this.fail(error);
    }
  }

  /** Closes the error page if one is shown, or else the replay. */
  back(): void {
    if (this.error) this.error = undefined;
    else this.stopWatching();
    this.app.parts.onChange();
  }

  private watch(source: ShareableRecording): void {
    this.viewer = new ReplayViewer(this.app, source, source.author?.seat ?? OWN_SEAT, (error) => this.fail(error));
    this.error = undefined;
    this.app.parts.onChange();
  }

  private stopWatching(): void {
    this.viewer = undefined;
    if (this.app.showing === "replay") this.app.exitReplay();
  }

  /**
   * A file can pass its schema and still hold nonsense, which must not end the match that is paused behind the replay.
   */
  private fail(error: unknown): void {
    this.stopWatching();
    if (error instanceof UnplayableRecording)
      this.showError({ reason: error.reason, details: error.message, mismatch: error.mismatch });
    else this.showError({ reason: "damaged", details: String(error) });
  }

  private showError(error: ReplayOpenError): void {
    this.error = error;
    this.app.pause();
  }
}
