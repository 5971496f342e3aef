// The small pieces that every tab of the workshop uses.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AgentLink, Origin, Shown } from "./model.ts";

export const Selecting = createContext<(id: number) => void>(() => {});

export function Link({ agent }: { agent: AgentLink }) {
  const select = useContext(Selecting);
  return (
    <button type="button" class="ws-link" onClick={() => select(agent.id)}>
      {`${agent.name} #${agent.id}`}
    </button>
  );
}

export function Value({ value }: { value: Shown }) {
  return <>{value.map((piece) => (typeof piece === "string" ? piece : <Link agent={piece} />))}</>;
}

/** A path's last few parts. */
export function tailOf(path: string, parts: number): string {
  return path.split(/[\\/]/).filter(Boolean).slice(-parts).join("/");
}

/** Shows the last source line that set a value. The tooltip lists all the lines in full. */
export function Where({ origin: { lines, note } }: { origin: Origin }) {
  const last = lines.at(-1);
  if (!last) return <span class="ws-where">{note}</span>;
  return (
    <button
      type="button"
      class="ws-where"
      title={[...(note ? [note] : []), ...lines, "Click to copy."].join("\n")}
      onClick={() => navigator.clipboard.writeText(last).catch(console.warn)}
    >
      {tailOf(last, 2)}
      {lines.length > 1 && ` +${lines.length - 1}`}
    </button>
  );
}

interface ButtonProps {
  readonly onClick: () => void;
  readonly title?: string;
  /** Given only for a toggle button. */
  readonly on?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ on, ...rest }: ButtonProps) {
  return <button type="button" class="ws-button" aria-pressed={on} {...rest} />;
}

interface ChooserProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly options: readonly (readonly [value: string, text: string])[];
  onChoose(value: string): void;
}

export function Chooser({ label, value, options, onChoose }: ChooserProps) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        onChoose(currentTarget.value);
        // Otherwise the movement keys would go on changing the selection.
        currentTarget.blur();
      }}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Filter({ label, text, onType }: { label: string; text: string; onType(text: string): void }) {
  return (
    <input
      class="ws-filter"
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }) => onType(currentTarget.value)}
    />
  );
}

/** Whether some text has every word of a filter. */
export function matches(filter: string, text: string): boolean {
  const words = filter.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

export function Hint({ children }: { children: ComponentChildren }) {
  return <p class="ws-hint">{children}</p>;
}
