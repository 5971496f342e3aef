// What a real room's table and peers say to each other, damaged on the way in either direction.
import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { strFromU8, strToU8 } from "fflate";
import { agentsOf } from "../../src/engine/runtime/game.ts";
import { ScriptError } from "../../src/engine/runtime/script-error.ts";
import { takeSnapshot } from "../../src/engine/runtime/snapshot.ts";
import { IDLE_CONTROLS } from "../../src/features/controls/controls.ts";
import { health } from "../../src/features/health/index.ts";
import { FrameCodec, packControls } from "../../src/net/frames.ts";
import { MessageKind, type ServerMessage } from "../../src/net/messages.ts";
import { HOST_GRACE_TICKS } from "../../src/net/room-members.ts";
import { saveOf } from "../../src/session/saves/save.ts";
import { type Guest, Room } from "../coop/room.ts";
import { type Edit, edited, edits, pick, pickFrom, type Tear, tear, textOf, tornBytes } from "./edits.ts";
import type { Fuzzer } from "./fuzzer.ts";
import { intent } from "./intents.ts";
import { anyOf } from "./mods/expressions.ts";
import { forged } from "./saves.ts";
import { played, SKIRMISH, scenePacks } from "./scenes.ts";
import { checkWording } from "./verdicts.ts";

const REQUESTS = [
  ...[{ ready: false }, { start: true }, { bots: 2 }, { mode: SKIRMISH }, { isPublic: true }, { seat: 4 }],
  ...[{ kick: 3 }, { line: 1, text: "Hello" }, { leave: true }, { probe: 1, tick: 9 }, { mend: 0 }],
  ...[{ claim: "badge" }, { answer: 2, badge: "badge", granted: true }, { preview: true }],
  ...[
    { command: "ping", fields: { x: 3, y: 4 }, tick: 0 },
    { command: "choose", fields: { row: "a" }, tick: 0 },
  ],
  ...[
    { command: "drop", fields: { item: 20 }, tick: 0 },
    { command: "wield", fields: { item: 20 }, tick: 0 },
  ],
];
const NOTICES = [
  "lobby",
  "chat",
  "event",
  "heard",
  "packs",
  "begin",
  "resume",
  "resume",
  "heal",
  "heal",
  "probe",
  "frame",
  "frame",
];
/** Long enough for a check of hashes, and for the heal that may follow. */
const TICKS = 50;

type Harm = Tear | readonly Edit[];

interface Trial {
  readonly isStarted: boolean;
  readonly message:
    | { readonly request: number }
    | { readonly controls: typeof IDLE_CONTROLS; readonly tick: number }
    | { readonly upload: true }
    | { readonly notice: string; readonly intents: readonly unknown[] }
    | { readonly bytes: readonly number[]; readonly isUp: boolean };
  readonly harm: Harm;
}

function withKind(kind: readonly number[], data: unknown, harm: Harm): Uint8Array {
  const bytes = Buffer.concat([Uint8Array.from(kind), strToU8(textOf("lost" in harm ? data : edited(data, harm)))]);
  return "lost" in harm ? tornBytes(bytes, harm) : bytes;
}

/** Eve hosts, and it is her line that is bad. Ann's is good. */
class Meeting {
  readonly room: Room;
  readonly eve: Guest;
  readonly ann: Guest;

  constructor(packs: ReturnType<typeof scenePacks>, isStarted: boolean) {
    this.room = new Room(packs);
    this.eve = this.room.join("Eve");
    this.ann = this.room.join("Ann");
    this.ann.peer.request({ ready: true });
    this.room.run(2);
    if (isStarted) this.eve.peer.request({ start: true });
    this.room.run(10);
  }

  toTable(bytes: Uint8Array): string {
    this.room.table.receive(this.eve.id, bytes);
    this.room.run(TICKS);
    deepStrictEqual(this.eve.peer.desyncs, []);
    return this.eve.closed === "malformed" ? "refused by the table" : "taken by the table";
  }

  /** A page leaves the room at a `ScriptError`. One that is thrown later, in a tick, would stop the page. */
  toPeer(bytes: Uint8Array): string {
    const { room, eve } = this;
    const { peer } = eve;
    const receive = peer.receive.bind(peer);
    let outcome = "taken by the peer";
    peer.receive = (next) => {
      try {
        receive(next);
      } catch (error) {
        if (!(error instanceof ScriptError)) throw error;
        checkWording(error.message);
        room.cut(eve);
        eve.closed = "left";
        outcome = "refused by the peer";
      }
    };
    peer.receive(bytes);
    room.run(TICKS);
    // The page saves its game on leaving.
    if (peer.game) saveOf(peer.game, { seat: peer.seat, history: peer.lobby?.history ?? [] });
    return outcome;
  }

  /** Eve's game goes astray, and the table's own cure is lost. */
  awaitHeal(): void {
    const { room, eve } = this;
    const state = eve.peer.game && agentsOf(eve.peer.game, eve.peer.seat)[0]?.get(health)?.state;
    if (!state) return;
    state.current = 17;
    while (!eve.up.some(({ bytes }) => strFromU8(bytes).includes("mend"))) room.run(1);
    eve.up = [];
  }

  /** Whatever became of Eve, the room can start, and Ann plays on in step with it. */
  checkAnn(): void {
    const { room } = this;
    room.cut(this.eve);
    // Damage can turn a message into a host's fair request.
    const ann = this.ann.closed === "kicked" ? room.join("Cy") : this.ann;
    if (!ann.peer.lobby?.started) room.run(HOST_GRACE_TICKS);
    ann.peer.request({ start: true });
    room.run(10);
    const before = ann.peer.game?.tick ?? 0;
    room.run(TICKS);
    ok((ann.peer.game?.tick ?? 0) >= before + TICKS, "The room does not play on.");
    deepStrictEqual([ann.closed, ann.peer.desyncs], [undefined, []]);
    for (const { text } of ann.peer.chat.filter(({ seat }) => seat === 0)) checkWording(text);
  }
}

export function messages(): Fuzzer<Trial> {
  const packs = scenePacks();
  const { game } = played(packs, SKIRMISH, 70);
  const kept = saveOf(game, { seat: 1, history: [] });

  function noticeFor(name: string, { ann }: Meeting): ServerMessage | undefined {
    const snapshot = takeSnapshot(ann.peer.game ?? game);
    const unchanged = packs.loaded.sources.map(({ root }) => ({ root, files: [], deleted: [] }));
    const all: ServerMessage[] = [
      { lobby: ann.peer.lobby as NonNullable<typeof ann.peer.lobby> },
      { chat: { seat: 2, name: "Ann", text: "Hello" } },
      { event: { kind: "left", seat: 2, name: "Ann" } },
      { heard: 1, again: true },
      { packs: unchanged },
      { begin: { seed: 7, mode: SKIRMISH } },
      { resume: snapshot, controls: [[1, IDLE_CONTROLS]] },
      { heal: snapshot },
      { probe: 0, slack: 2 },
    ];
    return all.find((notice) => name in notice);
  }

  function deliver(meeting: Meeting, { message, harm }: Trial): string {
    if ("request" in message)
      return meeting.toTable(withKind([MessageKind.json], pickFrom(REQUESTS, message.request), harm));
    if ("bytes" in message) return meeting[message.isUp ? "toTable" : "toPeer"](Uint8Array.from(message.bytes));
    if ("controls" in message) {
      const bytes = packControls(message.tick, message.controls);
      return meeting.toTable("lost" in harm ? tornBytes(bytes, harm) : bytes);
    }
    if ("upload" in message) {
      meeting.eve.peer.startFrom("lost" in harm ? tornBytes(forged(kept), harm) : forged(edited(kept, harm)));
      meeting.room.run(TICKS);
      return meeting.ann.peer.game ? "taken by the table" : "refused by the table";
    }
    if (message.notice === "heal") meeting.awaitHeal();
    const notice = noticeFor(message.notice, meeting);
    if (notice) return meeting.toPeer(withKind([MessageKind.json], notice, harm));
    const head = new FrameCodec().pack({
      intents: [{ seat: 2, controls: { ...IDLE_CONTROLS, moveX: 90 } }],
      hash: undefined,
    });
    return meeting.toPeer(withKind([...head], message.intents, harm));
  }

  const whole = fc.oneof(fc.integer({ min: -100, max: 100 }), fc.nat(63), fc.maxSafeInteger());
  const often = (value: fc.Arbitrary<number>) => fc.oneof({ weight: 8, arbitrary: value }, whole);
  const controls = fc.record({
    ...{ moveX: often(fc.nat(100)), moveY: often(fc.nat(100)), aimX: often(fc.nat(1e7)), aimY: often(fc.nat(900)) },
    ...{ buttons: often(fc.nat(63)), target: whole },
  });
  const bytes = fc.tuple(fc.nat(5), fc.array(fc.nat(255))).map(([kind, rest]) => [kind, ...rest]);
  const intents = fc.array(intent, { minLength: 1, maxLength: 3 });
  return {
    inputs: fc.noBias(
      fc.record({
        isStarted: anyOf([true, true, false]),
        message: fc.oneof(
          { weight: 4, arbitrary: fc.record({ request: pick }) },
          { weight: 8, arbitrary: fc.record({ notice: anyOf(NOTICES), intents }) },
          { weight: 2, arbitrary: fc.record({ upload: fc.constant(true as const) }) },
          fc.record({ controls, tick: whole }),
          fc.record({ bytes, isUp: fc.boolean() }),
        ),
        harm: fc.oneof({ weight: 5, arbitrary: edits }, tear),
      }),
    ),
    attempt(trial) {
      const meeting = new Meeting(packs, trial.isStarted && !("upload" in trial.message));
      const outcome = deliver(meeting, trial);
      meeting.checkAnn();
      return outcome;
    },
  };
}
