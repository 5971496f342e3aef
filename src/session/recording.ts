// A recording is a snapshot and the intents that followed it, with hashes to prove that a replay is the same game.
import { Ajv } from "ajv";
import type { Content } from "../runtime/content.ts";
import { Fault } from "../runtime/fault.ts";
import type { Game } from "../runtime/game.ts";
import { restore } from "../runtime/restore.ts";
import { hashGame, type Snapshot, save } from "../runtime/snapshot.ts";
import { SNAPSHOT_SCHEMA } from "../runtime/snapshot-schema.ts";
import { advance, type Intent } from "./intent.ts";

const FORMAT = "hulljack recording";
const VERSION = 1;
const TICKS_PER_HASH = 200;

/** Ticks count from the start of the recording. */
export interface Recording {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly contentHash: string;
  readonly start: Snapshot;
  /** Only the ticks that had any. */
  readonly intents: readonly (readonly [tick: number, intents: readonly Intent[]])[];
  /** After that many ticks. The last is the recording's end. */
  readonly hashes: readonly (readonly [ticks: number, hash: string])[];
}

export class Recorder {
  readonly game: Game;
  private readonly start: Snapshot;
  private readonly intents: [number, readonly Intent[]][] = [];
  private readonly hashes: [number, string][] = [];
  private ticks = 0;

  constructor(game: Game) {
    this.game = game;
    this.start = save(game);
  }

  advance(intents: readonly Intent[]): void {
    if (this.ticks % TICKS_PER_HASH === 0) this.hashes.push([this.ticks, hashGame(this.game)]);
    if (intents.length > 0) this.intents.push([this.ticks, intents]);
    advance(this.game, intents);
    this.ticks++;
  }

  /** All that has happened so far. */
  recording(): Recording {
    const { game, start, intents, hashes, ticks } = this;
    const end = [ticks, hashGame(game)] as const;
    return {
      format: FORMAT,
      version: VERSION,
      contentHash: game.content.hash,
      start,
      intents: [...intents],
      hashes: [...hashes, end],
    };
  }
}

function atTicks(value: object): object {
  return {
    type: "array",
    items: { type: "array", minItems: 2, maxItems: 2, items: [{ type: "integer", minimum: 0 }, value] },
  };
}

const SCHEMA = {
  type: "object",
  required: ["contentHash", "start", "intents", "hashes"],
  properties: {
    contentHash: { type: "string" },
    start: SNAPSHOT_SCHEMA,
    hashes: { ...atTicks({ type: "string" }), minItems: 1 },
    intents: atTicks({
      type: "array",
      items: {
        type: "object",
        required: ["seat"],
        properties: {
          seat: { type: "integer" },
          controls: { type: "object" },
          command: { type: "string" },
          fields: { type: "object" },
        },
        anyOf: [{ required: ["controls"] }, { required: ["command", "fields"] }],
      },
    }),
  },
};

/** Throws a `Fault` that says what is wrong with anything but a recording. */
export function parseRecording(text: string): Recording {
  let data: Partial<Recording> | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Fault("it is not JSON, or it was cut short");
  }
  if (data?.format !== FORMAT) throw new Fault("it is not a Hulljack recording");
  if (data.version !== VERSION)
    throw new Fault(`it is of version ${data.version}, and this game reads version ${VERSION}`);
  const ajv = new Ajv({ strict: false });
  if (!ajv.validate(SCHEMA, data))
    throw new Fault(`it is damaged: ${ajv.errorsText(ajv.errors, { dataVar: "recording" })}`);
  return data as Recording;
}

export interface Replayed {
  readonly ok: boolean;
  readonly ticks: number;
  readonly hash: string;
  /** Why it is not ok. */
  readonly message?: string;
}

/** Stops at the first hash that differs. Throws a `Fault` if the recording cannot be started. */
export function replay(content: Content, recording: Recording): Replayed {
  if (recording.contentHash !== content.hash) {
    throw new Fault(
      `it was made with other content (${recording.contentHash}, not ${content.hash}): load the same mods and version`,
    );
  }
  const game = restore(content, recording.start);
  const intents = new Map(recording.intents);
  let ticks = 0;
  let hash = "";
  for (const [due, expected] of recording.hashes) {
    if (due > ticks + TICKS_PER_HASH)
      throw new Fault(`it is damaged: there is no hash between ticks ${ticks} and ${due}`);
    for (; ticks < due; ticks++) advance(game, intents.get(ticks));
    hash = hashGame(game);
    if (hash !== expected)
      return { ok: false, ticks, hash, message: `after ${ticks} ticks the hash is ${hash}, not ${expected}` };
  }
  return { ok: true, ticks, hash };
}
