// Real saves, damaged as bytes, or as data under a checksum that matches, as a file that was made up would have.
import fc from "fast-check";
import { gzipSync, strToU8 } from "fflate";
import { hashOf } from "../../src/engine/core/hash.ts";
import type { Content } from "../../src/engine/runtime/content.ts";
import { readExamples } from "../../src/server/examples.ts";
import { readSave, SAVE_VERSION, writeSave } from "../../src/session/saves/file.ts";
import { openSave } from "../../src/session/saves/open.ts";
import { type Save, saveOf } from "../../src/session/saves/save.ts";
import { SaveOpenError } from "../../src/session/saves/save-open-error.ts";
import { type Edit, edited, edits, type Tear, tear, textOf, tornBytes } from "./edits.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { anyOf } from "./mods/expressions.ts";
import { played, SKIRMISH, scenePacks } from "./scenes.ts";
import { checkWording, playOn } from "./verdicts.ts";

const TICKS = 40;
const KEEPER = { seat: 1, history: [{ id: "first", from: 0 }] };
const NAMES = ["skirmish", "skirmish", "hideout", "heist", "asleep"] as const;

interface Trial {
  readonly name: (typeof NAMES)[number];
  /** Edits go to what TypeScript keeps for itself, such as a behaviour's progress, which no declared type guards. */
  readonly isInternal: boolean;
  readonly harm: Tear | readonly Edit[];
}

export function forged(save: unknown): Uint8Array {
  const body = textOf(save);
  const checksum = hashOf(JSON.stringify(JSON.parse(body)));
  const file = `{"format":"hulljack save","version":${SAVE_VERSION},"checksum":"${checksum}","save":${body}}`;
  return gzipSync(strToU8(file), { level: 1, mtime: 0 });
}

function outcomeOf(content: Content, bytes: Uint8Array): string {
  let stage = "unread";
  try {
    const save = readSave(bytes);
    stage = "read and refused";
    const game = openSave(content, save);
    stage = "ran";
    playOn(game, TICKS);
    openSave(content, readSave(writeSave(saveOf(game, KEEPER))));
  } catch (error) {
    if (!(error instanceof SaveOpenError) || stage === "ran") throw error;
    checkWording(error.message);
  }
  return stage;
}

export function saves(): Fuzzer<Trial> {
  const plain = scenePacks();
  const modded = scenePacks(...readExamples());
  const kept = (...how: Parameters<typeof played>) => saveOf(played(...how).game, KEEPER);
  const sound: Record<Trial["name"], Save> = {
    skirmish: kept(plain, SKIRMISH, 70),
    hideout: kept(plain, "base:campaign", 40),
    heist: kept(plain, "base:campaign", 300, "base:ledger_job"),
    asleep: saveOf(openSave(plain.content, kept(modded, "base:campaign", 40, "base:ledger_job")), KEEPER),
  };
  const fields = plain.loader.vocabulary.components.flatMap(({ state }) => [...state]);
  const internals = new Set([
    "timers",
    ...fields.flatMap(([name, { type }]) => (type.kind === "internal" ? name : [])),
  ]);
  return {
    inputs: fc.noBias(
      fc.record({
        name: anyOf(NAMES),
        isInternal: fc.boolean(),
        harm: fc.oneof({ weight: 15, arbitrary: edits }, tear),
      }),
    ),
    attempt: ({ name, isInternal, harm }) =>
      outcomeOf(
        plain.content,
        "lost" in harm
          ? tornBytes(writeSave(sound[name]), harm)
          : forged(edited(sound[name], harm, (path) => !isInternal || path.some((key) => internals.has(key)))),
      ),
  };
}
