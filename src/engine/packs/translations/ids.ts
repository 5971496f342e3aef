// How Fluent's ids, its variables and language tags are spelt.
import { bareName, packOf } from "../../core/names.ts";
import { BASE_PACK_ID } from "../manifest.ts";

/** The folder that holds the client's own messages in English. */
export const CLIENT_MESSAGES_FOLDER = "src/client/i18n/en";

/** Separates the pack from the path in a message id, as in `casino--agents-wheel-name`. */
export const PACK_SEPARATOR = "--";

/** A phrase's path without its pack, escaped to the characters that Fluent allows in an id. */
export function bareId(id: string): string {
  return bareName(id)
    .replaceAll(".", "-")
    .replace(/[^\w-]/g, (character) => `_${character.charCodeAt(0).toString(16)}`);
}

export function fullId(id: string): string {
  return packOf(id) + PACK_SEPARATOR + bareId(id);
}

/**
 * A phrase belongs to a test if its path is under `tests`, or if it is in a test's own definition, whose name has a
 * slash.
 */
export function isForTests(id: string): boolean {
  return bareId(id).startsWith("tests-") || id.includes("/");
}

/** The shortest id that means this phrase in a pack's translation. */
export function shortestMessageId(pack: string, id: string, phrases: ReadonlyMap<string, unknown>): string {
  const owner = packOf(id);
  const hidden = phrases.has(pack + id.slice(owner.length));
  return owner === pack || (owner === BASE_PACK_ID && !hidden) ? bareId(id) : fullId(id);
}

export function variableAt(index: number): string {
  return `v${index + 1}`;
}

/**
 * Normalizes a language tag with an optional script and region: `pt_br` gives `pt-BR`. Returns undefined for any other
 * text.
 */
export function languageTag(written: string): string | undefined {
  const [, language, script, region] =
    /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?$/.exec(written.toLowerCase()) ?? [];
  const parts = [language, script?.replace(/^./, (first) => first.toUpperCase()), region?.toUpperCase()];
  return language && parts.filter(Boolean).join("-");
}

/** A language followed by its fallbacks, the most specific first: `es-MX`, then `es`. */
export function languageFallbacks(language: string): string[] {
  return language.split("-").map((_, dropped, parts) => parts.slice(0, parts.length - dropped).join("-"));
}
