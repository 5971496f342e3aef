// The small pieces that every tab of the workshop uses.
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { AgentLink, FormattedValue, ValueOrigin } from "../view-model.ts";

export const SelectAgentContext = createContext<(id: number) => void>(() => {});

export function AgentLinkButton({ agent }: { agent: AgentLink }) {
  const select = useContext(SelectAgentContext);
  return (
    <button type="button" class="ws-link" onClick={() => select(agent.id)}>
      {`${agent.name} #${agent.id}`}
    </button>
  );
}

export function ValueView({ value }: { value: FormattedValue }) {
  return <>{value.map((piece) => (typeof piece === "string" ? piece : <AgentLinkButton agent={piece} />))}</>;
}

/** A path's last few parts. */
export function pathTail(path: string, parts: number): string {
  return path.split(/[\\/]/).filter(Boolean).slice(-parts).join("/");
}

/** Shows the last source line that set a value. The tooltip lists all the lines in full. */
export function OriginLabel({ origin: { lines, note } }: { origin: ValueOrigin }) {
  const last = lines.at(-1);
  if (!last) return <span class="ws-where">{note}</span>;
  return (
    <button
      type="button"
      class="ws-where"
      title={[...(note ? [note] : []), ...lines, "Click to copy."].join("\n")}
      onClick={() => navigator.clipboard.writeText(last).catch(console.warn)}
    >
      {pathTail(last, 2)}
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

interface DropdownProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly options: readonly (readonly [value: string, text: string])[];
  onChoose(value: string): void;
}

export function Dropdown({ label, value, options, onChoose }: DropdownProps) {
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

export function FilterInput({ label, text, onType }: { label: string; text: string; onType(text: string): void }) {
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
export function matchesFilter(filter: string, text: string): boolean {
  const words = filter.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

export function Hint({ children }: { children: ComponentChildren }) {
  return <p class="ws-hint">{children}</p>;
}
