import { type Signal, signal } from "@preact/signals";
import type { Content, Translation } from "../../engine/runtime/content.ts";
import { applyLanguage, words } from "../i18n/page-language.ts";
import { defaultBindings, defaultButtons, type InputAction } from "../input/actions.ts";
import type { InputLabels } from "../input/input-labels.ts";

interface ContentConsumers {
  readonly labels: InputLabels;
  readonly presenter: { setContent(content: Content): void };
}

/**
 * The content that the page is showing. It keeps the page's text, default bindings and sounds in step with that
 * content.
 */
export class ActiveContent {
  readonly content: Signal<Content>;
  keys!: ReadonlyMap<InputAction, string>;
  buttons!: ReadonlyMap<InputAction, string>;
  /** The translations from the player's own mods, kept while a room's mods replace those mods. */
  ownTranslations: readonly Translation[] = [];

  constructor(
    private readonly consumers: ContentConsumers,
    content: Content,
    private readonly language: () => string,
  ) {
    this.content = signal(content);
    this.setContent(content);
  }

  setContent(content: Content): void {
    const { labels, presenter } = this.consumers;
    this.content.value = content;
    this.keys = defaultBindings(content);
    this.buttons = defaultButtons(content);
    labels.content = content;
    words.setPhrases(content.phrases);
    this.applyLanguage();
    presenter.setContent(content);
  }

  /** Keeps this content's translations for a room. Those of personal mods need no keeping, because such mods stay on. */
  keepTranslationsOf({ translations, personalPacks }: Content): void {
    const displaced = translations.filter(({ pack }) => !personalPacks.some(({ id }) => id === pack));
    this.ownTranslations = [...this.ownTranslations, ...displaced];
  }

  /** Call this when the player has chosen another language. */
  applyLanguage(): void {
    applyLanguage(this.language(), [...this.ownTranslations, ...this.content.value.translations]);
  }
}
