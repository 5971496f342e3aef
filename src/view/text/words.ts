// All that players read goes through Fluent: content's phrases, and the client's own words.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Phrase, Value } from "../../runtime/value.ts";
import { isPhrase } from "../../script/phrase.ts";
import ownWords from "./en.ftl?raw";

const LOCALE = "en";

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, "0");
}

function fluentId(phraseId: string): string {
  return `phrase-${phraseId.replace(/[^A-Za-z0-9-]/g, (character) => `_${hex(character)}`)}`;
}

/** As a string literal, so that nothing a mod wrote is read as Fluent's syntax. */
function literal(piece: string): string {
  return `{"${piece.replace(/["\\\p{Cc}]/gu, (character) => `\\u${hex(character)}`)}"}`;
}

function message(id: string, pieces: readonly string[]): string {
  const pattern = pieces.map((piece, index) => (index > 0 ? `{$v${index - 1}}` : "") + literal(piece));
  return `${fluentId(id)} = ${pattern.join("")}`;
}

export class Words {
  /** The pixel font has no isolation marks. */
  private readonly bundle = new FluentBundle(LOCALE, { useIsolating: false });
  private phrases: ReadonlyMap<string, readonly string[]>;
  /** The English that each of the content's messages in the bundle was made from. */
  private readonly made = new Map<string, readonly string[]>();

  /** `phrases` are those of the content, if it has loaded. */
  constructor(phrases: ReadonlyMap<string, readonly string[]> = new Map()) {
    this.phrases = phrases;
    this.bundle.addResource(new FluentResource(ownWords));
  }

  /** For when the content has changed. */
  use(phrases: ReadonlyMap<string, readonly string[]>): void {
    this.phrases = phrases;
  }

  knows(id: string): boolean {
    return this.bundle.hasMessage(id);
  }

  /** One of the messages in `en.ftl`. */
  say(id: string, values: Record<string, FluentVariable> = {}): string {
    const pattern = this.bundle.getMessage(id)?.value;
    return pattern ? this.bundle.formatPattern(pattern, values, []) : id;
  }

  phrase({ id, values }: Phrase): string {
    const filled = values.map((value) => this.variable(value));
    if (id === "") return filled.join("");
    const pieces = this.phrases.get(id);
    if (pieces && this.made.get(id) !== pieces) {
      this.made.set(id, pieces);
      this.bundle.addResource(new FluentResource(message(id, pieces)), { allowOverrides: true });
    }
    return this.say(fluentId(id), Object.fromEntries(filled.map((value, index) => [`v${index}`, value])));
  }

  private variable(value: Value): string | number {
    if (isPhrase(value)) return this.phrase(value);
    // Adding 0 turns -0, which would be shown with its sign, into 0.
    return typeof value === "number" ? value + 0 : String(value);
  }
}
