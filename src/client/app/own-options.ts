import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Pack } from "../../engine/packs/manifest.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { options } from "../../engine/script/sections/options.ts";
import { choicesIn, type OptionChoices } from "../../session/option-choices.ts";
import { currentId } from "../../session/saves/rename.ts";
import type { PlayerSettings } from "../storage/settings.ts";

interface SettingsHost {
  readonly settings: ReadonlySignal<PlayerSettings>;
  changeSettings(change: Partial<PlayerSettings>): void;
}

/**
 * The player's own choices for mods' options: their player options, and the game options of their new games. A value
 * that the server was given with `--option` overrides the stored one, until the player changes that option.
 */
export class OwnOptions {
  private readonly served: Signal<OptionChoices>;

  /** `packs` must have been loaded from the sources as they were served. */
  constructor(
    private readonly host: SettingsHost,
    packs: readonly Pack[],
  ) {
    this.served = signal(choicesIn(packs));
  }

  get all(): OptionChoices {
    return { ...this.host.settings.value.options, ...this.served.value };
  }

  /** A value that is the default is not stored, so it follows the default if the mod changes that. */
  change(content: Content, changes: OptionChoices): void {
    const isDefault = ([id, value]: [string, unknown]) => content.get(options, id).field.default === value;
    const untouched = ([name]: [string, unknown]) => !Object.hasOwn(changes, currentId(content, options, name));
    const stored = Object.entries(this.host.settings.value.options).filter(untouched);
    const added = Object.entries(changes).filter((entry) => !isDefault(entry));
    this.host.changeSettings({ options: Object.fromEntries([...stored, ...added]) });
    const served = Object.entries(this.served.value).map(([id, value]) => [id, changes[id] ?? value]);
    this.served.value = Object.fromEntries(served);
  }
}
