import type { Point } from "../core/point.ts";
import { backOut, choose, menuOf } from "../features/menus/index.ts";
import type { MenuPage } from "../features/menus/menu.ts";
import { modes } from "../features/modes/mode.ts";
import type { Content } from "../runtime/content.ts";
import { Fault } from "../runtime/fault.ts";
import { newGame } from "../session/start.ts";
import { Workbench } from "../session/workbench/workbench.ts";
import type { Settings } from "../ui/settings.ts";
import { Trouble } from "../ui/trouble.tsx";
import type { HudFrame } from "../view/hud/hud.ts";
import { Bindings } from "../view/input/bindings.ts";
import { Input } from "../view/input/input.ts";
import type { Labels } from "../view/input/labels.ts";
import type { Words } from "../view/text/words.ts";
import { Backdrop } from "./backdrop.ts";
import { BoardControls } from "./board-controls.ts";
import { Clock } from "./clock.ts";
import { ContentInUse } from "./content-in-use.ts";
import { faultReporter } from "./journal.ts";
import type { Library, Volume } from "./library.ts";
import type { Match } from "./match.ts";
import { actOnScreen } from "./screen-actions.ts";
import { drawSeed } from "./seed.ts";
import { OWN_SEAT, SoloMatch } from "./solo.ts";
import type { Theatre } from "./theatre.ts";

export interface Parts {
  readonly library: Library;
  /** True on the developer's own page under `hulljack dev`. */
  readonly developing: boolean;
  /** Whether a server is behind the page, and not only its files. */
  readonly hasRooms: boolean;
  readonly words: Words;
  readonly labels: Labels;
  readonly theatre: Theatre;
  /** If this is given, every game starts from this seed. */
  readonly seed: number | undefined;
  /** Called whenever the screens may have something new to show. */
  onChange(): void;
  /** Called with the settings that the player has changed, so that they can be stored. */
  onSettingsChange(change: Partial<Settings>): void;
  /** Opens the room's lobby, and returns whether this page is in a room. */
  onCrew(): boolean;
  /** Called when a match ends, before the packs for the next match are applied. */
  onQuit(): void;
}

type Overlay = "inventory" | "map";
export type Showing = "title" | "replay" | "trouble" | "pause" | "menu" | Overlay | "play";

const HUD_SHOWS = new Map<Showing, HudFrame["showing"]>([
  ["play", "play"],
  ["map", "map"],
  ["inventory", "beside"],
]);

/**
 * The client's top-level state. It owns the running match, the settings and the input, and decides whether the title, a
 * match or a replay is on screen and what lies over it.
 */
export class Shell {
  readonly parts: Parts;
  readonly input: Input;
  readonly clock = new Clock();
  readonly board = new BoardControls(this);
  settings: Settings;
  match: Match | undefined;
  /** The match that was last quit, which is kept for its recording. */
  lastMatch: Match | undefined;
  menu: MenuPage | undefined;
  trouble: Trouble | undefined;
  /** Whether a replay is using the presenter. The match or the title backdrop waits meanwhile. */
  private lent = false;
  private replayMap = false;
  private backdrop: Backdrop | undefined;
  private overlay: Overlay | undefined;
  private paused = false;
  private choosing = false;
  private readonly inUse: ContentInUse;

  constructor(parts: Parts, settings: Settings) {
    this.parts = parts;
    this.settings = settings;
    this.inUse = new ContentInUse(parts, parts.library.playable.content, () => this.settings.language);
    this.input = new Input({
      bindings: () => this.bindings,
      onScreen: (action) => actOnScreen(this, action),
      steers: () => this.steering,
    });
    this.startBackdrop();
  }

  /** The content of the running match, or of the next match if none is running. */
  get content(): Content {
    return this.inUse.content;
  }

  /** The match, if it is local. Only a local match can be paused, reloaded or edited from this page. */
  get solo(): SoloMatch | undefined {
    return this.match instanceof SoloMatch ? this.match : undefined;
  }

  get bindings(): Bindings {
    return new Bindings(this.inUse.keys, this.settings.keys);
  }

  get padBindings(): Bindings {
    return new Bindings(this.inUse.buttons, this.settings.buttons);
  }

  get showing(): Showing {
    if (this.lent) return "replay";
    if (this.trouble) return "trouble";
    if (!this.match) return "title";
    if (this.paused) return "pause";
    return this.menu ? "menu" : (this.overlay ?? "play");
  }

  get hudShowing(): HudFrame["showing"] {
    if (this.lent) return this.replayMap ? "map" : "replay";
    return HUD_SHOWS.get(this.showing) ?? "nothing";
  }

  /** Whether time passes. */
  get running(): boolean {
    if (this.match && !this.solo) return true;
    return !this.lent && !this.paused && !this.trouble && !this.unseen;
  }

  get unseen(): boolean {
    return document.hidden || this.parts.theatre.display.lost;
  }

  /** Whether the player's controls reach the game. */
  get steering(): boolean {
    return HUD_SHOWS.has(this.showing);
  }

  get aim(): Point | undefined {
    const aiming = this.steering && this.showing !== "inventory";
    return aiming ? this.parts.theatre.aimOf(this.input, this.match?.player) : undefined;
  }

  change(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.parts.onSettingsChange(change);
    if ("language" in change) this.inUse.speak();
    this.parts.onChange();
  }

  play(mode: string): void {
    const { library, developing, words, seed = drawSeed() } = this.parts;
    const workbench = developing ? new Workbench(library.loader, library.playable) : undefined;
    const length = this.content.get(modes, mode).bots ? this.settings.crewmates : 0;
    const bots = Array.from({ length }, (_, index) => words.say("crew-bot", { seat: index + 2 }));
    try {
      const crew = [words.say("crew-you"), ...bots];
      this.begin(new SoloMatch(newGame(this.content, { seed, mode, crew, onFault: faultReporter() }), workbench));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.trouble = new Trouble("level", error.report);
    }
    this.parts.onChange();
  }

  begin(match: Match): void {
    this.match = match;
    this.backdrop = undefined;
    this.inUse.adopt(match.game.content);
    this.parts.theatre.watch(match.game, match.seat, "match");
    this.clock.stop();
  }

  /** Replaces the player's mods with a room's. The player's own translations are kept. */
  borrow(mods: readonly Volume[]): void {
    const { library } = this.parts;
    this.inUse.ownTranslations = [...this.inUse.ownTranslations, ...library.playable.content.translations];
    library.install(mods);
    this.inUse.adopt(library.playable.content);
  }

  /** Gives the presenter to a replay. Call it again when the replay's content changes. */
  lend(content: Content): void {
    this.pause();
    this.parts.theatre.stage.firstPerson = false;
    this.lent = true;
    this.inUse.adopt(content);
  }

  takeBack(): void {
    this.lent = false;
    this.replayMap = false;
    if (this.match) this.begin(this.match);
    else this.usePacks();
  }

  quit(): void {
    this.lastMatch = this.match ?? this.lastMatch;
    this.match = undefined;
    this.menu = undefined;
    this.board.toolbar = undefined;
    this.overlay = undefined;
    this.paused = false;
    this.inUse.ownTranslations = [];
    this.parts.onQuit();
    this.usePacks();
  }

  /** Applies the content that `LoadedPacks` now has, unless a match or a replay is using its own. */
  usePacks(): void {
    if (this.match || this.lent) return;
    this.inUse.adopt(this.parts.library.playable.content);
    this.startBackdrop();
    this.parts.onChange();
  }

  /** A replay has a map of its own, and leaves the match's as it was. */
  toggle(overlay: Overlay): void {
    if (this.lent) this.replayMap = !this.replayMap;
    else this.overlay = this.overlay === overlay ? undefined : overlay;
  }

  pause(): void {
    this.paused = this.match !== undefined;
    this.input.releaseAll();
    this.parts.onChange();
  }

  tell(trouble: Trouble): void {
    this.trouble = trouble;
    this.parts.onChange();
  }

  /** Closes whatever is on top. */
  back(): void {
    if (this.trouble) this.trouble = undefined;
    else if (this.paused) this.paused = false;
    else if (this.menu) this.match?.ask(backOut, {});
    else this.overlay = undefined;
    this.parts.onChange();
  }

  choose(row: string): void {
    // A second choice in the same tick would be made from a menu that the first has already changed.
    if (!this.choosing) this.match?.ask(choose, { row });
    this.choosing = true;
  }

  /** Runs one tick of the match or of the title backdrop. `at` is the time at which the tick was due. */
  tick(at: number): void {
    if (this.match) this.tickMatch(this.match, at);
    this.backdrop?.tick();
    if (this.backdrop?.over) this.startBackdrop();
  }

  private tickMatch(match: Match, at: number): void {
    const { id: world } = match.game.world.root;
    const faults = match.tick(this.input.timeline.take(at), {
      heading: this.parts.theatre.stage.heading,
      aim: this.aim,
      push: this.input.sticks?.push,
    });
    const stayed = match.game.world.root.id === world;
    if (match.game.content !== this.content) this.inUse.adopt(match.game.content);
    // A choice that fails, such as a contract whose level cannot be made, would otherwise seem to do nothing.
    if (this.choosing && faults.length > 0 && stayed) this.trouble = new Trouble("choice", faults.join("\n"));
    this.choosing = false;
    this.menu = match.player && menuOf(match.player);
    this.board.afterTick();
    if (this.menu || !stayed) this.overlay = undefined;
    if (!this.steering) this.input.releaseAll();
  }

  private startBackdrop(): void {
    const { theatre, seed = drawSeed() } = this.parts;
    this.backdrop = Backdrop.start(this.content, seed);
    if (this.backdrop) theatre.watch(this.backdrop.game, OWN_SEAT, "backdrop");
  }
}
