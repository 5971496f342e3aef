import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { KEPT_DECIMALS, roundedTo, SHOWN_DECIMALS } from "../../engine/core/decimals.ts";
import { languageFallbacks, variableAt } from "../../engine/packs/translations/ids.ts";
import type { Translation } from "../../engine/runtime/content.ts";
import type { Phrase, Value } from "../../engine/runtime/value.ts";
import { isPhrase } from "../../engine/script/phrase.ts";
import { RecentCache } from "../render/recent-cache.ts";
import { bestLanguage, ENGLISH, languagesIn, PSEUDO_LOCALE, pseudolocalize } from "./languages.ts";

/** The client's own messages in English, which have a file for each group of screens. */
export const clientMessages = Object.values(
  import.meta.glob<string>("./en/*.ftl", { query: "?raw", import: "default", eager: true }),
).join("\n");

/** Messages can nest and repeat each other's values, so a translation's length is limited. */
const MAX_CHARACTERS = 10_000;
const MESSAGE_CACHE_SIZE = 200;

type Values = Record<string, FluentVariable>;

/** Each file has a bundle of its own, so that two packs' terms never collide. */
function bundleOf(language: string, text: string, transform = (plain: string) => plain): FluentBundle {
  // The pixel font has no isolation marks.
  const bundle = new FluentBundle(language, { useIsolating: false, transform });
  bundle.addResource(new FluentResource(text), { allowOverrides: true });
  return bundle;
}

/** The translator of all text that players read, through Fluent: content's phrases, and the client's own messages. */
export class Localizer {
  /** The current language. `languages` lists all that are available. */
  language = ENGLISH;
  languages: readonly string[] = [ENGLISH];
  private clientBundle = bundleOf(ENGLISH, clientMessages);
  private numbers = new Intl.NumberFormat(ENGLISH);
  /** Messages are cached, because the HUD asks for the same ones in every frame. */
  private cache = new RecentCache<string>(MESSAGE_CACHE_SIZE);
  /** The first translation that has a message is used. */
  private translations: readonly (Pick<Translation, "messages"> & { readonly bundle: FluentBundle })[] = [];

  /** `phrases` are those of the content, if it has loaded. */
  constructor(private phrases: ReadonlyMap<string, readonly string[]> = new Map()) {}

  /** Call this when the content has changed. */
  setPhrases(phrases: ReadonlyMap<string, readonly string[]>): void {
    this.phrases = phrases;
  }

  /** Switches to the first wanted language that is available. If it has two translations, the later one wins. */
  setLanguage(wanted: readonly string[], translations: readonly Translation[]): void {
    this.languages = languagesIn(translations);
    this.language = bestLanguage(wanted, this.languages);
    const transform = this.language === PSEUDO_LOCALE ? pseudolocalize : undefined;
    this.clientBundle = bundleOf(ENGLISH, clientMessages, transform);
    this.cache = new RecentCache(MESSAGE_CACHE_SIZE);
    this.numbers = new Intl.NumberFormat(this.language);
    this.translations = [...new Set([...languageFallbacks(this.language), ENGLISH])]
      .flatMap((language) => translations.filter((each) => each.language === language).reverse())
      .map(({ language, text, messages }) => ({ messages, bundle: bundleOf(language, text, transform) }));
  }

  hasMessage(id: string): boolean {
    return this.clientBundle.hasMessage(id);
  }

  /** Formats one of the messages in `client/i18n/en/`. */
  say(id: string, values?: Values): string {
    return this.cache.get(values ? id + JSON.stringify(values) : id, () => this.format(id, values ?? {}));
  }

  phrase({ id, values }: Phrase): string {
    const filled = values.map((value) => this.variable(value));
    const named = () => Object.fromEntries(filled.map((value, at) => [variableAt(at), value]));
    const translated = this.translations.length > 0 ? this.translated(id, named()) : undefined;
    if (translated !== undefined) return translated;
    const english = this.phrases.get(id) ?? [];
    const [first = "", ...rest] = this.language === PSEUDO_LOCALE ? english.map(pseudolocalize) : english;
    const shown = filled.map((value) =>
      typeof value === "number" ? this.numbers.format(roundedTo(SHOWN_DECIMALS, value)) : value,
    );
    return first + shown.map((value, index) => value + (rest[index] ?? "")).join("");
  }

  private format(id: string, values: Values): string {
    const pattern = this.clientBundle.getMessage(id)?.value;
    return pattern ? (this.translated(id, values) ?? this.clientBundle.formatPattern(pattern, values, [])) : id;
  }

  /** If a message fails to format, for example by using a missing value, the next translation is tried. */
  private translated(id: string, values: Values): string | undefined {
    for (const { messages, bundle } of this.translations) {
      const pattern = bundle.getMessage(messages.get(id) ?? "")?.value;
      if (!pattern) continue;
      const errors: Error[] = [];
      const text = bundle.formatPattern(pattern, values, errors);
      if (errors.length === 0 && text.length <= MAX_CHARACTERS) return text;
    }
    return undefined;
  }

  private variable(value: Value): string | number {
    if (isPhrase(value)) return this.phrase(value);
    // A translation's `NUMBER()` may ask for more decimal places than are usually shown.
    return typeof value === "number" ? roundedTo(KEPT_DECIMALS, value) : String(value);
  }
}
