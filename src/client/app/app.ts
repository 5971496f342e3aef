import type { Point } from "../../engine/core/point.ts";
import type { Content } from "../../engine/runtime/content.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { BoardControls } from "../../features/boards/view/board-controls.ts";
import { backOut, choose, menuOf, toolbarOf } from "../../features/menus/index.ts";
import type { MenuPage } from "../../features/menus/menu.ts";
import { modes } from "../../features/modes/mode.ts";
import { DevSession } from "../../session/dev/dev-session.ts";
import { newGame } from "../../session/new-game.ts";
import type { HudFrame } from "../hud/hud.ts";
import type { Localizer } from "../i18n/localizer.ts";
import { InputBindings } from "../input/bindings.ts";
import type { FeatureInput, ToolbarButton } from "../input/feature-input.ts";
import type { InputLabels } from "../input/input-labels.ts";
import { InputRouter } from "../input/input-router.ts";
import { keyHintsOf } from "../input/key-hints.ts";
import { handleScreenAction } from "../input/screen-actions.ts";
import type { GamePresenter } from "../render/game-presenter.ts";
import { TitleBackdrop } from "../screens/title/title-backdrop.ts";
import type { PlayerSettings } from "../storage/settings.ts";
import { ActiveContent } from "./active-content.ts";
import type { LoadedPacks, PackEntry } from "./loaded-packs.ts";
import { scriptErrorLogger } from "./log.ts";
import type { Match } from "./match.ts";
import { randomSeed } from "./seed.ts";
import { OWN_SEAT, SoloMatch } from "./solo-match.ts";
import { TickClock } from "./tick-clock.ts";
import { UserFacingError } from "./user-facing-error.ts";

export interface AppParts {
  readonly loadedPacks: LoadedPacks;
  /** True on the developer's own page under `hulljack dev`. */
  readonly developing: boolean;
  /** Whether a server is behind the page, and not only its files. */
  readonly hasRooms: boolean;
  readonly words: Localizer;
  readonly labels: InputLabels;
  readonly presenter: GamePresenter;
  /** If this is given, every game starts from this seed. */
  readonly seed: number | undefined;
  /** Called whenever the screens may have something new to show. */
  onChange(): void;
  /** Called with the settings that the player has changed, so that they can be stored. */
  onSettingsChange(change: Partial<PlayerSettings>): void;
  /** Opens the room's lobby, and returns whether this page is in a room. */
  onCrew(): boolean;
  /** Called when a match ends, before the packs for the next match are applied. */
  onQuit(): void;
}

type Overlay = "inventory" | "map";
export type ActiveScreen = "title" | "replay" | "trouble" | "pause" | "menu" | Overlay | "play";

const HUD_MODES = new Map<ActiveScreen, HudFrame["showing"]>([
  ["play", "play"],
  ["map", "map"],
  ["inventory", "beside"],
]);

/**
 * The client's top-level state. It owns the running match, the settings and the input, and decides whether the title, a
 * match or a replay is on screen and what lies over it.
 */
export class App {
  readonly parts: AppParts;
  readonly input: InputRouter;
  readonly clock = new TickClock();
  readonly featureInputs: readonly FeatureInput[] = [new BoardControls(this)];
  settings: PlayerSettings;
  match: Match | undefined;
  /** The match that was last quit, which is kept for its recording. */
  lastMatch: Match | undefined;
  menu: MenuPage | undefined;
  toolbar: MenuPage | undefined;
  error: UserFacingError | undefined;
  /** Whether a replay is using the presenter. The match or the title backdrop waits meanwhile. */
  private inReplay = false;
  private replayMap = false;
  private backdrop: TitleBackdrop | undefined;
  private overlay: Overlay | undefined;
  private paused = false;
  private choosing = false;
  private readonly activeContent: ActiveContent;

  constructor(parts: AppParts, settings: PlayerSettings) {
    this.parts = parts;
    this.settings = settings;
    this.activeContent = new ActiveContent(parts, parts.loadedPacks.playable.content, () => this.settings.language);
    this.input = new InputRouter({
      bindings: () => this.bindings,
      handleScreenAction: (action) => handleScreenAction(this, action),
      isSteering: () => this.steering,
    });
    this.startBackdrop();
  }

  /** The content of the running match, or of the next match if none is running. */
  get content(): Content {
    return this.activeContent.content;
  }

  /** The match, if it is local. Only a local match can be paused, reloaded or edited from this page. */
  get solo(): SoloMatch | undefined {
    return this.match instanceof SoloMatch ? this.match : undefined;
  }

  get bindings(): InputBindings {
    return new InputBindings(this.activeContent.keys, this.settings.keys);
  }

  get padBindings(): InputBindings {
    return new InputBindings(this.activeContent.buttons, this.settings.buttons);
  }

  get showing(): ActiveScreen {
    if (this.inReplay) return "replay";
    if (this.error) return "trouble";
    if (!this.match) return "title";
    if (this.paused) return "pause";
    return this.menu ? "menu" : (this.overlay ?? "play");
  }

  get hudShowing(): HudFrame["showing"] {
    if (this.inReplay) return this.replayMap ? "map" : "replay";
    return HUD_MODES.get(this.showing) ?? "nothing";
  }

  /** Whether time passes. */
  get running(): boolean {
    if (this.match && !this.solo) return true;
    return !this.inReplay && !this.paused && !this.error && !this.isHidden;
  }

  get isHidden(): boolean {
    return document.hidden || this.parts.presenter.display.isContextLost;
  }

  /** Whether the player's controls reach the game. */
  get steering(): boolean {
    return HUD_MODES.has(this.showing);
  }

  get aim(): Point | undefined {
    const aiming = this.steering && this.showing !== "inventory";
    return aiming ? this.parts.presenter.aimOf(this.input, this.match?.player) : undefined;
  }

  get presenter(): GamePresenter {
    return this.parts.presenter;
  }

  /** The label of the key that chooses a toolbar button. */
  keyOf(button: ToolbarButton): string | undefined {
    const action = this.featureInputs.map((input) => input.actionFor?.(button)).find(Boolean);
    return action && keyHintsOf(this.parts.labels, this).keyFor(action);
  }

  changeSettings(change: Partial<PlayerSettings>): void {
    this.settings = { ...this.settings, ...change };
    this.parts.onSettingsChange(change);
    if ("language" in change) this.activeContent.applyLanguage();
    this.parts.onChange();
  }

  play(mode: string): void {
    const { loadedPacks, developing, words, seed = randomSeed() } = this.parts;
    const devSession = developing ? new DevSession(loadedPacks.loader, loadedPacks.playable) : undefined;
    const length = this.content.get(modes, mode).bots ? this.settings.crewmates : 0;
    const bots = Array.from({ length }, (_, index) => words.say("crew-bot", { seat: index + 2 }));
    try {
      const crew = [words.say("crew-you"), ...bots];
      this.beginMatch(
        new SoloMatch(newGame(this.content, { seed, mode, crew, onFault: scriptErrorLogger() }), devSession),
      );
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.error = new UserFacingError("level", error.report);
    }
    this.parts.onChange();
  }

  beginMatch(match: Match): void {
    this.match = match;
    this.backdrop = undefined;
    this.activeContent.setContent(match.game.content);
    this.parts.presenter.watch(match.game, match.seat, "match");
    this.clock.stop();
  }

  /** Replaces the player's mods with a room's. The player's own translations are kept. */
  useRoomMods(mods: readonly PackEntry[]): void {
    const { loadedPacks } = this.parts;
    this.activeContent.ownTranslations = [
      ...this.activeContent.ownTranslations,
      ...loadedPacks.playable.content.translations,
    ];
    loadedPacks.install(mods);
    this.activeContent.setContent(loadedPacks.playable.content);
  }

  /** Gives the presenter to a replay. Call it again when the replay's content changes. */
  enterReplay(content: Content): void {
    this.pause();
    this.parts.presenter.renderer.firstPerson = false;
    this.inReplay = true;
    this.activeContent.setContent(content);
  }

  exitReplay(): void {
    this.inReplay = false;
    this.replayMap = false;
    if (this.match) this.beginMatch(this.match);
    else this.usePacks();
  }

  quit(): void {
    this.lastMatch = this.match ?? this.lastMatch;
    this.match = undefined;
    this.menu = undefined;
    this.toolbar = undefined;
    this.overlay = undefined;
    this.paused = false;
    this.activeContent.ownTranslations = [];
    this.parts.onQuit();
    this.usePacks();
  }

  /** Applies the content that `LoadedPacks` now has, unless a match or a replay is using its own. */
  usePacks(): void {
    if (this.match || this.inReplay) return;
    this.activeContent.setContent(this.parts.loadedPacks.playable.content);
    this.startBackdrop();
    this.parts.onChange();
  }

  /** A replay has a map of its own, and leaves the match's as it was. */
  toggle(overlay: Overlay): void {
    if (this.inReplay) this.replayMap = !this.replayMap;
    else this.overlay = this.overlay === overlay ? undefined : overlay;
  }

  pause(): void {
    this.paused = this.match !== undefined;
    this.input.releaseAll();
    this.parts.onChange();
  }

  showError(error: UserFacingError): void {
    this.error = error;
    this.parts.onChange();
  }

  /** Closes whatever is on top. */
  back(): void {
    if (this.error) this.error = undefined;
    else if (this.paused) this.paused = false;
    else if (this.menu) this.match?.sendCommand(backOut, {});
    else this.overlay = undefined;
    this.parts.onChange();
  }

  choose(row: string): void {
    // A second choice in the same tick would be made from a menu that the first has already changed.
    if (!this.choosing) this.match?.sendCommand(choose, { row });
    this.choosing = true;
  }

  /** Runs one tick of the match or of the title backdrop. `at` is the time at which the tick was due. */
  tick(at: number): void {
    if (this.match) this.tickMatch(this.match, at);
    this.backdrop?.tick();
    if (this.backdrop?.isOver) this.startBackdrop();
  }

  private tickMatch(match: Match, at: number): void {
    const { id: world } = match.game.world.root;
    const scriptErrors = match.tick(this.input.timeline.take(at), {
      heading: this.parts.presenter.renderer.heading,
      aim: this.aim,
      push: this.input.sticks?.move,
    });
    const stayed = match.game.world.root.id === world;
    if (match.game.content !== this.content) this.activeContent.setContent(match.game.content);
    // A choice that fails, such as a contract whose level cannot be made, would otherwise seem to do nothing.
    if (this.choosing && scriptErrors.length > 0 && stayed)
      this.error = new UserFacingError("choice", scriptErrors.join("\n"));
    this.choosing = false;
    this.menu = match.player && menuOf(match.player);
    this.toolbar = match.player && toolbarOf(match.player);
    if (this.menu || !stayed) this.overlay = undefined;
    if (!this.steering) this.input.releaseAll();
  }

  private startBackdrop(): void {
    const { presenter, seed = randomSeed() } = this.parts;
    this.backdrop = TitleBackdrop.start(this.content, seed);
    if (this.backdrop) presenter.watch(this.backdrop.game, OWN_SEAT, "backdrop");
  }
}
