// Removes other players' chat from a recording. The words are part of the game's state, so the hashes must be
// recomputed.

import type { PackLoader } from "../../engine/packs/pack-loader.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { hashGame } from "../../engine/runtime/hash-game.ts";
import { restoreInto } from "../../engine/runtime/restore.ts";
import { type Snapshot, takeSnapshot } from "../../engine/runtime/snapshot.ts";
import { enterText } from "../../features/menus/index.ts";
import { hasWords } from "../../features/signals/chat-search.ts";
import { say } from "../../features/signals/index.ts";
import type { Intent } from "../intent.ts";
import { Playback } from "./playback.ts";
import type { Recording } from "./recording.ts";
import type { Redactor } from "./redactor.ts";

/** What the intent says in the chat or types in a field, if it comes from any seat but `ownSeat`. */
function otherLineOf(intent: Intent, ownSeat: number | undefined): string | undefined {
  const isTyped = "command" in intent && (intent.command === say.id || intent.command === enterText.id);
  const text = isTyped && intent.seat !== ownSeat && intent.fields.text;
  return typeof text === "string" && hasWords(text) ? text : undefined;
}

/** Every line of other players' chat that a recording holds, in its intents or in its snapshots. */
export function otherLinesIn(recording: Recording, redactor: Redactor, ownSeat: number | undefined): string[] {
  const { start, cuts = [], intents } = recording;
  const stored = [start, ...cuts.map(([, cut]) => cut)].flatMap((snapshot) => redactor.linesIn(snapshot));
  const written = intents.flatMap(([, some]) => some.flatMap((intent) => otherLineOf(intent, ownSeat) ?? []));
  return [...stored.map(({ text }) => text), ...written];
}

/** The recording with its chat replaced by placeholders, and its hashes still the old ones. */
function withPlaceholders(recording: Recording, redactor: Redactor, ownSeat: number | undefined): Recording {
  const redact = (intent: Intent): Intent => {
    const line = otherLineOf(intent, ownSeat);
    if (line === undefined || !("command" in intent)) return intent;
    return { ...intent, fields: { ...intent.fields, text: redactor.placeholderFor(line) } };
  };
  return {
    ...recording,
    start: redactor.snapshot(recording.start),
    intents: recording.intents.map(([tick, intents]) => [tick, intents.map(redact)]),
    cuts: recording.cuts?.map(([ticks, cut]) => [ticks, redactor.snapshot(cut)]),
  };
}

/**
 * Plays the recording and its redacted copy side by side. It yields the share that is done after every tick, so that
 * the caller can spread the work over time, and returns the copy.
 *
 * A script may act on what was said, as a door with a password does. Wherever the copy then differs by more than the
 * words, it gets a cut to the original's redacted state, so it still shows the game that was played.
 *
 * A hash is replaced only if the original reaches it. A recording that diverges therefore diverges at the same tick
 * afterwards, and one that makes the game throw keeps its old hashes from there on.
 */
export function* redactRecording(
  content: Content,
  recording: Recording,
  redactor: Redactor,
  ownSeat: number | undefined,
  loader?: PackLoader,
): Generator<number, Recording> {
  const redacted = withPlaceholders(recording, redactor, ownSeat);
  const cuts = new Map<number, Snapshot>(redacted.cuts);
  const hashes = new Map(recording.hashes);
  const chatted = recording.intents.filter(([, some]) => some.some((intent) => otherLineOf(intent, ownSeat)));
  const afterChat = new Set(chatted.map(([tick]) => tick + 1));
  const start = (source: Recording) =>
    new Playback(content, { ...source, hashes: source.hashes.map(([ticks]) => [ticks, null]) }, loader, 1);

  const compare = ({ game: original, ticks }: Playback, { game: copy }: Playback) => {
    const reached = hashGame(original);
    if (reached === hashGame(copy)) return;
    const wanted = redactor.snapshot(takeSnapshot(original));
    if (JSON.stringify(wanted) !== JSON.stringify(takeSnapshot(copy))) {
      cuts.set(ticks, wanted);
      restoreInto(copy, copy.content, wanted);
    }
    if (hashes.get(ticks) === reached) hashes.set(ticks, hashGame(copy));
  };

  try {
    const [original, copy] = [start(recording), start(redacted)];
    compare(original, copy);
    while (!original.ended) {
      original.step();
      copy.step();
      if (hashes.has(original.ticks) || afterChat.has(original.ticks)) compare(original, copy);
      yield original.ticks / original.length;
    }
  } catch {
    // The error may be the very bug that is being reported, and whoever replays the copy will meet it too.
  }
  return {
    ...redacted,
    cuts: cuts.size > 0 ? [...cuts].sort(([a], [b]) => a - b) : undefined,
    hashes: [...hashes],
  };
}
