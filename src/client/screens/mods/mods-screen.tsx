import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { MessageButton } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { handleArrowKey, SELECTED_ROW } from "./arrow-keys.ts";
import { ModDetails, type ModDetailsProps } from "./mod-details.tsx";
import { displayName, ModNoticeList } from "./mod-notices.tsx";
import type { ModDetailsModel, ModNotice, ModRow } from "./view-model.ts";

interface RowProps {
  readonly row: ModRow;
  readonly selected: boolean;
  onSelect(id: string): void;
  onToggle(id: string): void;
}

function ModRowView({ row, selected, onSelect, onToggle }: RowProps) {
  const { id, on, origin, place, flag } = row;
  const name = displayName(row.name);
  // The details pane follows the keyboard focus but not the pointer, which crosses other rows on its way to the pane.
  const onKeyUp = ({ key }: KeyboardEvent) => (key.startsWith("Arrow") || key === "Tab") && onSelect(id);
  const toggle = () => {
    onSelect(id);
    onToggle(id);
  };
  return (
    <li class={on ? "mod-row on" : "mod-row"} aria-current={selected} onKeyUp={onKeyUp}>
      <button
        type="button"
        class="mod-switch"
        role="switch"
        aria-label={name}
        aria-checked={on}
        aria-disabled={origin === "fixed"}
        onClick={toggle}
      />
      <button type="button" class="mod-name" onClick={() => onSelect(id)}>
        {row.iconUrl && <img class="mod-icon" src={row.iconUrl} alt="" />}
        <span class="name">{name}</span>
        <span class={`small ${flag ?? ""}`}>
          {words.say(`mods-tag-${flag ?? (row.personal ? "personal" : origin)}`)}
        </span>
        <span class="small place">{place}</span>
      </button>
    </li>
  );
}

interface ModsProps extends Omit<ModDetailsProps, "details">, Pick<RowProps, "onSelect" | "onToggle"> {
  readonly rows: readonly ModRow[];
  /** The details of the selected mod. */
  readonly details: ModDetailsModel | undefined;
  readonly notices: readonly ModNotice[];
  readonly inert: boolean;
  /** Given only while mods are disabled by `?mods=off`. */
  readonly onRestart: (() => void) | undefined;
  onAdd(kind: "folder" | "zip"): void;
  onBack(): void;
}

export function ModsScreen({ rows, details, notices, inert, onRestart, onAdd, onBack, ...shared }: ModsProps) {
  const body = useRef<HTMLDivElement>(null);
  const selected = rows.findIndex(({ id }) => id === details?.id);
  const selectedRow = () => body.current?.querySelector<HTMLElement>(SELECTED_ROW);

  useLayoutEffect(() => {
    const element = body.current;
    const listening = new AbortController();
    element?.addEventListener("keydown", (event) => handleArrowKey(event, element), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  // Focuses the selected row at first, and whenever a mod is added or removed.
  useLayoutEffect(() => {
    selectedRow()?.focus();
  }, [rows.length]);
  useLayoutEffect(() => {
    selectedRow()?.scrollIntoView({ block: "nearest" });
  }, [selected, notices.length]);

  return (
    <Panel kind="mods" title={words.say("mods-title")} aside={words.say("mods-hint")} inert={inert} onBack={onBack}>
      <div class="mod-body" ref={body}>
        <ul class="rows">
          {rows.map((row) => (
            <ModRowView key={row.id} row={row} selected={row.id === details?.id} {...shared} />
          ))}
        </ul>
        {details && <ModDetails key={details.id} details={details} {...shared} />}
      </div>
      <ModNoticeList notices={notices} />
      <BackFooter onBack={onBack}>
        <MessageButton class="add" message="mods-add-folder" onClick={() => onAdd("folder")} />
        <MessageButton class="add" message="mods-add-zip" onClick={() => onAdd("zip")} />
        <span class="label" />
        {onRestart && <MessageButton message="mods-with" onClick={onRestart} />}
      </BackFooter>
    </Panel>
  );
}
