// Real recordings, damaged as text or as data, and then verified, watched and wound back.
import fc from "fast-check";
import type { Content } from "../../src/engine/runtime/content.ts";
import { faulted } from "../../src/engine/runtime/game.ts";
import { ScriptError } from "../../src/engine/runtime/script-error.ts";
import { commandFrom } from "../../src/features/controls/intent.ts";
import { ping } from "../../src/features/signals/index.ts";
import { changesBetween } from "../../src/session/dev/pack-changes.ts";
import { Playback } from "../../src/session/replay/playback.ts";
import { Recorder, type Recording } from "../../src/session/replay/recording.ts";
import { parseRecording } from "../../src/session/replay/replay.ts";
import { type Edit, edited, edits, type Tear, tear, textOf } from "./edits.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { packOf } from "./packs.ts";
import { played, SKIRMISH, scenePacks } from "./scenes.ts";
import { tornText } from "./text.ts";
import { checkWording } from "./verdicts.ts";

/** The parts that are damaged, each as likely as the others, since the snapshots would take nearly every edit. */
const PARTS = ["start", "cuts", "intents", "intents", "hashes", "all"] as const;

interface Trial {
  /** It holds its own packs, which are slow to load. */
  readonly tinkered: boolean;
  readonly part: (typeof PARTS)[number];
  readonly harm: Tear | readonly Edit[];
}

/** From the middle of a fight, with commands and a cut. */
function recorded(packs: ReturnType<typeof scenePacks>, tinkered: boolean): Recording {
  const { game, devSession } = played(packs, SKIRMISH, 70);
  const recorder = new Recorder(game, devSession);
  const { sources } = packs.loaded;
  const reload = changesBetween(sources, [...sources, packOf("late", { "a.yaml": "events: { late: {} }" })]);
  const act = { as: game.world.root.id, pack: "base", yaml: "log: Hello" };
  const controls = { moveX: 100, moveY: 0, aimX: 500, aimY: 400, buttons: 1, target: 9 };
  recorder.advance([commandFrom(1, ping, { x: 3, y: 4 }), { seat: 3, command: "join", fields: { name: "Cy" } }]);
  for (let tick = 0; tick < 40; tick++) {
    if (tick === 20) recorder.afterCut();
    recorder.advance(tick % 8 === 0 ? [{ seat: 1 + (tick % 3), controls }] : []);
  }
  if (tinkered)
    recorder.advance([
      { seat: 1, act },
      { seat: 1, reload },
    ]);
  return recorder.recording();
}

function outcomeOf(content: Content, text: string): string {
  let stage = "unread";
  try {
    const recording = parseRecording(text);
    stage = "read and refused";
    const playback = new Playback(content, recording);
    playback.game.listen(faulted, checkWording);
    while (!playback.ended) playback.step();
    playback.seek(playback.length >> 1);
    return playback.divergence ? "ran and differed" : "ran";
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    checkWording(error.message);
    return stage;
  }
}

export function recordings(): Fuzzer<Trial> {
  const packs = scenePacks();
  const plain = recorded(packs, false);
  const withPacks = recorded(packs, true);
  return {
    inputs: fc.noBias(
      fc.record({
        tinkered: fc.nat(99).map((draw) => draw === 0),
        part: fc.constantFrom(...PARTS),
        harm: fc.oneof({ weight: 15, arbitrary: edits }, tear),
      }),
    ),
    attempt({ tinkered, part, harm }) {
      const sound = tinkered ? withPacks : plain;
      if ("lost" in harm) return outcomeOf(packs.content, tornText(JSON.stringify(sound), harm));
      const data = part === "all" ? edited(sound, harm) : { ...sound, [part]: edited(sound[part], harm) };
      return outcomeOf(packs.content, textOf(data));
    },
  };
}
