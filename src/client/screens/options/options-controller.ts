import { effect, signal } from "@preact/signals";
import { packOf } from "../../../engine/core/names.ts";
import { compareText } from "../../../engine/core/order.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import { type OptionValue, setPlayerOptions } from "../../../engine/script/option-values.ts";
import { type OptionDefinition, options } from "../../../engine/script/sections/options.ts";
import { gameOptionsOf, type OptionChoices, optionsIn, usableChoices } from "../../../session/option-choices.ts";
import type { App } from "../../app/app.ts";
import type { OnlineController } from "../online/online-controller.ts";
import type { SavesController } from "../saves/saves-controller.ts";
import type { OptionGroup, OptionRow, OptionsModel, OptionsTarget } from "./view-model.ts";

/** A change of a game option loads the packs again, so it waits this long for the next change. */
const APPLY_AFTER_MS = 400;

type OptionsHost = Pick<App, "screens" | "content" | "solo" | "loadedPacks" | "ownOptions" | "usePacks">;

/** The controller of the options page. It shows the values in effect, and sends each change to where it applies. */
export class OptionsController implements OptionsModel {
  /** The values that have been chosen or previewed, and not applied yet. */
  private readonly draft = signal<OptionChoices>({});
  /** The values that the host has sent to the room since the page was opened. The room may take a moment to load them. */
  private readonly sent = signal<OptionChoices>({});
  private readonly refused = signal<OptionChoices>({});
  private timer: number | undefined;

  constructor(
    private readonly app: OptionsHost,
    private readonly online: Pick<OnlineController, "view">,
    private readonly saves: Pick<SavesController, "reopen">,
  ) {
    effect(() => setPlayerOptions(new Map(Object.entries(this.playerChoices))));
  }

  get hasAny(): boolean {
    return this.app.content.all(options).size > 0;
  }

  get target(): OptionsTarget {
    const lobby = this.online.view?.lobby;
    if (!lobby) return this.app.solo ? "game" : "own";
    if (lobby.started) return "started";
    return lobby.seat === lobby.host ? "room" : "guest";
  }

  get groups(): OptionGroup[] {
    const { content, target } = this;
    const only = this.app.screens.open.options?.pack;
    const mayChangeGame = target !== "guest" && target !== "started";
    const shown = { ...this.playerChoices, ...(target === "room" && this.sent.value) };
    const rowOf = (option: OptionDefinition): OptionRow => {
      const isEditable = option.scope === "player" || mayChangeGame;
      const value = (isEditable ? this.draft.value[option.id] : undefined) ?? shown[option.id] ?? option.value;
      return { option, value, isEditable, refused: this.refused.value[option.id] };
    };
    const packs = [...content.packs, ...content.personalPacks].filter(({ id }) => only === undefined || id === only);
    return packs.flatMap(({ id, name }) =>
      (["game", "player"] as const).flatMap((scope) => {
        const own = optionsIn(content, scope).filter((option) => packOf(option.id) === id);
        return own.length > 0 ? { packName: name, scope, rows: this.inWrittenOrder(own).map(rowOf) } : [];
      }),
    );
  }

  open(): void {
    this.sent.value = {};
    this.app.screens.set("options", {});
  }

  preview(id: string, value: OptionValue): void {
    clearTimeout(this.timer);
    this.draft.value = { ...this.draft.value, [id]: value };
  }

  choose(id: string, value: OptionValue): void {
    this.preview(id, value);
    this.timer = window.setTimeout(() => this.apply(), APPLY_AFTER_MS);
  }

  reset(): void {
    for (const { option, isEditable } of this.groups.flatMap(({ rows }) => rows))
      if (isEditable) this.preview(option.id, option.field.default);
    this.apply();
  }

  close(): void {
    this.apply();
    this.refused.value = {};
    this.app.screens.close("options");
  }

  private get content(): Content {
    return this.online.view?.content ?? this.app.content;
  }

  private get playerChoices(): OptionChoices {
    return usableChoices(this.app.content, this.app.ownOptions.all, "player");
  }

  private inWrittenOrder(some: readonly OptionDefinition[]): OptionDefinition[] {
    const { origins } = this.app.loadedPacks.playable;
    return [...some].sort((a, b) => {
      const [first, second] = [origins.get(a.label.id)?.at, origins.get(b.label.id)?.at];
      if (!first || !second) return 0;
      return compareText(first.file, second.file) || first.line - second.line || first.column - second.column;
    });
  }

  private apply(): void {
    const { app, content, target } = this;
    const [player, game] = (["player", "game"] as const).map((scope) =>
      usableChoices(content, this.draft.value, scope),
    );
    clearTimeout(this.timer);
    this.draft.value = {};
    if (player && Object.keys(player).length > 0) app.ownOptions.change(content, player);
    if (game && Object.keys(game).length > 0 && target !== "guest" && target !== "started") this.applyToGame(game);
  }

  /** The packs are loaded here first, so that only the values that work are stored or sent. */
  private applyToGame(changes: OptionChoices): void {
    const { app, content } = this;
    const room = this.online.view;
    const before = { ...gameOptionsOf(content), ...(room && this.sent.value) };
    app.loadedPacks.useOptions(before, changes);
    const after = gameOptionsOf(app.loadedPacks.playable.content);
    const wanted = Object.entries({ ...before, ...changes });
    this.refused.value = Object.fromEntries(wanted.filter(([id, value]) => after[id] !== value));
    const changed = Object.fromEntries(
      Object.entries(after).filter(([id, value]) => id in changes || before[id] !== value),
    );
    // A change to a game that is running, or to a save, belongs to that game alone.
    if (!app.solo && !room?.lobby.save) app.ownOptions.change(content, changed);
    if (room) {
      this.sent.value = { ...this.sent.value, ...changed };
      room.chooseOptions(changed);
    } else if (app.solo) this.saves.reopen();
    else app.usePacks();
  }
}
