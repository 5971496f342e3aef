import { render } from "preact";
import type { Point } from "../../../core/point.ts";
import { noises } from "../../../features/senses/hearing.ts";
import { sight } from "../../../features/senses/sight.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { ALL_BUT_NOISY, type Choices, type Outcome, type Studio } from "../../../ui/dev/model.ts";
import { Panel } from "../../../ui/dev/panel.tsx";
import "../../../ui/style/workshop.css";
import "../../../ui/style/workshop-graph.css";
import type { Shell } from "../../shell.ts";
import { Echoes } from "./echoes.ts";
import { fence, leave, lullScreens } from "./fence.ts";
import { Lens } from "./lens.ts";
import { Painter } from "./painter.ts";
import { Saver } from "./saver.ts";
import { type Actor, type Owner, type Placing, Toolbox } from "./toolbox.ts";

const REFRESH_MS = 200;

const FIRST_CHOICES: Choices = {
  tab: "Agents",
  selected: undefined,
  picking: true,
  paths: false,
  sight: false,
  noise: false,
  event: ALL_BUT_NOISY,
  everyone: false,
  mod: undefined,
};

/**
 * The in-game debugger that F1 opens under `hulljack dev`. It connects the panel, the debug overlay and the pointer to
 * the running match.
 */
export class Workshop implements Studio, Owner {
  readonly developer: Actor;
  readonly saver = new Saver();
  choices = FIRST_CHOICES;
  tools: Toolbox | undefined;
  outcome: Outcome | undefined;
  private placing: Placing | undefined;
  /** Where the pointer is, while it is over the game. */
  private pointer: Point | undefined;
  private readonly shell: Shell;
  private readonly panel = document.createElement("aside");
  private readonly stage = document.getElementById("stage") as HTMLElement;
  private readonly lens: Lens;
  private readonly painter: Painter;
  private echoes = new Echoes();
  /** Aborting this removes the listeners and the timer that run while the workshop is open. */
  private opening: AbortController | undefined;
  private unlisten: (() => void)[] = [];

  constructor(developer: Actor) {
    this.developer = developer;
    this.shell = developer.shell;
    this.lens = new Lens(this.shell.parts.theatre);
    this.painter = new Painter(this.lens);
    Object.assign(this.panel, { className: "workshop", ariaLabel: "Workshop" });
    fence(this.panel, this.shell.input);
  }

  get awaited() {
    return this.placing?.what;
  }

  get mods() {
    return this.saver.mods;
  }

  get undoable() {
    return this.saver.undoable;
  }

  toggle(): void {
    if (this.opening) this.close();
    else void this.open();
  }

  close(): void {
    leave(this.panel);
    this.opening?.abort();
    this.opening = undefined;
    this.placing = undefined;
    this.stopListening();
    // With the panel closed, nothing would explain why time is frozen.
    this.developer.hold.frozen = false;
    this.developer.hold.steady = false;
    this.panel.remove();
    this.painter.canvas.remove();
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.refresh();
  }

  select(selected: number): void {
    this.choose({ selected, tab: this.choices.tab === "Agents" ? "Inspect" : this.choices.tab });
  }

  report(outcome: Outcome | undefined): void {
    this.outcome = outcome;
    this.refresh();
  }

  expectClick(placing: Placing | undefined): void {
    this.placing = placing;
    this.report(undefined);
  }

  async undo(): Promise<void> {
    this.report(await this.saver.undo());
  }

  private async open(): Promise<void> {
    this.opening = new AbortController();
    this.developer.hold.steady = true;
    const { signal } = this.opening;
    const { events } = this.shell.parts.theatre.display.hud;
    // Listening in the capture phase runs these before the game's own listeners.
    addEventListener("mousedown", (event) => this.onPress(event), { signal, capture: true });
    addEventListener("mousemove", (event) => this.onMove(event), { signal, capture: true });
    addEventListener("keydown", (event) => this.onKey(event), { signal, capture: true });
    const timer = setInterval(() => this.refresh(), REFRESH_MS);
    events.on("update", this.paint, this);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      events.off("update", this.paint, this);
    });
    this.stage.after(this.painter.canvas);
    document.body.append(this.panel);
    this.refresh();
    this.outcome = await this.saver.refresh();
    this.choose({ mod: this.mods.find((mod) => mod === this.choices.mod) ?? this.mods.at(-1) });
  }

  private refresh(): void {
    if (!this.opening) return;
    this.followMatch();
    render(<Panel studio={this} />, this.panel);
    lullScreens(this.panel);
  }

  private followMatch(): void {
    const { game, workbench } = this.shell.solo?.recorder ?? {};
    if (game !== this.tools?.game) {
      this.stopListening();
      this.tools = game && workbench && new Toolbox(game, workbench, this);
      this.choices = { ...this.choices, selected: undefined };
      this.placing = undefined;
      this.echoes = new Echoes();
    }
    if (!game || !this.tools || this.unlisten.length > 0) return;
    this.unlisten = [
      this.tools.tracer.listen(),
      game.listen(noises, (noise) => {
        if (this.choices.noise && this.lens.mayShow(noise.at, noise.reach)) this.echoes.hear(game.world, noise);
      }),
    ];
  }

  private stopListening(): void {
    for (const stop of this.unlisten.splice(0)) stop();
  }

  /** The agent under the pointer. With the sight overlay on, the guards that it reveals can be clicked too. */
  private get pointed(): Agent | undefined {
    const { pointer, choices, tools } = this;
    if (!pointer || !choices.picking || !tools) return undefined;
    return this.lens.agentAt(pointer, choices.sight ? tools.game.world.having(sight) : []);
  }

  private onMove({ target, clientX, clientY }: MouseEvent): void {
    this.pointer = this.stage.contains(target as Node) ? { x: clientX, y: clientY } : undefined;
  }

  private onPress(event: MouseEvent): void {
    if (this.panel.contains(event.target as Node)) return;
    const wasTyping = this.panel.contains(document.activeElement);
    leave(this.panel);
    this.onMove(event);
    const { pointer, placing, pointed } = this;
    if (!pointer || event.button !== 0 || !(placing || pointed || wasTyping)) return;
    event.stopPropagation();
    event.preventDefault();
    if (!event.shiftKey) this.placing = undefined;
    if (placing) placing.place(this.lens.floorAt(pointer));
    else if (pointed) this.select(pointed.id);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.placing) return;
    event.stopPropagation();
    this.expectClick(undefined);
  }

  private paint(): void {
    const { painter, choices, tools, pointer, pointed } = this;
    painter.wipe();
    if (!tools) return;
    const { world } = tools.game;
    if (choices.noise) painter.noise(this.echoes.in(world), world.tick);
    if (choices.sight) painter.sight(world);
    if (choices.paths) painter.paths(world);
    if (pointer && this.placing) painter.spot(this.lens.floorAt(pointer));
    else if (pointed) painter.mark(pointed, "pointed");
    if (tools.agent) painter.mark(tools.agent, "selected");
  }
}
