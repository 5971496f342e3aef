import { modes, playing } from "../../features/modes/mode.ts";
import { BASE } from "../../packs/manifest.ts";
import type { Problem } from "../../packs/problems.ts";
import type { PackSource } from "../../packs/source.ts";
import type { Agent } from "../../runtime/agent.ts";
import type { Content } from "../../runtime/content.ts";
import type { Game } from "../../runtime/game.ts";
import { servedVolumes } from "../library.ts";
import type { Shell } from "../shell.ts";
import { Hold } from "./hold.ts";
import { planOf, rebuilding } from "./rebuild.ts";
import type { Workshop } from "./workshop/workshop.tsx";

/** A level, and the content that it was made with. */
interface Built {
  readonly game: Game;
  /** The id of the level's `world` agent, which a reload keeps. */
  readonly root: number;
  readonly content: Content;
}

/**
 * The browser's side of `hulljack dev`: it applies hot reloads and opens the workshop. Only the developer's own page
 * has one.
 */
export class Developer {
  readonly shell: Shell;
  readonly hold: Hold;
  /** How many times changed packs have loaded. */
  reloads = 0;
  connected = true;
  private built: Built | undefined;
  private outdated: Built | undefined;
  private workshop: Promise<Workshop> | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
    this.hold = new Hold(shell);
    const feed = new EventSource("dev/packs");
    feed.addEventListener("message", ({ data }) => this.follow(JSON.parse(data)));
    feed.addEventListener("error", () => {
      this.connected = false;
      shell.parts.onChange();
    });
    addEventListener("keydown", (event) => this.onKey(event), { capture: true });
  }

  /** Whether the current packs would generate the running level differently. */
  get offersRebuild(): boolean {
    return this.isRunning(this.outdated);
  }

  rebuild(): void {
    const world = this.shell.solo?.game.world;
    if (world) this.act(world.root, BASE, rebuilding(world));
  }

  /** Starts the mode again with the packs as they are now, or goes to the title screen if it is gone. */
  restart(): void {
    const { shell } = this;
    const mode = shell.match?.game.campaign.get(playing)?.state.mode;
    shell.quit();
    if (mode && shell.content.all(modes).has(mode)) shell.play(mode);
  }

  keepLevel(): void {
    this.outdated = undefined;
    this.shell.parts.onChange();
  }

  /**
   * Runs the YAML of an action or a list of actions at once, as if it were in `pack`. Returns its problems if it does
   * not compile.
   */
  act(self: Agent, pack: string, yaml: string): readonly Problem[] {
    const match = this.shell.solo;
    const { program, problems = [] } = match?.recorder.workbench?.loaded.inspector.actionsFrom(yaml, pack) ?? {};
    if (!program) return problems;
    match?.act(self, pack, yaml);
    this.hold.step();
    return [];
  }

  private async onKey(event: KeyboardEvent): Promise<void> {
    if (event.code !== "F1") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // The workshop is imported lazily, so that players never download it.
    this.workshop ??= import("./workshop/workshop.tsx").then(({ Workshop }) => new Workshop(this));
    (await this.workshop).toggle();
  }

  private isRunning(level: Built | undefined): boolean {
    return level !== undefined && level.game === this.shell.match?.game && level.root === level.game.world.root.id;
  }

  private follow(changed: readonly (PackSource | null)[]): void {
    const { shell } = this;
    const { library, onChange } = shell.parts;
    const game = shell.solo?.game;
    this.connected = true;
    if (game && !this.isRunning(this.built)) this.built = { game, root: game.world.root.id, content: game.content };
    const sources = changed.map((source, index) => source ?? (library.served[index]?.source as PackSource));
    if (library.follow(servedVolumes(sources))) {
      this.reloads++;
      if (shell.match) this.hold.reload();
      else shell.usePacks();
      // Planning a ship twice takes a while, and the reload must not wait for it.
      setTimeout(() => this.compareLevels());
    }
    onChange();
  }

  private compareLevels(): void {
    const { built, shell } = this;
    if (!built || !this.isRunning(built)) return;
    const { game } = built;
    const now = planOf(game.world, game.content);
    this.outdated = now !== undefined && now !== planOf(game.world, built.content) ? built : undefined;
    shell.parts.onChange();
  }
}
