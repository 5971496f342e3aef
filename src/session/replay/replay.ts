// Parses and validates an untrusted recording, and verifies it by replaying it.

import type { PackLoader } from "../../engine/packs/pack-loader.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { hashGame } from "../../engine/runtime/hash-game.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { SNAPSHOT_VERSION } from "../../engine/runtime/snapshot.ts";
import { mismatchOf } from "../../engine/runtime/value-checks.ts";
import { validateSnapshot } from "../validate-snapshot.ts";
import { Playback } from "./playback.ts";
import { RECORDING_FORMAT, RECORDING_VERSION, type Recording, recordingType, TICKS_PER_HASH } from "./recording.ts";
import { UnplayableRecording } from "./unplayable-recording.ts";

function checkVersion(subject: string, version: unknown, known: number): void {
  if (typeof version === "number" && version !== known)
    throw new UnplayableRecording(
      "version",
      `${subject} is of version ${version}, and this game reads version ${known}`,
    );
}

/** Requires a hash at regular intervals, so that a short file cannot demand endless work. */
function checkHashes({ hashes }: Recording): void {
  let last = 0;
  for (const [due] of hashes) {
    if (due < last) throw new UnplayableRecording("damaged", "it is damaged: its hashes are out of order");
    if (due > last + TICKS_PER_HASH)
      throw new UnplayableRecording("damaged", `it is damaged: there is no hash between ticks ${last} and ${due}`);
    last = due;
  }
}

function checkSnapshots({ start, cuts = [] }: Recording): void {
  try {
    for (const snapshot of [start, ...cuts.map(([, cut]) => cut)]) validateSnapshot(snapshot);
  } catch (error) {
    throw error instanceof ScriptError ? new UnplayableRecording("damaged", `it is damaged: ${error.message}`) : error;
  }
}

/** Throws an `UnplayableRecording` that says what is wrong, if the text is not a valid recording. */
export function parseRecording(text: string): Recording {
  let data: Partial<Recording> | null;
  try {
    data = JSON.parse(text);
  } catch {
    const begunWell = text.startsWith(`{"format":"${RECORDING_FORMAT}"`);
    throw new UnplayableRecording(begunWell ? "damaged" : "foreign", "it is not JSON, or it was cut short");
  }
  if (data?.format !== RECORDING_FORMAT) throw new UnplayableRecording("foreign", "it is not a Hulljack recording");
  checkVersion("it", data.version, RECORDING_VERSION);
  checkVersion("its snapshot", data.start?.version, SNAPSHOT_VERSION);
  const wrong = mismatchOf(data, recordingType);
  if (wrong) throw new UnplayableRecording("damaged", `it is damaged: recording${wrong}`);
  checkHashes(data as Recording);
  checkSnapshots(data as Recording);
  return data as Recording;
}

export interface ReplayResult {
  readonly ok: boolean;
  readonly ticks: number;
  readonly hash: string;
  /** Why the replay failed. */
  readonly message?: string;
}

/**
 * Stops at the first hash that differs. Throws a `ScriptError` if the recording cannot be started. `loader` is for a
 * recording that holds its own packs, and is needed if any of them is a code mod.
 */
export function replay(installed: Content, recording: Recording, loader?: PackLoader): ReplayResult {
  const playback = new Playback(installed, recording, loader);
  while (!playback.ended && !playback.divergence) playback.step();
  if (!playback.divergence) return { ok: true, ticks: playback.ticks, hash: hashGame(playback.game) };
  const { ticks, hash, expected } = playback.divergence;
  return { ok: false, ticks, hash, message: `after ${ticks} ticks the hash is ${hash}, not ${expected}` };
}
