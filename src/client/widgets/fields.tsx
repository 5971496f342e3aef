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

interface SliderProps {
  readonly label: string;
  /** The index of the chosen stop, from 0 to `last`. */
  readonly value: number;
  readonly last: number;
  /** What the chosen stop means to the player. */
  readonly valueText: string;
  /** Called at each stop that a drag passes. */
  onInput(index: number): void;
  /** Called when the player lets go. */
  onChange?(index: number): void;
}

/** Chooses one of a row of evenly spaced stops by index. */
export function Slider({ label, value, last, valueText, onInput, onChange }: SliderProps) {
  return (
    <label class="row field">
      <span class="label">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        min={0}
        max={last}
        value={value}
        style={{ "--filled": `${(100 * value) / Math.max(1, last)}%` }}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber)}
        onChange={({ currentTarget }) => onChange?.(currentTarget.valueAsNumber)}
      />
      <span class="value">{valueText}</span>
    </label>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly value: boolean;
  /** Whether left and right set it, as they do the rows around it. Otherwise they move the focus. */
  readonly takesArrows?: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, value, takesArrows = false, onChange }: SwitchProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (!takesArrows || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
    event.preventDefault();
    onChange(event.key === "ArrowRight");
  };
  return (
    <button
      type="button"
      class="row field"
      role="switch"
      aria-checked={value}
      onClick={() => onChange(!value)}
      onKeyDown={onKeyDown}
    >
      <span class="label">{label}</span>
      <span class="switch" aria-hidden="true" />
      <span class="value" aria-hidden="true">
        {words.say(value ? "settings-on" : "settings-off")}
      </span>
    </button>
  );
}
