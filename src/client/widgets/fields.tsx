// The rows that change a setting.

import { clamp } from "../../engine/core/point.ts";
import { words } from "../i18n/page-language.ts";

interface FieldProps {
  readonly label: string;
  readonly value: number;
  onChange(value: number): void;
}

/** Chooses one of a few options by index. Enter or a click selects the next option, and wraps around. */
export function Stepper({ label, value, options, onChange }: FieldProps & { readonly options: readonly string[] }) {
  const most = options.length - 1;
  const step = (by: number) => onChange(clamp(value + by, 0, most));
  const onClick = ({ target }: MouseEvent) => {
    const by = (target as HTMLElement).dataset.by;
    if (by) step(Number(by));
    else onChange((value + 1) % options.length);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    step(event.key === "ArrowLeft" ? -1 : 1);
  };
  return (
    <div
      class="row field"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={value}
      aria-valuetext={options[value]}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <span class="label">{label}</span>
      <span class={value > 0 ? "step less" : "step less spent"} data-by="-1" />
      <span class="choice">{options[value]}</span>
      <span class={value < most ? "step more" : "step more spent"} data-by="1" />
    </div>
  );
}

/** Chooses a fraction from 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps) {
  const percent = Math.round(value * 100);
  return (
    <label class="row field">
      <span class="label">{label}</span>
      <input
        type="range"
        aria-label={label}
        step={10}
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber / 100)}
      />
      <span class="share">{words.say("settings-share", { percent })}</span>
    </label>
  );
}
