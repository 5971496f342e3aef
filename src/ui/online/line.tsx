import { useState } from "preact/hooks";

interface LineProps {
  readonly label: string;
  readonly most: number;
  /** Without it, the line keeps its own text, and empties at Enter. */
  readonly value?: string;
  onInput?(text: string): void;
  onEnter(text: string): void;
}

/** A row to type in. */
export function Line({ label, most, value, onInput, onEnter }: LineProps) {
  const [own, setOwn] = useState("");
  const onKeyDown = ({ key, isComposing, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (key !== "Enter" || isComposing || currentTarget.value.trim() === "") return;
    onEnter(currentTarget.value);
    setOwn("");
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
