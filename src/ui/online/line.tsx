import { useState } from "preact/hooks";

interface LineProps {
  readonly label: string;
  readonly most: number;
  /** Without it, the line keeps its own text, and empties at Enter. */
  readonly value?: string;
  onInput?(text: string): void;
  onEnter(text: string): void;
  /** After any Enter, even on an empty line. */
  onDone?: (() => void) | undefined;
}

/** A row to type in. */
export function Line({ label, most, value, onInput, onEnter, onDone }: LineProps) {
  const [own, setOwn] = useState("");
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    const { key, isComposing, repeat, currentTarget } = event;
    if (key !== "Enter" || isComposing || repeat) return;
    // Or the game would hear it too, once this is closed.
    event.preventDefault();
    if (currentTarget.value.trim() !== "") onEnter(currentTarget.value);
    setOwn("");
    onDone?.();
  };
  return (
    <label class="row typed">
      <span>{label}</span>
      <input
        type="text"
        maxLength={most}
        value={value ?? own}
        spellcheck={false}
        onInput={({ currentTarget }) => (onInput ?? setOwn)(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
