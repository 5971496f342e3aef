import { signal } from "@preact/signals";
import { BASE_PACK_ID } from "../../../engine/packs/manifest.ts";
import type { PackSource } from "../../../engine/packs/pack-source.ts";
import type { Problem } from "../../../engine/packs/problems.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import type { Game } from "../../../engine/runtime/game.ts";
import { modes, playing } from "../../../features/modes/mode.ts";
import type { App } from "../../app/app.ts";
import { servedEntries } from "../../app/loaded-packs.ts";
import { Revision } from "../../app/revision.ts";
import { levelFingerprint, rebuildActionYaml } from "./level-rebuild.ts";
import { TimeControls, type TimeControlsHost } from "./time-controls.ts";
import type { Workshop } from "./workshop.tsx";

type DevHost = TimeControlsHost & Pick<App, "ticks" | "input" | "content" | "match" | "play" | "quit" | "usePacks">;

/** A level, and the content that it was made with. */
interface BuiltLevel {
  readonly game: Game;
  /** The id of the level's `world` agent, which a reload keeps. */
  readonly root: number;
  readonly content: Content;
}

/**
 * The browser's side of `hulljack dev`: it applies hot reloads and opens the workshop. Only the developer's own page
 * has one.
 */
export class DevClient {
  readonly time: TimeControls;
  /** How many times changed packs have loaded. */
  reloads = 0;
  /** Stands for the loaded packs and `reloads`. */
  readonly packs = new Revision();
  readonly connected = signal(true);
  private built: BuiltLevel | undefined;
  private readonly outdated = signal<BuiltLevel>();
  private workshop: Promise<Workshop> | undefined;

  constructor(readonly app: DevHost) {
    this.time = new TimeControls(app);
    const feed = new EventSource("dev/packs");
    feed.addEventListener("message", ({ data }) => this.onPacksChanged(JSON.parse(data)));
    feed.addEventListener("error", () => {
      this.connected.value = false;
    });
    addEventListener("keydown", (event) => this.onKey(event), { capture: true });
  }

  /** Whether the current packs would generate the running level differently. */
  get offersRebuild(): boolean {
    return this.isRunning(this.outdated.value);
  }

  rebuild(): void {
    const world = this.app.solo?.game.world;
    if (world) this.runActions(world.root, BASE_PACK_ID, rebuildActionYaml(world));
  }

  /** Starts the mode again with the packs as they are now, or goes to the title screen if it is gone. */
  restart(): void {
    const { app } = this;
    const mode = app.match?.game.campaign.get(playing)?.state.mode;
    app.quit();
    if (mode && app.content.all(modes).has(mode)) app.play(mode);
  }

  keepLevel(): void {
    this.outdated.value = undefined;
  }

  /**
   * Runs the YAML of an action or a list of actions at once, as if it were in `pack`. Returns its problems if it does
   * not compile.
   */
  runActions(self: Agent, pack: string, yaml: string): readonly Problem[] {
    const match = this.app.solo;
    const { program, problems = [] } = match?.recorder.devSession?.loaded.inspector.compileActionText(yaml, pack) ?? {};
    if (!program) return problems;
    match?.runActions(self, pack, yaml);
    this.time.step();
    return [];
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    if (event.code !== "F1") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // The workshop is imported lazily, so that players never download it.
    this.workshop ??= import("./workshop.tsx").then(({ Workshop }) => new Workshop(this));
    (await this.workshop).toggle();
  }

  private isRunning(level: BuiltLevel | undefined): boolean {
    return level !== undefined && level.game === this.app.match?.game && level.root === level.game.world.root.id;
  }

  private onPacksChanged(changed: readonly (PackSource | null)[]): void {
    const { app } = this;
    const { loadedPacks } = app;
    const game = app.solo?.game;
    this.connected.value = true;
    if (game && !this.isRunning(this.built)) this.built = { game, root: game.world.root.id, content: game.content };
    const sources = changed.map((source, index) => source ?? (loadedPacks.served[index]?.source as PackSource));
    if (loadedPacks.updateServed(servedEntries(sources))) {
      this.reloads++;
      if (app.match) this.time.reload();
      else app.usePacks();
      // Planning a ship twice takes a while, and the reload must not wait for it.
      setTimeout(() => this.compareLevels());
    }
    this.packs.bump();
  }

  private compareLevels(): void {
    const { built } = this;
    if (!built || !this.isRunning(built)) return;
    const { game } = built;
    const now = levelFingerprint(game.world, game.content);
    this.outdated.value = now !== undefined && now !== levelFingerprint(game.world, built.content) ? built : undefined;
  }
}
