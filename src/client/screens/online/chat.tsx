import { toCssColor } from "../../../engine/core/color.ts";
import { seatColor } from "../../../features/controls/seat-color.ts";
import type { FeedLine } from "../../../net/peer.ts";
import { legible } from "../../hud/colors.ts";
import { words } from "../../i18n/page-language.ts";
import { LeftOutPersonalMods } from "./personal-mod-notes.tsx";
import type { RoomProps } from "./view-model.ts";

const FEED_LINES = 4;

export function seatCssColor(seat: number): string {
  return toCssColor(seatColor(seat));
}

function Said({ line }: { readonly line: FeedLine }) {
  const style = { color: toCssColor(legible(seatColor(line.seat))) };
  if ("kind" in line) return <div style={style}>{words.say(`feed-${line.kind}`, { name: line.name })}</div>;
  return (
    <div>
      <span style={style}>{line.name && !line.rating ? `${line.name}:` : line.name}</span>{" "}
      {line.rating
        ? words.say("ladder-rated", {
            rating: String(line.rating.now),
            points: Math.abs(line.rating.change),
            won: String(line.rating.change > 0),
          })
        : line.text}
    </div>
  );
}

/** The room's chat and events, or only the `latest` so many, and then what has yet to be sent. */
export function ChatLines({ room, latest = room.feed.length }: RoomProps & { readonly latest?: number }) {
  // A line is its own key, so that an old one does not fade in again when a new one comes.
  return (
    <>
      {room.feed.slice(-latest).map((line) => (
        <Said key={line} line={line} />
      ))}
      {room.unsent.slice(-FEED_LINES).map((text, index) => (
        <p key={index} class="unsent">
          {words.say("feed-unsent", { text })}
        </p>
      ))}
    </>
  );
}

/** The warning of Continue, for a save whose mods the room lacks. */
export function MissingMods({ room: { lobby } }: RoomProps) {
  const missing = lobby.save?.missing ?? [];
  return missing.length > 0 ? <p class="warning">{words.say("saves-asleep", { mods: missing.join(", ") })}</p> : null;
}

/** Over the game: the latest lines for a moment, what waits for the player's answer, and whether the line is down. */
export function ChatFeed({ room }: RoomProps) {
  const { lobby, keys } = room;
  const [asker] = lobby.seat === lobby.host ? lobby.members.filter(({ claim }) => claim) : [];
  return (
    <div class="feed" role="log">
      <div class="on-arrival">
        <MissingMods room={room} />
        <LeftOutPersonalMods room={room} />
      </div>
      {!lobby.isKnown && lobby.waiting.length > 0 && <div class="on-arrival">{words.say("feed-waiting", keys)}</div>}
      <ChatLines room={room} latest={FEED_LINES} />
      {asker && <p class="warning">{words.say("feed-claim", { ...keys, name: asker.name })}</p>}
      {room.reconnecting && <p class="warning">{words.say("coop-line-down")}</p>}
    </div>
  );
}
