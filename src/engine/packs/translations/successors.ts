import { appendTo } from "../../core/collections.ts";
import { packOf } from "../../core/names.ts";
import { compareText } from "../../core/order.ts";
import type { Content } from "../../runtime/content.ts";
import { englishKey } from "../../script/phrase-ids.ts";
import { BASE_PACK_ID } from "../manifest.ts";
import { bareId, fullId, isForTests, PACK_SEPARATOR } from "./ids.ts";
import released from "./released-phrases.json" with { type: "json" };

type Pieces = readonly string[];

/**
 * The English of the phrases that came with the game when ids still counted the items of lists, by id. Saves and
 * translations of that time hold only the ids, and the lists have changed since. Nothing is ever added to this table.
 */
export const RELEASED_PHRASES: ReadonlyMap<string, Pieces> = new Map(Object.entries<Pieces>(released));

function commonPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** An index that finds where the text of an id that is gone stands now. Saves and translations both follow it. */
export class PhraseSuccessors {
  /** The current ids, by their pack and the key of their English. */
  private readonly byEnglish = new Map<string, string[]>();
  private formerByFullId: ReadonlyMap<string, string> | undefined;

  constructor(private readonly content: Pick<Content, "phrases" | "positionalPhraseIds">) {
    for (const [id, pieces] of content.phrases)
      if (!isForTests(id)) appendTo(this.byEnglish, `${packOf(id)}:${englishKey(pieces)}`, id);
  }

  /**
   * The ids in the same pack that have the English which `id` had, with the one whose path is most alike first. If the
   * caller does not know that English, the id itself may tell it.
   */
  of(id: string, english = RELEASED_PHRASES.get(id)): string[] {
    const samePlace = english ? undefined : this.content.positionalPhraseIds.get(id);
    if (samePlace) return [samePlace];
    const key = english ? englishKey(english) : id.slice(id.lastIndexOf("-") + 1);
    // A phrase with no words, such as a lone value, says too little to be recognized outside its own list.
    const isRecognizable = (other: string) =>
      /\p{L}/u.test(this.content.phrases.get(other)?.join("") ?? "") || id.startsWith(other.replace(/\w+$/, ""));
    return (this.byEnglish.get(`${packOf(id)}:${key}`) ?? [])
      .filter(isRecognizable)
      .sort((a, b) => commonPrefixLength(b, id) - commonPrefixLength(a, id) || compareText(a, b));
  }

  /** The same for the id of a Fluent message, as a translation in the pack `pack` writes it. */
  ofMessage(pack: string, name: string): string[] {
    this.formerByFullId ??= new Map(
      [...RELEASED_PHRASES.keys(), ...this.content.positionalPhraseIds.keys()].map((id) => [fullId(id), id]),
    );
    const meanings = name.includes(PACK_SEPARATOR) ? [name.replace(PACK_SEPARATOR, ":")] : [];
    meanings.push(`${pack}:${name}`, `${BASE_PACK_ID}:${name}`);
    const former = meanings.map((id) => this.formerByFullId?.get(fullId(id))).find(Boolean);
    if (former) return this.of(former);
    // The key of the English may stand in both packs, and the path then tells which of them is meant.
    const found = meanings.map((id) => this.of(id)).filter(({ length }) => length > 0);
    const likeness = ([id = ""]: string[]) => commonPrefixLength(bareId(id), name);
    return found.sort((a, b) => likeness(b) - likeness(a))[0] ?? [];
  }
}
