// Six players on slow lines play heist after heist in one room, while one or another keeps dropping out.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Random } from "../../src/engine/core/random.ts";
import { TICKS_PER_SECOND } from "../../src/engine/core/time.ts";
import { faulted } from "../../src/engine/runtime/game.ts";
import { modeOf, playing } from "../../src/features/modes/mode.ts";
import { describeDesync } from "../../src/net/desync.ts";
import type { Peer } from "../../src/net/peer.ts";
import { Recorder } from "../../src/session/replay/recording.ts";
import { parseRecording, replay } from "../../src/session/replay/replay.ts";
import { botHands } from "../coop/hands.ts";
import { packsWith } from "../coop/player.ts";
import { type Guest, Room } from "../coop/room.ts";
import { HeapWatch } from "./heap.ts";

const MINUTES = Number(process.env.MINUTES ?? 60);
const MINUTE = 60 * TICKS_PER_SECOND;
const NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay"];
/** These never load their page again, so whatever a page gathers shows in them. */
const STAYERS = 3;
const MISHAPS_PER_MINUTE = 2;
const MAX_MINUTES_A_HEIST = 20;
const MAX_GROWTH_MEGABYTES = 10;

class Evening {
  readonly troubles = new Set<string>();
  readonly counts = { stalls: 0, reconnections: 0, reloads: 0, departures: 0 };
  readonly heap = new HeapWatch();
  /** How many heists had ended when the heap was last read. */
  private weighed = 0;
  private readonly room = new Room(packsWith());
  private readonly guests: Guest[];

  constructor() {
    const line = Random.stream(1, "line");
    // 150 ± 50 ms, there and back.
    this.room.delay = () => 2 + line.below(3);
    this.guests = this.room.started(...NAMES).map((guest) => this.takeUp(guest));
  }

  get first(): Peer {
    return (this.guests[0] as Guest).peer;
  }

  async playMinute(minute: number): Promise<void> {
    const random = Random.stream(minute, "mishaps");
    for (let count = 0; count < MISHAPS_PER_MINUTE; count++) {
      const end = this.room.now + MINUTE / MISHAPS_PER_MINUTE;
      this.befall(random);
      while (this.room.now < end) {
        this.room.run(1);
        await this.weighAtHome();
      }
      for (const guest of this.guests) this.check(guest);
    }
  }

  /** The heap is read once between two jobs, while all are home, since levels differ greatly in size. */
  private async weighAtHome(): Promise<void> {
    const finished = this.first.game?.campaign.get(playing)?.state.finished ?? 0;
    const isHome = ({ peer: { game } }: Guest) => game && game.world.name === modeOf(game)?.level;
    if (finished === this.weighed || !this.guests.every(isHome)) return;
    this.weighed = finished;
    // Bots keep the last level in mind until their next thought.
    this.room.run(10);
    this.renewRecordings();
    // A dead slot on the stack can keep an agent, and with it a whole level.
    await nextTurn();
    this.heap.sample();
  }

  /**
   * Replays the first player's recording, and starts everyone's afresh. A recording has a limit and a test of its own,
   * but its size swings so widely with what happens that it would hide a leak.
   */
  private renewRecordings(): void {
    const { first, guests, troubles } = this;
    const again = replay(first.content, parseRecording(JSON.stringify(first.recorder?.recording())));
    if (!again.ok) troubles.add(`the first player's recording differs: ${again.message}`);
    for (const { recorder } of guests.map(({ peer }) => peer))
      if (recorder) Object.assign(recorder, new Recorder(recorder.game, recorder.devSession, { inRoom: true }));
  }

  /** A line stalls or is cut for up to 15 seconds. Some load their page again meanwhile, and some have left the room. */
  private befall(random: Random): void {
    const { room, counts } = this;
    const index = random.below(NAMES.length);
    const guest = this.guests[index] as Guest;
    const kinds = Object.keys(counts) as (keyof typeof counts)[];
    const kind = kinds[random.below(index < STAYERS ? 2 : kinds.length)] as keyof typeof counts;
    counts[kind]++;
    guest.held = kind === "stalls";
    if (kind === "departures") guest.peer.request({ leave: true });
    room.run(10);
    if (kind !== "stalls") room.cut(guest);
    room.run(random.below(15 * TICKS_PER_SECOND));
    guest.held = false;
    if (kind === "reconnections") room.connect(guest);
    else if (kind !== "stalls") this.guests[index] = this.takeUp(room.join(guest.name));
  }

  private takeUp(guest: Guest): Guest {
    guest.peer.game?.listen(faulted, (report) => this.troubles.add(report));
    return Object.assign(guest, { hands: botHands(guest.peer.seat) });
  }

  /** Each has compared its hash with the server's once a second, if it has kept up. */
  private check({ name, peer, closed }: Guest): void {
    const { troubles, room } = this;
    for (const report of peer.desyncs) troubles.add(`${name}: ${describeDesync(report)}`);
    if (closed) troubles.add(`${name} was cut off as ${closed}`);
    if (room.now - (peer.game?.tick ?? 0) > 4 * TICKS_PER_SECOND) troubles.add(`${name} fell behind`);
  }
}

export async function soakHour(): Promise<boolean> {
  const evening = new Evening();
  const { first, troubles, counts, heap } = evening;
  let [heists, lastEnded] = [0, 0];
  for (let minute = 1; minute <= MINUTES; minute++) {
    await evening.playMinute(minute);
    const finished = first.game?.campaign.get(playing)?.state.finished ?? 0;
    if (finished > heists) [heists, lastEnded] = [finished, minute];
    if (minute - lastEnded > MAX_MINUTES_A_HEIST) troubles.add(`heist ${finished + 1} does not end`);
  }
  const mishaps = Object.entries(counts).map(([kind, count]) => `${count} ${kind}`);
  console.log(`${MINUTES} minutes, ${heists} heists, ${mishaps.join(", ")}.`);
  for (const trouble of troubles) console.log(`  ${trouble}`);
  return heap.isFlat(MAX_GROWTH_MEGABYTES) && troubles.size === 0;
}
