import { parseRecording } from "../../../session/replay/replay.ts";
import { UnplayableRecording } from "../../../session/replay/unplayable-recording.ts";
import type { App } from "../../app/app.ts";
import type { Match } from "../../app/match.ts";
import { RecordingExporter, type ShareableRecording, shareableOf } from "./recording-exporter.ts";
import { ReplayViewer, type ViewerHost } from "./replay-viewer.ts";
import type { ReplayOpenError } from "./view-model.ts";

/** This is far larger than a recording of a whole day's play. */
const MAX_BYTES = 256 * 1024 * 1024;

type ReplayHost = ViewerHost & Pick<App, "lastMatch" | "pause" | "exitReplay">;

/** The controller of the replay screens. It opens a recording from a file or a match, and closes it again. */
export class ReplayController {
  readonly sharing: RecordingExporter;

  constructor(
    readonly app: ReplayHost,
    private readonly inRoom: () => boolean,
  ) {
    this.sharing = new RecordingExporter(app.screens, app.loadedPacks.loader);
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
      else this.watch({ content: this.app.loadedPacks.contentFor(recording), recording });
    } catch (error) {
      this.fail(error);
    }
  }

  private watch(source: ShareableRecording): void {
    new ReplayViewer(this.app, source, (error) => this.fail(error)).start();
    this.app.screens.close("replayError");
  }

  /**
   * A file can pass its schema and still hold nonsense, which must not end the match that is paused behind the replay.
   */
  private fail(error: unknown): void {
    this.app.exitReplay();
    if (error instanceof UnplayableRecording)
      this.showError({ reason: error.reason, details: error.message, mismatch: error.mismatch });
    else this.showError({ reason: "damaged", details: String(error) });
  }

  private showError(error: ReplayOpenError): void {
    this.app.screens.set("replayError", error);
    this.app.pause();
  }
}
