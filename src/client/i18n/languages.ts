// Which languages there are, and which of them a player gets.
import { languageFallbacks, languageTag } from "../../engine/packs/translations/ids.ts";
import type { Translation } from "../../engine/runtime/content.ts";

export const ENGLISH = "en";
/** A pseudo-locale of accented English, which reveals any text that a translation would miss. */
export const PSEUDO_LOCALE = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áḃçďéḟğħíĵķłṁñóþǫřšťúṽŵẋýžÁḂÇĎÉḞĞĦÍĴĶŁṀÑÓÞǪŘŠŤÚṼŴẊÝŽ";

export function pseudolocalize(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
}

export function languagesIn(translations: readonly Translation[]): string[] {
  return [...new Set([ENGLISH, ...translations.map(({ language }) => language).sort()])];
}

/** The first wanted language that is available. For `pt-PT` this tries `pt-PT`, then `pt`, then `pt-BR`. */
export function bestLanguage(wanted: readonly string[], known: readonly string[]): string {
  const candidates = wanted.flatMap((written) => {
    const lineage = languageFallbacks(languageTag(written) ?? "");
    return [...lineage, ...known.filter((other) => languageFallbacks(other).at(-1) === lineage.at(-1))];
  });
  return candidates.find((language) => language === PSEUDO_LOCALE || known.includes(language)) ?? ENGLISH;
}

/** A language's name in that language. */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
