// A further player on a real connection, who looks at another's game. It spares a benchmark five simulations in six.
import type { RoomConnection } from "../../src/client/screens/online/room-connection.ts";
import { agentsOf, type Game } from "../../src/engine/runtime/game.ts";
import { packControls } from "../../src/net/frames.ts";
import { packJson } from "../../src/net/messages.ts";
import { predictBody, type StampedControls } from "../../src/net/movement-prediction.ts";
import type { Hands } from "./hands.ts";

export class Extra {
  readonly connection: RoomConnection;
  /** Bytes of payload each way. */
  readonly counts = { up: 0, down: 0 };
  private readonly seat: number;
  private readonly hands: Hands;
  private readonly sent: StampedControls[] = [];

  constructor(connection: RoomConnection, seat: number, hands: Hands) {
    this.connection = connection;
    this.seat = seat;
    this.hands = hands;
    connection.onBytes((bytes) => {
      this.counts.down += bytes.length;
    });
    this.send(packJson({ ready: true }));
  }

  /** Sends its intents for a tick. */
  step(game: Game, tick: number): void {
    const { sent } = this;
    const [agent] = agentsOf(game, this.seat);
    sent.splice(0, sent.filter((stamped) => stamped.tick <= game.tick).length - 1);
    for (const intent of this.hands(game, agent && predictBody(agent, sent, tick))) {
      if ("controls" in intent) {
        sent.push({ tick, controls: intent.controls });
        this.send(packControls(tick, intent.controls));
      } else if ("command" in intent) {
        this.send(packJson({ command: intent.command, fields: intent.fields, tick }));
      }
    }
  }

  private send(bytes: Uint8Array): void {
    this.counts.up += bytes.length;
    this.connection.send(bytes);
  }
}
