// Shows one of content's `menus`. Choosable rows are drawn as cards, and the other rows as the lines of a receipt.

import { toCssColor } from "../../../engine/core/color.ts";
import type { MenuPage } from "../../../features/menus/page.ts";
import { words } from "../../i18n/page-language.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";

interface MenuProps {
  readonly page: MenuPage;
  /** Whether the menu is only displayed and takes no input, as in a replay. */
  readonly inert?: boolean;
  onChoose(row: string): void;
  onBack(): void;
}

export function MenuScreen({
  page: { title, text, isNested, rows, question },
  inert = false,
  onChoose,
  onBack,
}: MenuProps) {
  const rowFor = (row: MenuPage["rows"][number], index: number) => {
    const { key, label, detail, value, refusal, picture, choosable, enabled, lit } = row;
    const { color } = row.style;
    const amount = value && (
      <span class="value" style={color === undefined ? {} : { "--tint": toCssColor(color) }}>
        {words.phrase(value)}
      </span>
    );
    const parts = (
      <>
        {typeof picture === "object" && <Icon thing={picture} />}
        <span class="head">
          <span>{label && words.phrase(label)}</span>
          {amount && <span class="leader" />}
          {amount}
        </span>
        {(refusal || detail) && (
          <span class="small">
            {[refusal, detail]
              .map((part) => part && words.phrase(part))
              .join(" ")
              .trim()}
          </span>
        )}
      </>
    );
    return choosable ? (
      <button
        type="button"
        key={key}
        class="row card"
        aria-disabled={!enabled}
        aria-pressed={lit}
        onClick={() => enabled && onChoose(key)}
      >
        {parts}
      </button>
    ) : (
      <div key={key} class="line" style={{ "--index": index }}>
        {parts}
      </div>
    );
  };
  // The safe answer comes first, so it inherits the focus of the row that asks.
  const asked = question && [
    <div key="question" class="line">
      <span class="head">{words.phrase(question.question)}</span>
      <span class="small">{words.phrase(question.detail)}</span>
    </div>,
    ...[question.decline, question.accept].map(({ key, label }) => (
      <button type="button" key={key} class="row card" onClick={() => onChoose(key)}>
        <span class="head">{words.phrase(label)}</span>
      </button>
    )),
  ];
  return (
    <Panel kind="menu" title={words.phrase(title)} inert={inert} onBack={onBack}>
      {text && <p>{words.phrase(text)}</p>}
      <div class="rows">
        {question && rows.length === 0 && asked}
        {rows.map((row, index) => (row.key === question?.about ? asked : rowFor(row, index)))}
      </div>
      <footer>
        <button type="button" onClick={onBack}>
          {words.say(isNested ? "menu-back" : "menu-close")} <BackKey />
        </button>
      </footer>
    </Panel>
  );
}
