import { cssOf } from "../../core/color.ts";
import type { ChatLine } from "../../session/coop/messages.ts";
import { seatColor } from "../../view/palette.ts";
import type { Words } from "../../view/text/words.ts";
import type { RoomView } from "./model.ts";

const FEED_LINES = 4;

export function colorOf(seat: number): string {
  return cssOf(seatColor(seat));
}

export function ChatLines({ lines, words }: { readonly lines: readonly ChatLine[]; readonly words: Words }) {
  // A line is its own key, so that an old one does not fade in again when a new one comes.
  const rowFor = (line: ChatLine) => (
    <div key={line}>
      <span style={{ color: colorOf(line.seat) }}>{line.name && !line.rating ? `${line.name}:` : line.name}</span>{" "}
      {line.rating
        ? words.say("ladder-rated", {
            rating: String(line.rating.now),
            points: Math.abs(line.rating.change),
            won: String(line.rating.change > 0),
          })
        : line.text}
    </div>
  );
  return <>{lines.map(rowFor)}</>;
}

/** Over the game: the latest lines for a moment, and whether the line is down. */
export function Feed({ room, words }: { readonly room: RoomView; readonly words: Words }) {
  return (
    <div class="feed" role="log">
      <ChatLines lines={room.chat.slice(-FEED_LINES)} words={words} />
      {room.reconnecting && <p class="warning">{words.say("coop-line-down")}</p>}
    </div>
  );
}
