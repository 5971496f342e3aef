import { Ajv } from "ajv";
import type { Content } from "../runtime/content.ts";
import { Fault } from "../runtime/fault.ts";
import { restore } from "../runtime/restore.ts";
import { hashGame } from "../runtime/snapshot.ts";
import { SNAPSHOT_SCHEMA } from "../runtime/snapshot-schema.ts";
import { advance } from "./intent.ts";
import { gameLoader } from "./loader.ts";
import { RECORDING_FORMAT, RECORDING_VERSION, type Recording, TICKS_PER_HASH } from "./recording.ts";
import { PACK_SCHEMA } from "./workbench/changes.ts";
import { Workbench } from "./workbench/workbench.ts";

function atTicks(value: object): object {
  return {
    type: "array",
    items: { type: "array", minItems: 2, maxItems: 2, items: [{ type: "integer", minimum: 0 }, value] },
  };
}

const INTENT_SCHEMA = {
  type: "object",
  required: ["seat"],
  properties: {
    seat: { type: "integer" },
    controls: { type: "object" },
    command: { type: "string" },
    fields: { type: "object" },
    reload: { type: "array", items: { ...PACK_SCHEMA, required: [...PACK_SCHEMA.required, "deleted"] } },
    act: {
      type: "object",
      required: ["as", "pack", "yaml"],
      properties: { as: { type: "integer" }, pack: { type: "string" }, yaml: { type: "string" } },
    },
  },
  anyOf: [["controls"], ["command", "fields"], ["reload"], ["act"]].map((required) => ({ required })),
};

const SCHEMA = {
  type: "object",
  required: ["contentHash", "start", "intents", "hashes"],
  properties: {
    contentHash: { type: "string" },
    packs: { type: "array", items: PACK_SCHEMA },
    start: SNAPSHOT_SCHEMA,
    hashes: { ...atTicks({ type: "string" }), minItems: 1 },
    intents: atTicks({ type: "array", items: INTENT_SCHEMA }),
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
  if (data?.format !== RECORDING_FORMAT) throw new Fault("it is not a Hulljack recording");
  if (data.version !== RECORDING_VERSION) {
    throw new Fault(`it is of version ${data.version}, and this game reads version ${RECORDING_VERSION}`);
  }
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

function workbenchFor({ packs }: Recording): Workbench | undefined {
  if (!packs) return undefined;
  const loader = gameLoader();
  return new Workbench(loader, loader.load(packs));
}

/**
 * Stops at the first hash that differs. Throws a `Fault` if the recording cannot be started. One that holds its own
 * packs is replayed on those.
 */
export function replay(installed: Content, recording: Recording): Replayed {
  const workbench = workbenchFor(recording);
  const content = workbench ? workbench.loaded.content : installed;
  if (!content) throw new Fault("the packs in it do not load in this version of the game");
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
    for (; ticks < due; ticks++) advance(game, intents.get(ticks), workbench);
    hash = hashGame(game);
    if (hash !== expected)
      return { ok: false, ticks, hash, message: `after ${ticks} ticks the hash is ${hash}, not ${expected}` };
  }
  return { ok: true, ticks, hash };
}
