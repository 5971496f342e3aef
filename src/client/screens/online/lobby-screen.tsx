import { useState } from "preact/hooks";
import { modes, modesInOrder } from "../../../features/modes/mode.ts";
import { DEFAULT_SEATS, seatNumbers } from "../../../features/modes/seats.ts";
import { MAX_CHAT_CHARACTERS } from "../../../net/messages.ts";
import { RATED_PLAYERS } from "../../../net/rated-seats.ts";
import { words } from "../../i18n/page-language.ts";
import { Stepper } from "../../widgets/fields.tsx";
import { MessageButton, MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { TextInputRow } from "../../widgets/text-input-row.tsx";
import { OptionsEntry } from "../options/options-entry.tsx";
import type { Preferences } from "../settings/settings-screen.tsx";
import { SkinField } from "../settings/skin-field.tsx";
import { ClaimEntry, ClaimQuestion, WaitingCharacters } from "./characters.tsx";
import { ChatLines, MissingMods, seatCssColor } from "./chat.tsx";
import { PersonalModNotes } from "./personal-mod-notes.tsx";
import type { RoomProps } from "./view-model.ts";

function isLoopback(link: string): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
}

function SeatRow({ room: { lobby, content, ask }, seat }: RoomProps & { readonly seat: number }) {
  const member = lobby.members.find((other) => other.seat === seat);
  const swatch = <span class="swatch" style={{ background: seatCssColor(seat) }} />;
  if (!member) {
    return lobby.started ? null : (
      <button type="button" class="seat small" onClick={() => ask({ seat })}>
        {swatch}
        {words.say("lobby-free")}
      </button>
    );
  }
  const isRated = lobby.started && !lobby.save && content.all(modes).get(lobby.mode)?.rated;
  const isRival = isRated && lobby.members.indexOf(member) < RATED_PLAYERS;
  const waiting = lobby.started ? "playing" : member.ready ? "ready" : "waiting";
  const state = !member.connected ? "away" : seat === lobby.host ? "host" : waiting;
  return (
    <div class="seat">
      {swatch}
      <span class="label">{member.name}</span>
      <span class="small">{words.say("lobby-state", { state })}</span>
      {lobby.seat === lobby.host && seat !== lobby.seat && !isRival && (
        <MessageButton class="small" message="lobby-kick" onClick={() => ask({ kick: seat })} />
      )}
    </div>
  );
}

/** The mode's seats, and those of any members who sat down while a larger mode was chosen. */
function Seats({ room }: RoomProps) {
  const { seats, members } = room.lobby;
  const beyond = members.map(({ seat }) => seat).filter((seat) => seat > seats);
  const shown = [...seatNumbers(seats), ...beyond.sort((a, b) => a - b)];
  return (
    <div class={shown.length > DEFAULT_SEATS ? "seats many" : "seats"}>
      {shown.map((seat) => (
        <SeatRow key={seat} room={room} seat={seat} />
      ))}
    </div>
  );
}

/** What the room is going to play. The host has rows for choosing a new game's mode and its bots. */
function Plan({ room }: RoomProps) {
  const { lobby, content, saveHeadline } = room;
  const mode = content.all(modes).get(lobby.mode);
  const hosting = lobby.seat === lobby.host;
  const bots = mode?.bots && !hosting ? Math.min(lobby.bots, lobby.seats - 1) : 0;
  return (
    <>
      {saveHeadline && !hosting && <p>{words.say("lobby-save", { headline: saveHeadline })}</p>}
      {mode && (lobby.save || !hosting) && <p>{words.say("lobby-plan", { mode: words.phrase(mode.name), bots })}</p>}
      <div class="small" role="status">
        <MissingMods room={room} />
        {hosting && lobby.save && lobby.save.missing.length > 0 && <p>{words.say("lobby-save-mods")}</p>}
      </div>
    </>
  );
}

function SaveRows({ room }: RoomProps) {
  const { headlines, chosen, refusal, choose } = room.saves;
  if (headlines.length === 0) return null;
  return (
    <div class="save-rows">
      <Stepper
        label={words.say("saves-lobby")}
        options={[words.say("saves-lobby-new"), ...headlines]}
        value={chosen + 1}
        onChange={(index) => choose(index - 1)}
      />
      {refusal ? (
        <p class="small warning" role="alert">
          {words.say("lobby-save-refused", { kind: refusal.kind, reason: refusal.message })}
        </p>
      ) : (
        <Plan room={room} />
      )}
    </div>
  );
}

function HostControls({ room }: RoomProps) {
  const { lobby, content, saves, ask } = room;
  const ids = modesInOrder(content);
  const awaited = lobby.members.filter(({ seat, ready, connected }) => connected && !ready && seat !== lobby.host);
  return (
    <>
      {!lobby.started && (
        <button type="button" class="row" onClick={() => ask({ start: true })}>
          {saves.refusal ? words.say("lobby-start-refused") : words.say("lobby-start", { count: awaited.length })}
        </button>
      )}
      {!lobby.started && lobby.members.length > lobby.seats && (
        <p class="small warning" role="alert">
          {words.say("lobby-overfull", { players: lobby.members.length, seats: lobby.seats })}
        </p>
      )}
      {!lobby.started && <SaveRows room={room} />}
      {!lobby.started && saves.chosen < 0 && ids.length > 1 && (
        <Stepper
          label={words.say("lobby-mode")}
          options={ids.map((id) => words.phrase(content.get(modes, id).name))}
          value={ids.indexOf(lobby.mode)}
          onChange={(index) => ask({ mode: ids[index] ?? lobby.mode })}
        />
      )}
      {content.all(modes).get(lobby.mode)?.bots && lobby.seats > 1 && (
        <Stepper
          label={words.say("lobby-bots")}
          options={seatNumbers(lobby.seats).map((seat) => String(seat - 1))}
          value={Math.min(lobby.bots, lobby.seats - 1)}
          onChange={(bots) => ask({ bots })}
        />
      )}
      <Stepper
        label={words.say("lobby-room")}
        options={[words.say("lobby-private"), words.say("lobby-public")]}
        value={Number(lobby.isPublic)}
        onChange={(index) => ask({ isPublic: index === 1 })}
      />
    </>
  );
}

interface LobbyProps extends RoomProps {
  readonly preferences: Preferences;
  /** Given if any of the room's packs has options. */
  readonly onOptions: (() => void) | undefined;
  onBack(): void;
}

/** A room's screen, before and during its game. `onBack` leaves the room, or returns to the game. */
export function LobbyScreen({ room, preferences, onOptions, onBack }: LobbyProps) {
  const { content, settings, change } = preferences;
  const { lobby, ask } = room;
  const [isClaiming, setClaiming] = useState(false);
  const hosting = lobby.seat === lobby.host;
  const ready = lobby.members.some((member) => member.seat === lobby.seat && member.ready);
  if (isClaiming) return <WaitingCharacters room={room} onBack={() => setClaiming(false)} />;
  // A room's game never pauses, so a player who has sent a message returns straight to the game.
  const chat = (
    <TextInputRow
      label={words.say("lobby-say")}
      maxLength={MAX_CHAT_CHARACTERS}
      onEnter={(say) => ask({ say })}
      onDone={lobby.started ? onBack : undefined}
    />
  );
  // The clipboard API is unavailable over plain http, so the link is shown as selectable text.
  const linkRow = (link: string) => (
    <label class="row typed small" key={link}>
      <span>{words.say("lobby-link")}</span>
      <input type="text" readOnly value={link} onClick={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
  return (
    <Panel
      kind={lobby.started ? "coop lobby" : "coop lobby before-start"}
      title={words.say("lobby-title")}
      aside={room.reconnecting ? words.say("coop-reconnecting") : words.say("lobby-code", { code: room.code })}
      onBack={lobby.started ? onBack : undefined}
    >
      <div class="columns">
        <div class="rows">
          {lobby.started && chat}
          {hosting && <HostControls room={room} />}
          {!hosting && !lobby.started && (
            <MessageRow message={ready ? "lobby-unready" : "lobby-ready"} onClick={() => ask({ ready: !ready })} />
          )}
          {!hosting && !lobby.started && <Plan room={room} />}
          {onOptions && <OptionsEntry content={room.content} onOpen={onOptions} />}
          <SkinField content={content} value={settings.skin} seat={lobby.seat} onChange={(skin) => change({ skin })} />
          <ClaimEntry room={room} onOpen={() => setClaiming(true)} />
          {lobby.started && (
            <div class="small">
              <MissingMods room={room} />
            </div>
          )}
          <PersonalModNotes room={room} />
          {room.links.map(linkRow)}
          {room.links.every(isLoopback) && <p class="small">{words.say("lobby-local")}</p>}
        </div>
        <div class="rows">
          {lobby.members.map((member) => (
            <ClaimQuestion key={`claim ${member.seat}`} room={room} member={member} />
          ))}
          <Seats room={room} />
          <div class="said" role="log">
            <div>
              <ChatLines room={room} />
            </div>
          </div>
          {!lobby.started && chat}
        </div>
      </div>
      <footer>
        <span class="label small">{words.say("lobby-hint", room.keys)}</span>
        <MessageButton message={lobby.started ? "menu-back" : "lobby-leave"} onClick={onBack} />
      </footer>
    </Panel>
  );
}
