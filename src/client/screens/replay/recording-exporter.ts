import type { PackLoader } from "../../../engine/packs/pack-loader.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { Recording } from "../../../session/replay/recording.ts";
import { otherLinesIn, redactRecording } from "../../../session/replay/redact-recording.ts";
import { Redactor } from "../../../session/replay/redactor.ts";
import { saveBugReport } from "../../app/bug-report.ts";
import { pageLog } from "../../app/log.ts";
import type { Match } from "../../app/match.ts";
import type { ScreenStack } from "../../app/screen-stack.ts";
import type { PlayerSettings } from "../../storage/settings.ts";
import { saveRecording } from "./recording-files.ts";
import type { ChatQuestion } from "./view-model.ts";

/**
 * Redaction replays the whole recording. It runs in slices of about this length, so that the page and a room's game
 * keep running.
 */
const SLICE_MS = 20;

/** A recording with what it takes to redact it. */
export interface ShareableRecording {
  readonly content: Content;
  readonly recording: Recording;
  /**
   * The player who made the recording. This is unknown for an opened file, so all of its chat counts as other players'.
   */
  readonly author?: { readonly seat: number; readonly badge: string | undefined };
}

export function shareableOf({ game, recorder, seat }: Match): ShareableRecording {
  const author = { seat, badge: game.seats.get(seat)?.badge };
  return { content: game.content, recording: recorder.recording(), author };
}

/**
 * The exporter of recordings and bug reports, which asks before it includes other players' chat and can redact that
 * chat.
 */
export class RecordingExporter {
  constructor(
    private readonly screens: ScreenStack,
    private readonly loader: PackLoader,
  ) {}

  /** Set while the player is being asked, and while the chat is being redacted. */
  private get question(): ChatQuestion | undefined {
    return this.screens.open.chatQuestion;
  }

  saveRecording(source: ShareableRecording): void {
    const { recording, author } = source;
    const redactor = new Redactor(author?.badge);
    if (otherLinesIn(recording, redactor, author?.seat).length === 0) saveRecording(recording);
    else
      this.ask(
        "recording",
        () => saveRecording(recording),
        () => this.redact(source, redactor, saveRecording),
      );
  }

  saveReport(match: Match, settings: PlayerSettings): void {
    const source = shareableOf(match);
    const redactor = new Redactor(source.author?.badge);
    const lines = otherLinesIn(source.recording, redactor, match.seat);
    const wholeLog = pageLog.text;
    const redactedLog = pageLog.textWithoutChat(lines, (line) => redactor.placeholderFor(line));
    const saveWhole = () => saveBugReport(match, settings, source.recording, wholeLog);
    const saveRedacted = (recording: Recording) => saveBugReport(match, settings, recording, redactedLog);
    if (lines.length > 0) this.ask("report", saveWhole, () => this.redact(source, redactor, saveRedacted));
    else if (redactedLog !== wholeLog) this.ask("report", saveWhole, () => saveRedacted(source.recording));
    else saveWhole();
  }

  private ask(file: ChatQuestion["file"], include: () => void, leaveOut: () => void): void {
    const question: ChatQuestion = {
      file,
      answer: (included) => {
        if (this.question !== question) return;
        (included ? include : leaveOut)();
        if (this.question === question) this.show(undefined);
      },
      cancel: () => this.show(undefined),
    };
    this.show(question);
  }

  private redact(
    { content, recording, author }: ShareableRecording,
    redactor: Redactor,
    save: (copy: Recording) => void,
  ): void {
    const work = redactRecording(content, recording, redactor, author?.seat, this.loader);
    // Unlike timers, messages are not slowed down while the tab is hidden.
    const { port1, port2 } = new MessageChannel();
    const cancel = () => {
      port1.close();
      this.show(undefined);
    };
    const report = (progress: number) => {
      if (this.question) this.show({ ...this.question, progress, cancel });
      port2.postMessage(undefined);
    };
    port1.onmessage = () => {
      if (this.question?.cancel !== cancel) return;
      const deadline = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < deadline) step = work.next();
      if (step.done) {
        cancel();
        save(step.value);
      } else {
        report(step.value);
      }
    };
    report(0);
  }

  private show(question: ChatQuestion | undefined): void {
    this.screens.set("chatQuestion", question);
  }
}
