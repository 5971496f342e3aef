import { useState } from "preact/hooks";

interface TextInputRowProps {
  readonly label: string;
  readonly maxLength: number;
  /** If this is omitted, the input keeps its own text and clears it on Enter. */
  readonly value?: string;
  onInput?(text: string): void;
  /** Called on Enter, unless the input is blank. */
  onEnter?(text: string): void;
  /** Called after every Enter, even if the input is empty. */
  onDone?: (() => void) | undefined;
  onBlur?(): void;
}

/** A labelled row with a text input. */
export function TextInputRow({ label, maxLength, value, onInput, onEnter, onDone, onBlur }: TextInputRowProps) {
  const [own, setOwn] = useState("");
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const { key, isComposing, repeat, currentTarget } = event;
    if (key !== "Enter" || isComposing || repeat) return;
    // Otherwise the game would receive the Enter too, once this screen has closed.
    event.preventDefault();
    if (currentTarget.value.trim() !== "") onEnter?.(currentTarget.value);
    setOwn("");
    onDone?.();
  };
  return (
    <label class="row typed">
      <span>{label}</span>
      <input
        type="text"
        maxLength={maxLength}
        value={value ?? own}
        spellcheck={false}
        onInput={({ currentTarget }) => (onInput ?? setOwn)(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
    </label>
  );
}
