// Rewrites a Fluent file so that its messages follow the text that has been given new ids.
import type { Content, Translation } from "../../runtime/content.ts";
import { type FluentReference, parseFluent } from "./fluent.ts";
import { shortestMessageId } from "./ids.ts";
import { PhraseSuccessors } from "./successors.ts";

export interface UpdatedTranslation {
  readonly text: string;
  /** Each old message id, with the id that has its translation now. */
  readonly moved: readonly { readonly from: string; readonly to: string }[];
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** `edits` are in order, and do not overlap. */
function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts = edits.map((edit, index) => text.slice(edits[index - 1]?.end ?? 0, edit.start) + edit.text);
  return parts.join("") + text.slice(edits.at(-1)?.end ?? 0);
}

/**
 * Renames each message whose text has a new id. Where two texts have become one, the second message is dropped if it
 * says the same as the first, and is otherwise left for the translator. `isClientMessage` is given a message's id.
 */
export function updateTranslation(
  content: Content,
  { pack, text, messages }: Translation,
  isClientMessage: (name: string) => boolean,
): UpdatedTranslation {
  const { entries } = parseFluent(text);
  const successors = new PhraseSuccessors(content);
  const wordsOf = new Map(entries.map(({ name, offset, end }) => [name, text.slice(offset + name.length, end).trim()]));
  const translators = new Map([...messages].filter(([id]) => content.phrases.has(id)));
  const current = new Set(translators.values());
  // A message that the loader has not listed belongs to a document that is not loaded.
  const listed = new Set(messages.values());
  const outdated = [...wordsOf.keys()]
    .filter((name) => listed.has(name) && !current.has(name) && !isClientMessage(name))
    .map((name) => ({ name, ids: successors.ofMessage(pack, name) }));
  const newNames = new Map<string, string>();
  // Every message is offered its nearest successor first, so that no other message takes that one's place.
  for (const most of [1, Infinity])
    for (const { name, ids } of outdated) {
      const free = newNames.has(name) ? undefined : ids.slice(0, most).find((id) => !translators.has(id));
      if (!free) continue;
      translators.set(free, name);
      newNames.set(name, shortestMessageId(pack, free, content.phrases));
    }
  const dropped = new Set<string>();
  for (const { name, ids } of outdated.filter((each) => !newNames.has(each.name))) {
    const twin = ids
      .flatMap((id) => translators.get(id) ?? [])
      .find((other) => wordsOf.get(other) === wordsOf.get(name));
    if (!twin) continue;
    dropped.add(name);
    newNames.set(name, newNames.get(twin) ?? twin);
  }
  const rename = ({ name, offset }: FluentReference): Edit[] => {
    const now = newNames.get(name);
    return now ? [{ start: offset, end: offset + name.length, text: now }] : [];
  };
  const edits = entries.flatMap((entry) =>
    dropped.has(entry.name)
      ? { start: entry.offset, end: entry.end + 1, text: "" }
      : [entry, ...entry.uses].flatMap(rename),
  );
  return { text: applyEdits(text, edits), moved: [...newNames].map(([from, to]) => ({ from, to })) };
}
