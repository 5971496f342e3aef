import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FieldRow } from "../view-model.ts";
import { Hint, OriginLabel, ValueView } from "./widgets.tsx";

interface FieldProps {
  /** Such as `health.max`. */
  readonly path: string;
  readonly row: FieldRow;
  /** A hint that says what Enter will do. */
  readonly hint: string;
  onEnter(yaml: string): Promise<boolean>;
}

function Editor({ path, row, hint, onEnter, onDone }: FieldProps & { onDone(): void }) {
  const [draft, setDraft] = useState(row.yaml ?? "");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const onKeyDown = async ({ key, repeat }: KeyboardEvent) => {
    if (key === "Escape" || (key === "Enter" && !repeat && (await onEnter(draft)))) onDone();
  };
  return (
    <div class="ws-editor">
      <input
        ref={input}
        aria-label={path}
        spellcheck={false}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {row.about && <Hint>{row.about}</Hint>}
      <Hint>{hint} Esc leaves it as it is.</Hint>
    </div>
  );
}

/** One setting or piece of state, which a click opens for editing. */
export function EditableField(props: FieldProps) {
  const { path, row } = props;
  const [editing, setEditing] = useState(false);
  const hasLinks = row.value.some((piece) => typeof piece !== "string");
  const value = <ValueView value={row.value} />;
  return (
    <>
      <div class={`ws-row ws-${row.kind}`} data-field={path} title={row.about}>
        <span class="ws-name">{row.name}</span>
        <span class="ws-value">
          {(hasLinks || row.yaml === undefined) && value}
          {row.yaml !== undefined && (
            <button type="button" class="ws-edit" aria-label={`Edit ${path}`} onClick={() => setEditing(!editing)}>
              {hasLinks ? "…" : value}
            </button>
          )}
        </span>
        <OriginLabel origin={row.origin} />
      </div>
      {editing && <Editor {...props} onDone={() => setEditing(false)} />}
    </>
  );
}
