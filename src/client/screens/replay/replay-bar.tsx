// The controls beneath a replay. The bar is not a `ModalScreen`, because its arrow keys seek and the mouse wheel must
// reach the game.

import { useLayoutEffect } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import { words } from "../../i18n/page-language.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { MessageButton } from "../../widgets/message-button.tsx";
import { displayName } from "../mods/mod-notices.tsx";
import { handleReplayKey, seatKeyOf } from "./replay-keys.ts";
import { PLAYBACK_SPEEDS, type PlaybackControls } from "./view-model.ts";

function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

interface PartProps {
  readonly transport: PlaybackControls;
}

function SeekBar({ transport }: PartProps) {
  const { position, reached, length } = transport;
  const share = (ticks: number) => `${(100 * ticks) / Math.max(1, length)}%`;
  const time = words.say("replay-time", { now: clockTime(position), length: clockTime(length) });
  return (
    <div class="track">
      <input
        type="range"
        aria-label={words.say("replay-position")}
        aria-valuetext={time}
        max={length}
        value={position}
        style={{ "--filled": share(reached) }}
        onInput={({ currentTarget }) => transport.seek(currentTarget.valueAsNumber)}
      />
      <span class="time">{time}</span>
    </div>
  );
}

function SpeedControl({ transport }: PartProps) {
  const speed = transport.speed.value;
  const button = (by: number, way: string, label: string) => (
    <button
      type="button"
      class={PLAYBACK_SPEEDS[PLAYBACK_SPEEDS.indexOf(speed) + by] ? `step ${way}` : `step ${way} spent`}
      aria-label={words.say(label)}
      onClick={() => transport.changeSpeed(by)}
    />
  );
  return (
    <div class="group">
      {button(-1, "less", "replay-slower")}
      <span class="speed">{words.say("replay-speed", { speed })}</span>
      {button(1, "more", "replay-faster")}
    </div>
  );
}

function seatKeyLabel(seat: number): string {
  const { digit, shift } = seatKeyOf(seat);
  return `${shift ? "⇧" : ""}${digit}`;
}

function SeatSelector({ transport }: PartProps) {
  const { seats, seat } = transport;
  return (
    <div class="group eyes">
      {seats.length > 1 &&
        seats.map(({ number, name }) => (
          <button
            type="button"
            key={number}
            aria-label={words.say("replay-follow", { name: displayName(name) })}
            aria-pressed={number === seat.value}
            onClick={() => transport.follow(number)}
          >
            <kbd class="for-keys">{seatKeyLabel(number)}</kbd>
            <span>{displayName(name)}</span>
          </button>
        ))}
    </div>
  );
}

interface BarProps extends PartProps {
  onSave(): void;
  onLeave(): void;
}

export function ReplayBar({ transport, onSave, onLeave }: BarProps) {
  const { position, length, divergedAt } = transport;
  const playing = transport.playing.value;

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { defaultPrevented, ctrlKey, metaKey, altKey } = event;
      if (defaultPrevented || ctrlKey || metaKey || altKey) return;
      if (handleReplayKey(transport, event, onLeave)) event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <section class="replay" aria-label={words.say("replay-name")}>
      <aside>
        {!playing && <p class="small for-keys">{words.say("replay-keys")}</p>}
        {!playing && <p class="small for-pad">{words.say("pad-replay")}</p>}
        {divergedAt !== undefined && (
          <p class="warning" role="alert">
            {words.say("replay-diverged", { time: clockTime(divergedAt) })}
          </p>
        )}
      </aside>
      <SeekBar transport={transport} />
      <div class="buttons">
        <button type="button" class="toggle" onClick={() => transport.setPlaying(!playing)}>
          {words.say(playing ? "replay-pause" : position === length ? "replay-again" : "replay-play")}
          <kbd class="for-keys">{words.say("replay-space")}</kbd>
        </button>
        <SpeedControl transport={transport} />
        <SeatSelector transport={transport} />
        <MessageButton message="replay-save" onClick={onSave} />
        <button type="button" onClick={onLeave}>
          {words.say("replay-leave")} <BackKey />
        </button>
      </div>
    </section>
  );
}
