// Keeps the text that a game's state holds readable when the content changes. State holds only a phrase's id and
// values, and an id changes when its text is reworded inside a list or moves to another definition.
import { packOf } from "../../engine/core/names.ts";
import { PhraseSuccessors, RELEASED_PHRASES } from "../../engine/packs/translations/successors.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";

type Pieces = readonly string[];

/** A save holds each English text once, so without this limit a small damaged file could grow without bound. */
const MAX_INLINE_CHARACTERS = 4_000_000;

interface StoredPhrase {
  readonly id: string;
  readonly values: readonly unknown[];
}

function isStoredPhrase(value: object): value is StoredPhrase {
  const { id, values }: { id?: unknown; values?: unknown } = value;
  return typeof id === "string" && Array.isArray(values) && Object.keys(value).length === 2;
}

/** Replaces each phrase in a JSON value, inner phrases first. Only the objects around a changed phrase are copied. */
function mapPhrases(value: unknown, replace: (phrase: StoredPhrase) => StoredPhrase): unknown {
  if (typeof value !== "object" || value === null) return value;
  const children = Object.values(value);
  const mapped = children.map((child) => mapPhrases(child, replace));
  let result: object = value;
  if (mapped.some((child, index) => child !== children[index]))
    result = Array.isArray(value) ? mapped : Object.fromEntries(Object.keys(value).map((key, at) => [key, mapped[at]]));
  return isStoredPhrase(result) ? replace(result) : result;
}

/** The English of every phrase in a snapshot, by id. `earlier` has that of the phrases whose packs are not loaded. */
export function englishOfStoredPhrases(
  snapshot: Snapshot,
  content: Content,
  earlier: ReadonlyMap<string, Pieces>,
): Record<string, Pieces> {
  const english = new Map<string, Pieces>();
  mapPhrases(snapshot, (phrase) => {
    const pieces = content.phrases.get(phrase.id) ?? earlier.get(phrase.id);
    if (pieces) english.set(phrase.id, pieces);
    return phrase;
  });
  return Object.fromEntries(english);
}

/** A phrase that needs no definition, because its English stands among its values. It cannot be translated. */
function withEnglishInline({ values }: StoredPhrase, english: Pieces): StoredPhrase {
  const parts = english.flatMap((piece, index) => [piece, values[index] ?? ""]);
  return { id: "", values: parts.filter((part) => part !== "") };
}

/**
 * Gives each phrase in a snapshot the id that its text has in `content`. A phrase whose text is gone keeps the English
 * that it had, which `before` holds by id. The phrases of packs that are not loaded are left as they are.
 */
export function followPhrases(snapshot: Snapshot, before: ReadonlyMap<string, Pieces>, content: Content): Snapshot {
  const packs = new Set(content.packs.map(({ id }) => id));
  const successorOf = new Map<string, string | undefined>();
  let successors: PhraseSuccessors | undefined;
  let inlined = 0;
  return mapPhrases(snapshot, (phrase) => {
    const { id, values } = phrase;
    if (content.phrases.get(id)?.length === values.length + 1 || !packs.has(packOf(id))) return phrase;
    const english = before.get(id) ?? RELEASED_PHRASES.get(id);
    successors ??= new PhraseSuccessors(content);
    if (!successorOf.has(id)) successorOf.set(id, successors.of(id, english)[0]);
    const now = successorOf.get(id);
    if (now) return { id: now, values };
    if (!english || inlined > MAX_INLINE_CHARACTERS) return phrase;
    inlined += JSON.stringify(english).length;
    return withEnglishInline(phrase, english);
  }) as Snapshot;
}
