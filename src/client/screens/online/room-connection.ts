import { Client, type Room, type SeatReservation } from "colyseus.js";
import {
  type DisconnectReason,
  FINAL_CLOSE_CODE,
  HEARTBEAT_MS,
  type PlayerCredentials,
  type RatedMatchKey,
  RoomError,
  SocketChannel,
} from "../../../net/transport.ts";
import type { PackEntry } from "../../app/loaded-packs.ts";
import { post, uploadMods } from "./room-api.ts";

export type ConnectionState = "connected" | "reconnecting" | { readonly ended: DisconnectReason };

const MESSAGE_TOO_BIG = 1009;
const MAX_MISSED_HEARTBEATS = 5;
/** About as long as a server keeps a room that everyone has dropped out of. */
const RECONNECT_FOR_MS = 120_000;
const RETRY_TIMEOUT_MS = 10_000;
const FIRST_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 4000;

function endingOf(code: number, reason: string | undefined): DisconnectReason | undefined {
  if (code === FINAL_CLOSE_CODE) return reason as DisconnectReason;
  return code === MESSAGE_TOO_BIG ? "malformed" : undefined;
}

function clientFor(address: string): Client {
  // Colyseus adds whatever token another of its games has left in this origin's storage, which the server refuses.
  const urlBuilder = (url: URL) => {
    url.searchParams.delete("_authToken");
    return url.href;
  };
  return new Client(new URL(".", address).href, { urlBuilder });
}

/** A WebSocket connection to one room, which reconnects by itself. It uses no DOM, so it also runs in Node. */
export class RoomConnection {
  private state: ConnectionState = "reconnecting";
  private room: Room | undefined;
  /** Closes the socket that is open or opening. */
  private closeSocket = () => {};
  private readonly unread: Uint8Array[] = [];
  private bytesListener: (bytes: Uint8Array) => void = (bytes) => this.unread.push(bytes);
  private stateListener: (state: ConnectionState) => void = () => {};

  private constructor(
    private readonly address: string,
    readonly code: string,
    private readonly who: PlayerCredentials,
  ) {}

  /** Throws a `RoomError`, as `join` and `quickMatch` do. Mods past the server's limits are `malformed`. */
  static async create(
    address: string,
    who: PlayerCredentials,
    { isPublic, mods }: { isPublic: boolean; mods: readonly PackEntry[] },
  ): Promise<RoomConnection> {
    const bundled = mods.flatMap((mod) => mod.bundled ?? []);
    const own = mods.filter((mod) => !mod.bundled);
    const hash = own.length > 0 ? await uploadMods(address, own) : undefined;
    return RoomConnection.fromReservation(
      address,
      await post(address, "create", { who, isPublic, hash, bundled }),
      who,
    );
  }

  /** A code may be in either case, with spaces or dashes. */
  static async join(address: string, code: string, who: PlayerCredentials): Promise<RoomConnection> {
    return RoomConnection.fromReservation(address, await post(address, "join", { who, code }), who);
  }

  /**
   * The code of a public room with space for this player: one for the contest, or else one with these options and no
   * mods but bundled packs.
   */
  static async quickMatch(
    address: string,
    who: PlayerCredentials,
    contest?: RatedMatchKey,
    optionsKey = "",
  ): Promise<string | undefined> {
    return (await post<{ code?: string }>(address, "quick-match", { who, contest, optionsKey })).code;
  }

  private static async fromReservation(
    address: string,
    reservation: SeatReservation,
    who: PlayerCredentials,
  ): Promise<RoomConnection> {
    const connection = new RoomConnection(address, reservation.room.roomId, who);
    await connection.open(reservation);
    return connection;
  }

  /**
   * Bytes that are sent while disconnected are dropped, because the room starts afresh with a player who reconnects.
   */
  send(bytes: Uint8Array): void {
    if (this.room?.connection.isOpen) this.room.sendBytes(SocketChannel.table, bytes);
  }

  /** The listener first receives every message that has arrived so far. */
  onBytes(listener: (bytes: Uint8Array) => void): void {
    this.bytesListener = listener;
    for (const bytes of this.unread.splice(0)) listener(bytes);
  }

  /** The listener is called at once unless the state is `connected`, and then at each change. */
  onState(listener: (state: ConnectionState) => void): void {
    this.stateListener = listener;
    if (this.state !== "connected") listener(this.state);
  }

  /** No listener is called after this. */
  leave(): void {
    this.bytesListener = () => {};
    this.stateListener = () => {};
    this.state = { ended: "lost" };
    this.closeSocket();
  }

  private setState(state: ConnectionState): void {
    if (typeof this.state === "object") return;
    this.state = state;
    this.stateListener(state);
  }

  /** Resolves at the room's first message, because a full room signals that only by closing the socket. */
  private open(reservation: SeatReservation): Promise<void> {
    return new Promise((resolve, reject) => {
      let phase: "opening" | "open" | "closed" = "opening";
      let missed = 0;
      const close = (ending?: DisconnectReason) => {
        if (phase === "closed") return;
        const wasOpen = phase === "open";
        phase = "closed";
        clearInterval(watch);
        this.room?.connection.close();
        this.room = undefined;
        if (!wasOpen) reject(new RoomError(ending ?? "lost"));
        else if (ending) this.setState({ ended: ending });
        else void this.reconnect();
      };
      const onMessage = (bytes?: Uint8Array) => {
        missed = 0;
        if (phase === "opening") {
          phase = "open";
          this.setState("connected");
          resolve();
        }
        if (phase === "open" && bytes) this.bytesListener(bytes);
      };
      const attach = (room: Room) => {
        if (phase === "closed") return room.connection.close();
        this.room = room;
        room.onMessage<Uint8Array>(SocketChannel.table, onMessage);
        room.onMessage(SocketChannel.pulse, () => onMessage());
        room.onLeave((code, reason) => close(endingOf(code, reason)));
      };
      // Missed heartbeats are counted and not timed, so that a page which wakes from a freeze reads its waiting
      // messages before it gives up.
      const watch = setInterval(() => ++missed > MAX_MISSED_HEARTBEATS && close(), HEARTBEAT_MS);
      this.closeSocket = close;
      clientFor(this.address)
        .consumeSeatReservation(reservation)
        .then(attach, () => close());
    });
  }

  private async reconnect(): Promise<void> {
    this.setState("reconnecting");
    const { address, who, code } = this;
    const deadline = Date.now() + RECONNECT_FOR_MS;
    for (let pause = FIRST_BACKOFF_MS; this.state === "reconnecting"; pause = Math.min(2 * pause, MAX_BACKOFF_MS)) {
      try {
        const reservation = await post<SeatReservation>(address, "join", { who, code }, RETRY_TIMEOUT_MS);
        if (this.state === "reconnecting") await this.open(reservation);
        return;
      } catch (error) {
        const reason = error instanceof RoomError ? error.reason : "lost";
        if ((reason !== "lost" && reason !== "busy") || Date.now() > deadline) return this.setState({ ended: reason });
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
