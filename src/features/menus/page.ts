// Works out what the player of an open menu is shown.
import type { Agent } from "../../engine/runtime/agent.ts";
import type { Phrase } from "../../engine/runtime/value.ts";
import { createFrame } from "../../engine/script/frame.ts";
import { phraseOf } from "../../engine/script/phrase.ts";
import { canChoose, type MenuPage, type MenuRow, menus, refusalOf, rowsOf } from "./menu.ts";

type ShownRow = MenuPage["rows"][number];

/** A menu that a player has open, or has as a toolbar. */
export interface Offered {
  readonly menu: string;
  readonly host: Agent;
  /** The key of the row that is waiting to be confirmed, or empty text. */
  readonly confirming: string;
  /** A toolbar has no room for a question, so its menu is open only to show that question. */
  readonly onlyToConfirm: boolean;
}

/** The key of the answer that confirms the row with this key. */
export function acceptKey(key: string): string {
  return `${key}/accept`;
}

/** The key of the answer that leaves it unchosen. */
export function declineKey(key: string): string {
  return `${key}/decline`;
}

function joined(first: Phrase | undefined, second: Phrase | undefined): Phrase | undefined {
  return first && second ? phraseOf("", [first, " ", second]) : (first ?? second);
}

function shownRow(row: MenuRow): ShownRow {
  const { key, frame, item } = row;
  const refusal = refusalOf(row)?.text(frame);
  return {
    key,
    label: item.label(frame),
    detail: joined(refusal, item.detail?.(frame)),
    value: item.value?.(frame),
    color: item.color,
    picture: item.picture?.(frame) ?? null,
    choosable: item.do !== undefined,
    enabled: !refusal && (item.enabled?.(frame) ?? true),
    lit: item.lit?.(frame),
    hotkey: item.key?.(frame),
  };
}

/**
 * The question and its two answers, which stand in the place of the row that asks. The safe answer comes first, so it
 * inherits that row's focus. The pointer is left on it or on the question, where a second click does no harm.
 */
function questionRows(row: MenuRow): ShownRow[] {
  const { key, frame, item } = row;
  const shown = shownRow(row);
  if (!item.confirm) return [shown];
  const { question, detail, decline, accept } = item.confirm;
  const plain = { ...shown, detail: undefined, value: undefined, picture: null, lit: undefined };
  return [
    { ...plain, key: `${key}/question`, label: question(frame), detail: detail(frame), choosable: false },
    { ...plain, key: declineKey(key), label: decline(frame) },
    { ...plain, key: acceptKey(key), label: accept?.(frame) ?? shown.label, value: shown.value },
  ];
}

export function pageOf({ menu: id, host, confirming, onlyToConfirm }: Offered, user: Agent): MenuPage {
  const menu = host.world.game.content.get(menus, id);
  const top = createFrame(host, [user]);
  const rows = rowsOf(menu, host, user).flatMap((row) => {
    if (row.key === confirming && canChoose(row)) return questionRows(row);
    return onlyToConfirm ? [] : [shownRow(row)];
  });
  const isNested = menu.back !== undefined || confirming !== "";
  return { id, title: menu.title(top), text: menu.text?.(top), isNested, rows };
}
