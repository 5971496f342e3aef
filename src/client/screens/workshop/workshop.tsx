import { render } from "preact";
import type { Point } from "../../../engine/core/point.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { noises } from "../../../features/senses/hearing.ts";
import { sight } from "../../../features/senses/sight.ts";
import { WorkshopPanel } from "./panel/workshop-panel.tsx";
import { ALL_BUT_NOISY, type WorkshopChoices, type WorkshopModel, type WorkshopOutcome } from "./view-model.ts";
import "./panel/panel.css";
import "./panel/graph.css";
import { DebugOverlay } from "./debug-overlay.ts";
import { blurPanel, isolateInput, updateScreensInert } from "./input-isolation.ts";
import { MatchTools, type MatchToolsOwner, type PendingPlacement, type WorkshopHost } from "./match-tools.ts";
import { NoiseHistory } from "./noise-history.ts";
import { SettingSaver } from "./setting-saver.ts";
import { WorldPicker } from "./world-picker.ts";

const REFRESH_MS = 200;

const DEFAULT_CHOICES: WorkshopChoices = {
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
export class Workshop implements WorkshopModel, MatchToolsOwner {
  readonly saver = new SettingSaver();
  choices = DEFAULT_CHOICES;
  tools: MatchTools | undefined;
  outcome: WorkshopOutcome | undefined;
  private placing: PendingPlacement | undefined;
  /** Where the pointer is, while it is over the game. */
  private pointer: Point | undefined;
  private readonly panel = document.createElement("aside");
  private readonly gameElement = document.getElementById("stage") as HTMLElement;
  private readonly picker: WorldPicker;
  private readonly overlay: DebugOverlay;
  private noiseHistory = new NoiseHistory();
  /** Aborting this removes the listeners and the timer that run while the workshop is open. */
  private whileOpen: AbortController | undefined;
  private unlisten: (() => void)[] = [];

  constructor(readonly developer: WorkshopHost) {
    this.picker = new WorldPicker(developer.app.presenter);
    this.overlay = new DebugOverlay(this.picker);
    Object.assign(this.panel, { className: "workshop", ariaLabel: "Workshop" });
    isolateInput(this.panel, developer.app.input);
  }

  get pendingClick() {
    return this.placing?.what;
  }

  get mods() {
    return this.saver.mods;
  }

  get undoable() {
    return this.saver.undoable;
  }

  toggle(): void {
    if (this.whileOpen) this.close();
    else void this.open();
  }

  close(): void {
    blurPanel(this.panel);
    this.whileOpen?.abort();
    this.whileOpen = undefined;
    this.placing = undefined;
    this.stopListening();
    // With the panel closed, nothing would explain why time is frozen.
    this.developer.time.frozen = false;
    this.developer.time.steady = false;
    this.panel.remove();
    this.overlay.canvas.remove();
  }

  choose(change: Partial<WorkshopChoices>): void {
    this.choices = { ...this.choices, ...change };
    this.refresh();
  }

  select(selected: number): void {
    this.choose({ selected, tab: this.choices.tab === "Agents" ? "Inspect" : this.choices.tab });
  }

  report(outcome: WorkshopOutcome | undefined): void {
    this.outcome = outcome;
    this.refresh();
  }

  expectClick(placing: PendingPlacement | undefined): void {
    this.placing = placing;
    this.report(undefined);
  }

  async undo(): Promise<void> {
    this.report(await this.saver.undo());
  }

  private async open(): Promise<void> {
    this.whileOpen = new AbortController();
    this.developer.time.steady = true;
    const { signal } = this.whileOpen;
    const { events } = this.developer.app.presenter.display.hud;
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
    this.gameElement.after(this.overlay.canvas);
    document.body.append(this.panel);
    this.refresh();
    this.outcome = await this.saver.refresh();
    this.choose({ mod: this.mods.find((mod) => mod === this.choices.mod) ?? this.mods.at(-1) });
  }

  private refresh(): void {
    if (!this.whileOpen) return;
    this.followMatch();
    render(<WorkshopPanel studio={this} />, this.panel);
    updateScreensInert(this.panel);
  }

  private followMatch(): void {
    const { game, devSession } = this.developer.app.solo?.recorder ?? {};
    if (game !== this.tools?.game) {
      this.stopListening();
      this.tools = game && devSession && new MatchTools(game, devSession, this);
      this.choices = { ...this.choices, selected: undefined };
      this.placing = undefined;
      this.noiseHistory = new NoiseHistory();
    }
    if (!game || !this.tools || this.unlisten.length > 0) return;
    this.unlisten = [
      this.tools.tracer.listen(),
      game.listen(noises, (noise) => {
        if (this.choices.noise && this.picker.mayShow(noise.at, noise.reach))
          this.noiseHistory.record(game.world, noise);
      }),
    ];
  }

  private stopListening(): void {
    for (const stop of this.unlisten.splice(0)) stop();
  }

  /** The agent under the pointer. With the sight overlay on, the guards that it reveals can be clicked too. */
  private get hovered(): Agent | undefined {
    const { pointer, choices, tools } = this;
    if (!pointer || !choices.picking || !tools) return undefined;
    return this.picker.agentAt(pointer, choices.sight ? tools.game.world.having(sight) : []);
  }

  private onMove({ target, clientX, clientY }: MouseEvent): void {
    this.pointer = this.gameElement.contains(target as Node) ? { x: clientX, y: clientY } : undefined;
  }

  private onPress(event: MouseEvent): void {
    if (this.panel.contains(event.target as Node)) return;
    const wasTyping = this.panel.contains(document.activeElement);
    blurPanel(this.panel);
    this.onMove(event);
    const { pointer, placing, hovered } = this;
    if (!pointer || event.button !== 0 || !(placing || hovered || wasTyping)) return;
    event.stopPropagation();
    event.preventDefault();
    if (!event.shiftKey) this.placing = undefined;
    if (placing) placing.place(this.picker.pageToWorld(pointer));
    else if (hovered) this.select(hovered.id);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.placing) return;
    event.stopPropagation();
    this.expectClick(undefined);
  }

  private paint(): void {
    const { overlay, choices, tools, pointer, hovered } = this;
    overlay.clear();
    if (!tools) return;
    const { world } = tools.game;
    if (choices.noise) overlay.drawNoises(this.noiseHistory.recentIn(world), world.tick);
    if (choices.sight) overlay.drawSight(world);
    if (choices.paths) overlay.drawPaths(world);
    if (pointer && this.placing) overlay.drawPlacementMarker(this.picker.pageToWorld(pointer));
    else if (hovered) overlay.highlight(hovered, "pointed");
    if (tools.agent) overlay.highlight(tools.agent, "selected");
  }
}
