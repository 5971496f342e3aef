// Shows one of content's `menus`: its layout, and then its lines. A line that cannot be chosen is drawn as that of a receipt.

import type { MenuPage, MenuRow } from "../../../features/menus/page.ts";
import type { ShownQuestion } from "../../../features/screens/shown-widget.ts";
import { words } from "../../i18n/page-language.ts";
import { BackKey } from "../../widgets/back-key.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { LayoutArea } from "../layout/layout-area.tsx";
import type { LayoutHost } from "../layout/layout-host.ts";
import { colorsOf, DEFAULT_COLORS } from "../layout/widget-css.ts";
import { WidgetFrame } from "../layout/widget-frame.tsx";
import { CardContent } from "../layout/widget-view.tsx";

interface MenuProps {
  readonly page: MenuPage;
  /** If the host has no actions, as in a replay, the menu is only displayed. */
  readonly host: LayoutHost;
  onBack(): void;
}

function MenuLine({ row, position }: { readonly row: MenuRow; readonly position: number }) {
  const colors = colorsOf(row, DEFAULT_COLORS);
  const look = row.choosable || row.secondary ? "row card" : "line";
  return (
    <WidgetFrame widget={row} outer={DEFAULT_COLORS} colors={colors} position={position} class={look}>
      <CardContent widget={row} outer={colors} />
    </WidgetFrame>
  );
}

/** The safe answer comes first, so it gets the focus. */
function Answers({ question, host }: { readonly question: ShownQuestion; readonly host: LayoutHost }) {
  return (
    <>
      {[question.decline, question.accept].map(({ key, label }) => (
        <button type="button" key={key} class="row card" onClick={() => host.actions?.choose(key)}>
          {words.phrase(label)}
        </button>
      ))}
    </>
  );
}

export function MenuScreen({
  page: { title, text, width, isNested, layout, rows, question },
  host,
  onBack,
}: MenuProps) {
  const inert = !host.actions;
  const onlyAsks = question && layout.length + rows.length === 0;
  return (
    <>
      {!onlyAsks && (
        <Panel kind="menu" title={words.phrase(title)} width={width} inert={inert || !!question} onBack={onBack}>
          {text && <p>{words.phrase(text)}</p>}
          <LayoutArea host={host} widgets={layout} others={rows}>
            {rows.map((row, index) => (
              <MenuLine key={row.key} row={row} position={index} />
            ))}
          </LayoutArea>
          <footer>
            <button type="button" onClick={onBack}>
              {words.say(isNested ? "menu-back" : "menu-close")} <BackKey />
            </button>
          </footer>
        </Panel>
      )}
      {question && (
        <Panel kind="menu-question" title={words.phrase(question.question)} inert={inert} onBack={onBack}>
          <p>{words.phrase(question.detail)}</p>
          <div class="rows">
            <Answers question={question} host={host} />
          </div>
        </Panel>
      )}
    </>
  );
}
