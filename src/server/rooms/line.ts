// One player's socket, and the limits on it.
import { type Client, ClientState, Protocol } from "@colyseus/core";
import type { WebSocket } from "ws";
import { Channel, CLOSED_FOR_GOOD, type Ending } from "../../session/coop/transport.ts";
import { Allowance } from "./allowance.ts";
import type { Limits } from "./limits.ts";

/** Colyseus puts its own kind of message and our channel before the bytes. */
export const FRAMING_BYTES = 2;
/** A line that has stalled delivers this many seconds' worth at once, through no fault of the player's. */
const BURST_SECONDS = 15;
const MOST_PULSES_TO_JOIN = 5;
/** Time for a farewell to arrive. A socket that is still open then is cut. */
const CLOSING_MS = 2000;

export interface LineListener {
  joined(): void;
  received(bytes: Uint8Array): void;
  /** Once, as soon as it is known that the line is over. */
  closed(): void;
}

export class Line {
  private readonly client: Client;
  private readonly socket: WebSocket;
  private readonly limits: Limits;
  private readonly listener: LineListener;
  private readonly messages: Allowance;
  private readonly bytes: Allowance;
  private pulses = 0;
  private isOver = false;

  /** To be made in `onJoin`, so that it hears each frame before Colyseus does. */
  constructor(client: Client, limits: Limits, listener: LineListener) {
    this.client = client;
    this.socket = client.ref as WebSocket;
    this.limits = limits;
    this.listener = listener;
    this.messages = new Allowance(limits.messagesPerSecond * BURST_SECONDS, BURST_SECONDS);
    this.bytes = new Allowance(limits.bytesPerSecond * BURST_SECONDS, BURST_SECONDS);
    this.socket.on("message", (frame: Buffer, isBinary) => this.charge(frame) && this.hear(frame, isBinary));
    this.socket.on("ping", (frame) => this.charge(frame));
    this.socket.on("pong", (frame) => this.charge(frame));
    // In place of Colyseus's listener, which would print a stack for each bad frame.
    this.socket.removeAllListeners("error").on("error", () => this.close("malformed"));
    this.socket.once("close", () => this.end());
  }

  /** A player who has stopped reading is cut off with no farewell, and so may come back for a snapshot. */
  send(bytes: Uint8Array, channel: number = Channel.table): void {
    if (this.isOver) return;
    if (this.socket.bufferedAmount > this.limits.unreadBytes) this.socket.terminate();
    else this.client.sendBytes(channel, bytes);
  }

  pulse(): void {
    if (this.client.state !== ClientState.JOINING) this.send(new Uint8Array(), Channel.pulse);
    else if (++this.pulses > MOST_PULSES_TO_JOIN) this.socket.terminate();
  }

  close(reason: Ending): void {
    if (this.isOver) return;
    this.end();
    this.socket.close(CLOSED_FOR_GOOD, reason);
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    // Colyseus decodes no frame from a client that is leaving. It would believe any length that a frame claimed.
    this.client.state = ClientState.LEAVING;
    this.listener.closed();
  }

  /** Says whether a frame is to be heard. A flood is not even read. */
  private charge(frame: Buffer): boolean {
    if (this.messages.spend() && this.bytes.spend(frame.length)) return !this.isOver;
    this.close("malformed");
    this.socket.pause();
    return false;
  }

  /** Colyseus queues without limit for a client that has not confirmed its joining, so the table waits for that. */
  private hear(frame: Buffer, isBinary: boolean): void {
    const [kind, channel] = isBinary ? frame : [];
    const isJoining = this.client.state === ClientState.JOINING;
    if (isJoining && kind === Protocol.JOIN_ROOM) this.listener.joined();
    else if (!isJoining && kind === Protocol.ROOM_DATA_BYTES && channel === Channel.table)
      // A copy, since posting a view to a worker would copy all of the buffer behind it.
      this.listener.received(new Uint8Array(frame.subarray(FRAMING_BYTES)));
    else this.close("malformed");
  }
}
