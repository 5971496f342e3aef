// How a phrase's id is made from its place in the YAML and, inside a list, from its English.
import { hashOf } from "../core/hash.ts";
import type { ScalarNode } from "./yaml-node.ts";

const WORDS_IN_ID = 4;
const MAX_SLUG_LENGTH = 40;
const HASH_LENGTH = 6;

/** The first few words of a text in lower case, joined by `_`. Only unaccented Latin letters and digits count. */
export function firstWords(text: string): string {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? ["text"]).slice(0, WORDS_IN_ID).join("_");
}

/**
 * The last part of the id of a phrase in a list, such as `no_ammo_k3f9x2`: its first words, and a hash of all of its
 * English. It depends on nothing else, so no other phrase can change it. Translations and saves hold these keys, so
 * the result for a given text must never change.
 */
export function englishKey(pieces: readonly string[]): string {
  const unaccented = pieces
    .join(" ")
    .slice(0, 1000)
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "");
  const hash = Number.parseInt(hashOf(pieces).slice(-12), 16).toString(36).padStart(HASH_LENGTH, "0");
  return `${firstWords(unaccented).slice(0, MAX_SLUG_LENGTH)}_${hash.slice(-HASH_LENGTH)}`;
}

/** The ids of one phrase. */
export interface PhraseIds {
  readonly id: string;
  /** For a phrase in a list, the id that counts the list's items. Older saves and translations hold such ids. */
  readonly positionalId?: string;
}

/** `suffix` tells apart the phrases that are quoted in the expressions of one node. */
export function phraseIdsOf({ at, path, listPath }: ScalarNode, pieces: readonly string[], suffix = ""): PhraseIds {
  const byPath = `${at.pack}:${path}${suffix}`;
  if (listPath === undefined) return { id: byPath };
  // A list has the same ids whether it is written plainly or under an operator such as `$append`.
  return { id: `${at.pack}:${listPath.replace(/-\$\w+/g, "")}-${englishKey(pieces)}`, positionalId: byPath };
}
