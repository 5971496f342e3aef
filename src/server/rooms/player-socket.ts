import { type Client, ClientState, Protocol } from "@colyseus/core";
import type { WebSocket } from "ws";
import { type DisconnectReason, FINAL_CLOSE_CODE, SocketChannel } from "../../net/transport.ts";
import type { ServerLimits } from "./limits.ts";
import { TokenBucket } from "./rate-limits.ts";

/** Colyseus puts its own message type and our channel number before the payload. */
export const FRAMING_BYTES = 2;
/**
 * A connection that has stalled can deliver this many seconds of messages at once, through no fault of the player's.
 */
const BURST_SECONDS = 15;
const MAX_HEARTBEATS_TO_JOIN = 5;
/** The time allowed for the close reason to arrive. A socket that is still open after that is terminated. */
const CLOSING_MS = 2000;

export interface PlayerSocketListener {
  joined(): void;
  received(bytes: Uint8Array): void;
  /** Called once, as soon as the connection is known to have ended. */
  closed(): void;
}

/**
 * The server's end of one player's WebSocket. It enforces rate limits, sends heartbeats, and passes valid messages to
 * its listener.
 */
export class PlayerSocket {
  private readonly socket: WebSocket;
  private readonly messages: TokenBucket;
  private readonly bytes: TokenBucket;
  private heartbeats = 0;
  private isClosed = false;

  /** Create this in `onJoin`, so that it sees each WebSocket frame before Colyseus does. */
  constructor(
    private readonly client: Client,
    private readonly limits: ServerLimits,
    private readonly listener: PlayerSocketListener,
  ) {
    this.socket = client.ref as WebSocket;
    this.messages = new TokenBucket(limits.messagesPerSecond * BURST_SECONDS, BURST_SECONDS);
    this.bytes = new TokenBucket(limits.bytesPerSecond * BURST_SECONDS, BURST_SECONDS);
    this.socket.on(
      "message",
      (frame: Buffer, isBinary) => this.chargeRateLimits(frame) && this.handleFrame(frame, isBinary),
    );
    this.socket.on("ping", (frame) => this.chargeRateLimits(frame));
    this.socket.on("pong", (frame) => this.chargeRateLimits(frame));
    // This replaces Colyseus's listener, which would print a stack trace for each bad frame.
    this.socket.removeAllListeners("error").on("error", () => this.close("malformed"));
    this.socket.once("close", () => this.end());
  }

  /**
   * A player who has stopped reading is disconnected without a close reason, and so may reconnect and get a snapshot.
   */
  send(bytes: Uint8Array, channel: number = SocketChannel.table): void {
    if (this.isClosed) return;
    if (this.socket.bufferedAmount > this.limits.unreadBytes) this.socket.terminate();
    else this.client.sendBytes(channel, bytes);
  }

  heartbeat(): void {
    if (this.client.state !== ClientState.JOINING) this.send(new Uint8Array(), SocketChannel.pulse);
    else if (++this.heartbeats > MAX_HEARTBEATS_TO_JOIN) this.socket.terminate();
  }

  close(reason: DisconnectReason): void {
    if (this.isClosed) return;
    this.end();
    this.socket.close(FINAL_CLOSE_CODE, reason);
    setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
  }

  private end(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    // This stops Colyseus from decoding further frames from the client. Its decoder would trust any length that a frame
    // claimed.
    this.client.state = ClientState.LEAVING;
    this.listener.closed();
  }

  /**
   * Charges a frame to the rate limits, and returns whether it should be handled. A socket that floods is closed and no
   * longer read.
   */
  private chargeRateLimits(frame: Buffer): boolean {
    if (this.messages.spend() && this.bytes.spend(frame.length)) return !this.isClosed;
    this.close("malformed");
    this.socket.pause();
    return false;
  }

  /**
   * Colyseus queues messages without limit for a client that has not confirmed its join, so the room is told of the
   * player only after that confirmation.
   */
  private handleFrame(frame: Buffer, isBinary: boolean): void {
    const [kind, channel] = isBinary ? frame : [];
    const isJoining = this.client.state === ClientState.JOINING;
    if (isJoining && kind === Protocol.JOIN_ROOM) this.listener.joined();
    else if (!isJoining && kind === Protocol.ROOM_DATA_BYTES && channel === SocketChannel.table)
      // The bytes are copied, because posting a view to a worker would copy the whole buffer behind it.
      this.listener.received(new Uint8Array(frame.subarray(FRAMING_BYTES)));
    else this.close("malformed");
  }
}
