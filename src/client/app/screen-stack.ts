import { computed, signal } from "@preact/signals";
import type { MenuPage } from "../../features/menus/page.ts";
import type { SaveOpenError } from "../../session/saves/save-open-error.ts";
import type { HudFrame } from "../hud/hud.ts";
import type { ModQuestion } from "../screens/mods/view-model.ts";
import type { ReplayViewer } from "../screens/replay/replay-viewer.ts";
import type { ChatQuestion, ReplayOpenError } from "../screens/replay/view-model.ts";
import type { Match } from "./match.ts";
import type { UserFacingError } from "./user-facing-error.ts";

/**
 * Every screen, from the top of the stack to the bottom. Each has a fixed place, because a dropped file, a room or the
 * game itself can open a screen at any moment, and that must not cover a more urgent one.
 */
const STACK_ORDER = [
  "graphicsLost",
  "modQuestion",
  "chatQuestion",
  "replayError",
  "replay",
  "replayMap",
  "recordings",
  "options",
  "mods",
  "trouble",
  "online",
  "saveError",
  "pause",
  "menu",
  "inventory",
  "map",
  "play",
  "saves",
  "title",
] as const;

type ScreenName = (typeof STACK_ORDER)[number];

/** What each screen holds while it is open. A screen that is not listed holds `true`. */
interface ScreenStates {
  modQuestion: ModQuestion;
  chatQuestion: ChatQuestion;
  replayError: ReplayOpenError;
  replay: ReplayViewer;
  /** With `pack`, the page shows only that pack's options. */
  options: { readonly pack?: string | undefined };
  trouble: UserFacingError;
  saveError: SaveOpenError;
  menu: MenuPage;
  play: Match;
}

type OpenScreens = { [Name in ScreenName]?: Name extends keyof ScreenStates ? ScreenStates[Name] : boolean };

interface ScreenRules {
  readonly hud: HudFrame["showing"];
  /** Whether a solo match or the title's backdrop waits. A room's game never does. */
  readonly stopsTime?: boolean;
  /** Whether the player's controls reach the game. */
  readonly passesInput?: boolean;
}

/** The screens that affect the game beneath them. The highest of these that is open decides. */
const RULES = {
  replay: { hud: "replay", stopsTime: true },
  trouble: { hud: "nothing", stopsTime: true },
  pause: { hud: "nothing", stopsTime: true },
  menu: { hud: "nothing" },
  inventory: { hud: "beside", passesInput: true },
  map: { hud: "map", passesInput: true },
  play: { hud: "play", passesInput: true },
  title: { hud: "nothing" },
} satisfies Record<string, ScreenRules>;

export type ActiveScreen = keyof typeof RULES;

/**
 * The stack of open screens. Only the top screen is visible, so only it receives Esc. The stack also decides whether
 * time passes, whether input reaches the game, and what the HUD shows.
 */
export class ScreenStack {
  private readonly states = signal<OpenScreens>({ title: true });
  private readonly names = computed(() => STACK_ORDER.filter((name) => this.open[name]));

  /** The state of each open screen, by name. */
  get open(): Readonly<OpenScreens> {
    return this.states.value;
  }

  get top(): ScreenName | undefined {
    return this.names.value[0];
  }

  /** The highest open screen that affects the game. */
  get showing(): ActiveScreen {
    return this.names.value.find((name) => name in RULES) as ActiveScreen;
  }

  get rules(): ScreenRules {
    return RULES[this.showing];
  }

  get hud(): HudFrame["showing"] {
    return this.open.replayMap ? "map" : this.rules.hud;
  }

  /** Whether the pointer and the sticks aim in the game, because no dialog needs them. */
  get isAiming(): boolean {
    return this.showing === "play" || this.showing === "map";
  }

  /** Opens a screen with the given state, or closes it if the state is false or undefined. */
  set<Name extends ScreenName>(name: Name, state: OpenScreens[Name]): void {
    if (this.open[name] !== state) this.states.value = { ...this.open, [name]: state };
  }

  close(...names: Exclude<ScreenName, "title">[]): void {
    for (const name of names) this.set(name, undefined);
  }
}
