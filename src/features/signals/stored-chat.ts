// Keeps track of which text in a game's state came from the chat. A snapshot outlives the intents that made it, so
// without this list nobody could tell a player's words from the content's.

import { attach, detach } from "../../engine/runtime/attach.ts";
import { defineComponent } from "../../engine/runtime/component.ts";
import { field } from "../../engine/runtime/field.ts";
import type { Game, Topic } from "../../engine/runtime/game.ts";
import { type Infer, Types } from "../../engine/runtime/value.ts";
import { traceTexts } from "../../engine/script/expressions/text-trace.ts";
import { hasWords, replacerOf } from "./chat-search.ts";
import { visitGameTexts } from "./stored-text.ts";

export type StoredChatLine = Infer<typeof storedChatLineType>;
const storedChatLineType = Types.record({
  text: Types.text,
  /** The badge of the player who wrote it, or empty if their seat had none. */
  by: Types.text,
  /**
   * The fields that held the same words before the line was written. In those fields the words are the game's own, and
   * are not chat.
   */
  except: Types.list(Types.text),
  /** The fields that scripts put the line in when they heard it. They may have copied it to others since. */
  into: Types.list(Types.text),
});

export const storedChat = defineComponent("stored_chat", {
  about:
    "On `campaign`, while scripts keep any line of chat: lists those lines, so that shared files can leave them out. The game writes it.",
  state: { lines: field.internal([], Types.list(storedChatLineType)) },
});

/** What a player has written in the chat or typed in a field, just before scripts get it. */
export const typedLines: Topic<{ readonly seat: number; readonly text: string }> = { name: "typed_lines" };

type StoredText = readonly [text: string, owner: string];

function textsIn(game: Game): StoredText[] {
  const texts: StoredText[] = [];
  visitGameTexts(game, (text, owner) => {
    if (!owner.startsWith(`${storedChat.id}.`)) texts.push([text, owner]);
  });
  return texts;
}

/** For each line, lists the field name of every occurrence of it. */
function findIn(texts: readonly StoredText[], lines: readonly string[]): Map<string, string[]> {
  const found = new Map(lines.map((line) => [line, [] as string[]]));
  const replace = replacerOf(lines);
  for (const [text, owner] of texts) {
    replace(text, (line) => {
      found.get(line)?.push(owner);
      return line;
    });
  }
  return found;
}

/**
 * Runs `deliver`, which passes a chat line to scripts, and adds the line, or the pieces that they made from it, to the
 * list if they stored them. Lines that are no longer stored are removed from the list.
 */
export function trackChat(game: Game, seat: number, text: string, deliver: () => void): void {
  if (!hasWords(text)) {
    deliver();
    return;
  }
  game.publish(typedLines, { seat, text });
  const listed = game.campaign.get(storedChat)?.state.lines ?? [];
  const textsBefore = textsIn(game);
  const pieces = new Set([text]);
  try {
    traceTexts(game.world, pieces, deliver);
  } finally {
    const sought = [...pieces, ...listed.map((line) => line.text)];
    const [before, after] = [findIn(textsBefore, sought), findIn(textsIn(game), sought)];
    const by = game.seats.get(seat)?.badge ?? "";
    const lines = listed.filter((line) => after.get(line.text)?.some((owner) => !line.except.includes(owner)));
    for (const piece of pieces) {
      const [ownersBefore, owners] = [before.get(piece) ?? [], after.get(piece) ?? []];
      const same = lines.filter((line) => line.text === piece);
      const isKept = same.length > 0 || owners.length > ownersBefore.length;
      const except = same[0]?.except ?? [...new Set(ownersBefore)];
      const into = [...new Set(owners)].filter((owner) => !except.includes(owner));
      if (isKept && !same.some((line) => line.by === by)) lines.push({ text: piece, by, except, into });
    }
    if (lines.length > 0) attach(game.campaign, storedChat, { state: { lines } });
    else detach(game.campaign, storedChat);
  }
}
