// Sliders, switches and text fields. Each shows what the player has entered at once, until the game has answered.
import { useContext, useEffect, useState } from "preact/hooks";
import { roundedTo, SHOWN_DECIMALS } from "../../../engine/core/decimals.ts";
import type { ShownWidget } from "../../../features/screens/shown-widget.ts";
import { words } from "../../i18n/page-language.ts";
import { Slider, Switch } from "../../widgets/fields.tsx";
import { TextInputRow } from "../../widgets/text-input-row.tsx";
import { LayoutHostContext } from "./layout-host.ts";
import { accessibleNameOf } from "./widget-frame.tsx";

/** The game may refuse a value, and the input then goes back to the game's value after this long. */
const ANSWER_MS = 1000;

type InputOf<Kind> = { readonly widget: Extract<ShownWidget, { kind: Kind }> };

interface Draft<T> {
  readonly value: T;
  readonly isEditing: boolean;
  /** Shows a value that the player has not finished entering. */
  edit(value: T): void;
  /** Shows a value that has been sent, until the game has it. */
  markSent(value: T): void;
}

function useDraft<T>(actual: T): Draft<T> {
  const [draft, setDraft] = useState<{ readonly value: T; readonly isSent: boolean }>();
  const isAnswered = draft?.value === actual;
  useEffect(() => {
    if (!draft?.isSent) return;
    const timer = setTimeout(() => setDraft(undefined), isAnswered ? 0 : ANSWER_MS);
    return () => clearTimeout(timer);
  }, [draft, isAnswered]);
  return {
    value: draft ? draft.value : actual,
    isEditing: draft?.isSent === false,
    edit: (value) => setDraft({ value, isSent: false }),
    markSent: (value) => setDraft({ value, isSent: true }),
  };
}

export function SliderWidget({ widget }: InputOf<"slider">) {
  const host = useContext(LayoutHostContext);
  const { key, min, max, step } = widget;
  const draft = useDraft(roundedTo(SHOWN_DECIMALS, widget.value));
  const valueAt = (index: number) => roundedTo(SHOWN_DECIMALS, Math.min(max, min + index * step));
  const send = (index: number) => {
    draft.markSent(valueAt(index));
    host.actions?.setValue(key, min + index * step);
  };
  return (
    <Slider
      label={accessibleNameOf(widget, host)}
      value={Math.round((draft.value - min) / step)}
      last={Math.ceil(roundedTo(SHOWN_DECIMALS, (max - min) / step))}
      valueText={words.phrase({ id: "", values: [draft.value] })}
      onInput={(index) => draft.edit(valueAt(index))}
      onChange={send}
    />
  );
}

export function SwitchWidget({ widget }: InputOf<"switch">) {
  const host = useContext(LayoutHostContext);
  const draft = useDraft(widget.value);
  const send = (isOn: boolean) => {
    draft.markSent(isOn);
    host.actions?.setValue(widget.key, Number(isOn));
  };
  return <Switch label={accessibleNameOf(widget, host)} value={draft.value} onChange={send} />;
}

export function FieldWidget({ widget }: InputOf<"field">) {
  const host = useContext(LayoutHostContext);
  const draft = useDraft(widget.value);
  const send = () => {
    draft.markSent(draft.value);
    host.actions?.enterText(widget.key, draft.value);
  };
  const { maxLength } = widget;
  const label = accessibleNameOf(widget, host);
  return (
    <TextInputRow
      label={label}
      maxLength={maxLength}
      value={draft.value}
      onInput={draft.edit}
      onDone={send}
      onBlur={() => draft.isEditing && send()}
    />
  );
}
