import { type Signal, signal } from "@preact/signals";
import type { Point } from "../../engine/core/point.ts";
import { TICKS_PER_SECOND } from "../../engine/core/time.ts";
import type { Content } from "../../engine/runtime/content.ts";
import type { Game } from "../../engine/runtime/game.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { backOut, choose, enterText, setValue, toolbarOf } from "../../features/menus/index.ts";
import type { MenuPage } from "../../features/menus/page.ts";
import { modes } from "../../features/modes/mode.ts";
import { panelsOf } from "../../features/screens/panels.ts";
import type { ShownWidget } from "../../features/screens/shown-widget.ts";
import { DevSession } from "../../session/dev/dev-session.ts";
import { newGame } from "../../session/new-game.ts";
import type { FeatureView } from "../feature-view.ts";
import { words } from "../i18n/page-language.ts";
import type { InputAction } from "../input/actions.ts";
import { InputBindings } from "../input/bindings.ts";
import type { FeatureInput } from "../input/feature-input.ts";
import type { InputLabels } from "../input/input-labels.ts";
import { InputRouter } from "../input/input-router.ts";
import { handleScreenAction } from "../input/screen-actions.ts";
import type { GamePresenter } from "../render/game-presenter.ts";
import { TitleBackdrop } from "../screens/title/title-backdrop.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import { ActiveContent } from "./active-content.ts";
import type { LoadedPacks, PackEntry } from "./loaded-packs.ts";
import { scriptErrorLogger } from "./log.ts";
import type { Match } from "./match.ts";
import { MenuRefresher } from "./menu-refresher.ts";
import { OwnOptions } from "./own-options.ts";
import { Revision } from "./revision.ts";
import { ScreenStack } from "./screen-stack.ts";
import { randomSeed } from "./seed.ts";
import { SkinSender } from "./skin-sender.ts";
import { OWN_SEAT, SoloMatch } from "./solo-match.ts";
import { TickClock } from "./tick-clock.ts";
import { UserFacingError } from "./user-facing-error.ts";

interface AppOptions {
  readonly loadedPacks: LoadedPacks;
  /** True on the developer's own page under `hulljack dev`. */
  readonly developing: boolean;
  readonly labels: InputLabels;
  readonly presenter: GamePresenter;
  readonly views: readonly FeatureView[];
  /** If this is given, every game starts from this seed. */
  readonly seed: number | undefined;
  /** Called with the settings that the player has changed, so that they can be stored. */
  onSettingsChange(change: Partial<PlayerSettings>): void;
  /** Called when a match ends, before the packs for the next match are applied. */
  onQuit(): void;
}

/**
 * The client's top-level state: the screen stack, the running match, the settings and the input. Each controller names
 * the members that it needs with a `Pick` of this class.
 */
export class App {
  readonly screens = new ScreenStack();
  /** Changes after each tick of a match or a replay, and once a second behind the title. A screen that reads the running game tracks it. */
  readonly ticks = new Revision();
  readonly loadedPacks: LoadedPacks;
  readonly labels: InputLabels;
  readonly presenter: GamePresenter;
  readonly settings: Signal<PlayerSettings>;
  readonly ownOptions: OwnOptions;
  readonly toolbar = signal<MenuPage>();
  readonly input: InputRouter = new InputRouter({
    bindings: () => this.bindings,
    handleScreenAction: (action) => handleScreenAction(this, action),
    isSteering: () => !!this.screens.rules.passesInput,
  });
  readonly featureInputs: readonly FeatureInput[];
  /** The match that was last quit, which is kept for its recording. */
  lastMatch: Match | undefined;
  readonly clock = new TickClock();
  private backdrop: TitleBackdrop | undefined;
  /** The packs of the latest solo match. */
  private soloPacks: DevSession | undefined;
  private readonly skinSender = new SkinSender();
  private choosing = false;
  private readonly menuRefresher = new MenuRefresher();
  private readonly activeContent: ActiveContent;

  constructor(
    private readonly options: AppOptions,
    settings: PlayerSettings,
  ) {
    this.loadedPacks = options.loadedPacks;
    this.labels = options.labels;
    this.presenter = options.presenter;
    this.settings = signal(settings);
    this.ownOptions = new OwnOptions(this, this.loadedPacks.playable.packs);
    this.loadedPacks.useOptions(this.ownOptions.all);
    this.activeContent = new ActiveContent(this, this.loadedPacks.playable.content, () => this.settings.value.language);
    this.featureInputs = options.views.flatMap((view) => view.input?.(this) ?? []);
    this.startBackdrop();
  }

  /** The content of the running match, or of the next match if none is running. */
  get content(): Content {
    return this.activeContent.content.value;
  }

  get match(): Match | undefined {
    return this.screens.open.play;
  }

  /** The match, if it is local. Only a local match can be paused, reloaded or edited from this page. */
  get solo(): SoloMatch | undefined {
    return this.match instanceof SoloMatch ? this.match : undefined;
  }

  get bindings(): InputBindings {
    return new InputBindings(this.activeContent.keys, this.settings.value.keys);
  }

  get padBindings(): InputBindings {
    return new InputBindings(this.activeContent.buttons, this.settings.value.buttons);
  }

  /** Whether time passes. */
  get running(): boolean {
    if (this.match && !this.solo) return true;
    return !this.screens.rules.stopsTime && !this.isHidden;
  }

  get isHidden(): boolean {
    return document.hidden || this.presenter.display.isContextLost;
  }

  get aim(): Point | undefined {
    return this.screens.isAiming ? this.presenter.aimOf(this.input, this.match?.player) : undefined;
  }

  /** The label of an action's key on the keyboard or the mouse. */
  keyLabelOf(action: InputAction): string {
    return this.labels.code(this.bindings.codeOf(action));
  }

  changeSettings(change: Partial<PlayerSettings>): void {
    this.settings.value = { ...this.settings.value, ...change };
    this.options.onSettingsChange(change);
    if ("language" in change) this.activeContent.applyLanguage();
  }

  /** Starts a new solo match. */
  play(mode: string): void {
    const { seed = randomSeed() } = this.options;
    const { bots: allowsBots, seats } = this.content.get(modes, mode);
    const length = allowsBots ? Math.min(this.settings.value.crewmates, seats - 1) : 0;
    const bots = Array.from({ length }, (_, index) => words.say("crew-bot", { seat: index + 2 }));
    try {
      const crew = [words.say("crew-you"), ...bots];
      this.beginSolo(newGame(this.content, { seed, mode, crew, onFault: scriptErrorLogger() }));
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.screens.set("trouble", new UserFacingError("level", error.report));
    }
  }

  beginSolo(game: Game, seat?: number): void {
    const session = new DevSession(this.loadedPacks.matchLoader, this.loadedPacks.playable);
    this.soloPacks = session;
    this.beginMatch(new SoloMatch(game, this.options.developing ? session : undefined, seat));
  }

  beginMatch(match: Match): void {
    this.screens.set("play", match);
    this.backdrop = undefined;
    this.activeContent.setContent(match.game.content);
    this.presenter.watch(match.game, match.seat, "match");
    this.clock.stop();
  }

  /** Replaces the player's mods with a room's. The player's personal mods and all their translations are kept. */
  useRoomMods(mods: readonly PackEntry[]): void {
    const { loadedPacks, activeContent } = this;
    activeContent.keepTranslationsOf(loadedPacks.playable.content);
    loadedPacks.installForRoom(mods);
    loadedPacks.useOptions(this.ownOptions.all);
    activeContent.setContent(loadedPacks.playable.content);
  }

  /** Gives the running match the personal mods that are on now. It goes on from the same state. */
  usePersonalMods(): void {
    const { match } = this;
    if (!match) return;
    (match.recorder.devSession ?? this.soloPacks)?.reloadPersonalMods(match.game);
    if (!this.screens.open.replay && match.game.content !== this.content)
      this.activeContent.setContent(match.game.content);
  }

  /** Gives the presenter to a replay. Call it again when the replay's content changes. */
  enterReplay(content: Content): void {
    this.pause();
    this.presenter.renderer.firstPerson = false;
    this.activeContent.setContent(content);
  }

  /** Gives the presenter back to the match or the title's backdrop, if a replay has it. */
  exitReplay(): void {
    if (!this.screens.open.replay) return;
    this.screens.close("replay", "replayMap");
    if (this.match) this.beginMatch(this.match);
    else this.usePacks();
  }

  quit(): void {
    this.lastMatch = this.match ?? this.lastMatch;
    this.screens.close("options", "pause", "menu", "inventory", "map", "play");
    this.toolbar.value = undefined;
    this.activeContent.ownTranslations = [];
    this.options.onQuit();
    this.usePacks();
  }

  /** Applies the loaded packs with the player's own options, unless a match or a replay is using other content. */
  usePacks(): void {
    if (this.match || this.screens.open.replay) return;
    if (!this.loadedPacks.heldByRoom) this.loadedPacks.useOptions(this.ownOptions.all);
    this.activeContent.setContent(this.loadedPacks.playable.content);
    this.startBackdrop();
  }

  pause(): void {
    this.screens.set("pause", this.match !== undefined);
    this.input.releaseAll();
  }

  /** Closes the highest screen that lies over the game. A menu belongs to the game, so the game is asked to close it. */
  back(): void {
    const { showing } = this.screens;
    if (showing === "menu") this.match?.sendCommand(backOut, {});
    else if (showing !== "play" && showing !== "title") this.screens.close(showing);
  }

  choose(row: string): void {
    // A second choice in the same tick would be made from a menu that the first has already changed.
    if (!this.choosing) this.match?.sendCommand(choose, { row });
    this.choosing = true;
    this.menuRefresher.awaitChange();
  }

  setValue(row: string, value: number): void {
    this.match?.sendCommand(setValue, { row, value });
    this.menuRefresher.awaitChange();
  }

  enterText(row: string, text: string): void {
    this.match?.sendCommand(enterText, { row, text });
    this.menuRefresher.awaitChange();
  }

  /** The widgets that content adds to one of the game's own screens. The title's come from its backdrop. */
  panelsOn(screen: "inventory" | "map" | "title"): ShownWidget[] {
    this.ticks.track();
    const user = screen === "title" ? this.backdrop?.game.campaign : this.match?.player;
    return user ? panelsOf(screen, user).flatMap(({ widgets }) => widgets) : [];
  }

  /** Runs one tick of the match or of the title backdrop. `at` is the time at which the tick was due. */
  tick(at: number): void {
    if (this.match) this.tickMatch(this.match, at);
    if (!this.backdrop) return;
    this.backdrop.tick();
    if (this.backdrop.game.tick % TICKS_PER_SECOND === 1) this.ticks.bump();
    if (this.backdrop.isOver) this.startBackdrop();
  }

  private tickMatch(match: Match, at: number): void {
    const { screens, input } = this;
    const { id: world } = match.game.world.root;
    this.skinSender.update(match, this.settings.value.skin);
    const scriptErrors = match.tick(input.timeline.take(at), {
      heading: this.presenter.renderer.heading,
      aim: this.aim,
      push: input.sticks?.move,
    });
    const stayed = match.game.world.root.id === world;
    if (match.game.content !== this.content) this.activeContent.setContent(match.game.content);
    // A choice that fails, such as a contract whose level cannot be made, would otherwise seem to do nothing.
    if (this.choosing && scriptErrors.length > 0 && stayed)
      screens.set("trouble", new UserFacingError("choice", scriptErrors.join("\n")));
    this.choosing = false;
    screens.set("menu", this.menuRefresher.afterTick(match.player));
    this.toolbar.value = match.player && toolbarOf(match.player);
    if (screens.open.menu || !stayed) screens.close("inventory", "map");
    if (!screens.rules.passesInput) input.releaseAll();
    this.ticks.bump();
  }

  private startBackdrop(): void {
    this.backdrop = TitleBackdrop.start(this.content, this.options.seed ?? randomSeed());
    if (this.backdrop) this.presenter.watch(this.backdrop.game, OWN_SEAT, "backdrop");
  }
}
