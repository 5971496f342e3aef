import type { Content, Translation } from "../runtime/content.ts";
import { type Action, defaultBindings, defaultButtons } from "../view/input/actions.ts";
import type { Labels } from "../view/input/labels.ts";
import type { Speaker } from "../view/sound/speaker.ts";
import type { Words } from "../view/text/words.ts";
import { speak } from "./language.ts";

interface Followers {
  readonly words: Words;
  readonly labels: Labels;
  readonly theatre: { readonly speaker: Speaker };
}

/**
 * The content that the page is showing. It keeps the page's text, default bindings and sounds in step with that
 * content.
 */
export class ContentInUse {
  content!: Content;
  keys!: ReadonlyMap<Action, string>;
  buttons!: ReadonlyMap<Action, string>;
  /** The translations from the player's own mods, kept while a room's mods replace those mods. */
  ownTranslations: readonly Translation[] = [];
  private readonly followers: Followers;
  private readonly language: () => string;

  constructor(followers: Followers, content: Content, language: () => string) {
    this.followers = followers;
    this.language = language;
    this.adopt(content);
  }

  adopt(content: Content): void {
    const { words, labels, theatre } = this.followers;
    this.content = content;
    this.keys = defaultBindings(content);
    this.buttons = defaultButtons(content);
    labels.content = content;
    words.use(content.phrases);
    this.speak();
    theatre.speaker.use(content);
  }

  /** Call this when the player has chosen another language. */
  speak(): void {
    speak(this.followers.words, this.language(), [...this.ownTranslations, ...this.content.translations]);
  }
}
