// The control for each type of option. Each is one row, which the arrow keys and a gamepad can operate.
import { useState } from "preact/hooks";
import { clamp } from "../../../engine/core/point.ts";
import { MAX_OPTION_TEXT, type OptionValue } from "../../../engine/script/option-values.ts";
import type { OptionDefinition } from "../../../engine/script/sections/options.ts";
import { words } from "../../i18n/page-language.ts";
import { Slider, Stepper, Switch } from "../../widgets/fields.tsx";
import { TextInputRow } from "../../widgets/text-input-row.tsx";
import { minOf, sliderStops, stepOf } from "./slider-stops.ts";
import type { OptionRow, OptionsModel } from "./view-model.ts";

interface ControlProps {
  readonly row: OptionRow;
  readonly model: Pick<OptionsModel, "preview" | "choose">;
}

export function valueText({ field: { type }, labels }: OptionDefinition, value: OptionValue): string {
  if (typeof value === "boolean") return words.say(value ? "settings-on" : "settings-off");
  if (type.kind === "duration") return words.say("options-seconds", { seconds: String(value) });
  const label = labels.get(String(value));
  return label ? words.phrase(label) : String(value);
}

function Choice({ row: { option, value }, model }: ControlProps) {
  const names = [...option.labels.keys()];
  return (
    <Stepper
      label={words.phrase(option.label)}
      options={names.map((name) => valueText(option, name))}
      value={names.indexOf(String(value))}
      onChange={(index) => model.choose(option.id, names[index] ?? value)}
    />
  );
}

/** A number that is typed, or stepped with left and right. One beyond a limit becomes that limit. */
function NumberField({ row: { option, value }, model }: ControlProps) {
  // The text is kept while it is typed, because `1.` and `-` are not yet numbers.
  const [typed, setTyped] = useState<string>();
  const limited = (amount: number) => clamp(amount, minOf(option) ?? -Infinity, option.field.max ?? Infinity);
  const onInput = (text: string) => {
    const amount = text.trim() === "" ? Number.NaN : Number(text.replace(",", "."));
    setTyped(text);
    if (Number.isFinite(amount)) model.choose(option.id, limited(amount));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    event.preventDefault();
    setTyped(undefined);
    const stepped = Number(value) + (event.key === "ArrowLeft" ? -1 : 1) * stepOf(option);
    model.choose(option.id, limited(Number(stepped.toPrecision(12))));
  };
  return (
    <label class="row typed">
      <span class="label">{words.phrase(option.label)}</span>
      <input
        type="text"
        inputMode="decimal"
        class="amount"
        value={typed ?? String(value)}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => setTyped(undefined)}
      />
      {option.field.type.kind === "duration" && <span>{words.say("options-seconds", { seconds: "" })}</span>}
    </label>
  );
}

/** It takes the focus like any other row, so that its description can be read. */
function ReadOnlyValue({ row: { option, value } }: Pick<ControlProps, "row">) {
  return (
    <button type="button" class="row read-only" aria-disabled="true">
      <span class="label">{words.phrase(option.label)}</span>
      <span class="value">{valueText(option, value)}</span>
    </button>
  );
}

export function OptionControl(props: ControlProps) {
  const { option, value, isEditable } = props.row;
  const { kind } = option.field.type;
  if (!isEditable) return <ReadOnlyValue row={props.row} />;
  if (kind === "boolean") {
    const choose = (isOn: boolean) => props.model.choose(option.id, isOn);
    return <Switch label={words.phrase(option.label)} value={value === true} takesArrows onChange={choose} />;
  }
  if (kind === "one_of") return <Choice {...props} />;
  if (kind === "text") {
    const choose = (text: string) => props.model.choose(option.id, text);
    const label = words.phrase(option.label);
    return (
      <TextInputRow label={label} maxLength={MAX_OPTION_TEXT} value={String(value)} onInput={choose} onEnter={choose} />
    );
  }
  return <NumberControl {...props} />;
}

/** A value between the regular stops stays a stop while the page is open, so that the stops do not shift in a drag. */
function NumberControl(props: ControlProps) {
  const { option, value } = props.row;
  const [first] = useState(Number(value));
  const kept = sliderStops(option, first);
  const stops = kept?.includes(Number(value)) ? kept : sliderStops(option, Number(value));
  if (!stops) return <NumberField {...props} />;
  return (
    <Slider
      label={words.phrase(option.label)}
      value={stops.indexOf(Number(value))}
      last={stops.length - 1}
      valueText={valueText(option, value)}
      onInput={(index) => props.model.preview(option.id, stops[index] ?? value)}
      onChange={(index) => props.model.choose(option.id, stops[index] ?? value)}
    />
  );
}
