import type Phaser from "phaser";
import { pilot } from "../../../features/controls/pilot.ts";
import { type LookPart, look } from "../../../features/looks/look.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { frameOf, peek } from "../../../script/frame.ts";
import { Flag } from "../../../space/grid.ts";
import { flagsFrom, obstacle } from "../../../space/obstacle.ts";
import { seatColor } from "../../palette.ts";
import { type Finish, type Material, type Mesh, PLAIN, setFidget, setMaterial } from "../gl/material.ts";
import { approach, RADIANS } from "../motion.ts";
import { type Extent, extentOf } from "./extent.ts";

interface Box {
  readonly part: LookPart;
  readonly mesh: Mesh;
  /** Each is 0 for gone and 1 for there. */
  wanted: number;
  shown: number;
}

const SECONDS_TO_GROW = 0.09;
const SECONDS_TO_SLIDE = 0.2;
/** Each part is this much larger than the one before, so that faces in the same plane never flicker. */
const NUDGE = 0.002;

/** The boxes of one agent's `look`. In `root`, x is forward, y is up and z is to the right. */
export class Model {
  readonly agent: Agent;
  readonly root: Mesh;
  readonly extent: Extent;
  readonly material: Material;
  /** Whether any part cannot be seen through. */
  readonly solid: boolean;
  private readonly parts: unknown;
  private readonly seat: number | undefined;
  private boxes: readonly Box[];
  private conditional: readonly Box[];
  private readonly slides: boolean;
  private finish: Finish = { ...PLAIN };

  constructor(surface: Phaser.GameObjects.World3D, agent: Agent, material: Material, trimmed: boolean) {
    const { parts } = agent.need(look).settings;
    this.agent = agent;
    this.parts = parts;
    this.material = material;
    this.seat = agent.get(pilot)?.state.seat;
    this.slides = (flagsFrom(agent.get(obstacle)?.settings ?? {}) & Flag.gate) !== 0;
    this.extent = extentOf([...parts.values()]);
    this.root = surface.addContainer(0, 0, 0);
    this.boxes = [...parts.values()].map((part, index) => {
      const mesh = surface.addMesh(0, 0, 0, trimmed && part.fade === 0 ? "trimmed" : "plain");
      const [length, breadth, height] = part.size.map((metres) => metres + NUDGE * Math.min(index, 12));
      mesh.setSize(length ?? 0, height, breadth).setGlow(part.glow ? 0.8 : 0);
      mesh.setTint(part.seat_color && this.seat !== undefined ? seatColor(this.seat) : part.color);
      setFidget(mesh, { spin: part.spin * RADIANS, bob: part.bob, pulse: part.pulse, phase: (agent.id * 2.4) % 7 });
      this.root.add(mesh);
      return { part, mesh, wanted: 1, shown: 1 };
    });
    this.solid = this.boxes.some(({ part }) => part.fade === 0);
    this.coat();
    this.conditional = this.boxes.filter(({ part }) => part.when);
    this.reconsider();
    for (const box of this.boxes) this.size(box, box.wanted);
  }

  /** Whether the agent still looks as it did when this was built. */
  get current(): boolean {
    return this.agent.get(look)?.settings.parts === this.parts && this.agent.get(pilot)?.state.seat === this.seat;
  }

  /** Works out each part's `when`, and says whether any has to come or go. */
  reconsider(): boolean {
    const { agent, conditional } = this;
    for (const box of conditional) {
      const holds = () => box.part.when?.(frameOf(agent, [], agent.get(look))) ?? true;
      box.wanted = Number(peek(agent.world, holds, false));
    }
    return conditional.some(({ wanted, shown }) => wanted !== shown);
  }

  /** Says whether any part is still on its way. */
  animate(seconds: number): boolean {
    const most = seconds / (this.slides ? SECONDS_TO_SLIDE : SECONDS_TO_GROW);
    let moving = false;
    for (const box of this.conditional) {
      if (box.shown !== box.wanted) this.size(box, approach(box.shown, box.wanted, most));
      moving ||= box.shown !== box.wanted;
    }
    return moving;
  }

  setFinish(finish: Finish): void {
    const { presence, flash, dim } = this.finish;
    if (finish.presence === presence && finish.flash === flash && finish.dim === dim) return;
    this.finish = { ...finish };
    this.root.setVisible(finish.presence > 0);
    this.coat();
  }

  /** Leaves only `root`, and whatever else hangs from that. */
  hideBoxes(): void {
    for (const { mesh } of this.boxes) mesh.destroy();
    this.boxes = [];
    this.conditional = [];
  }

  destroy(): void {
    this.root.destroy();
  }

  private coat(): void {
    const { finish, material } = this;
    for (const { mesh, part } of this.boxes) {
      setMaterial(mesh, material, { ...finish, presence: finish.presence * (1 - part.fade) });
    }
  }

  /** A gate's parts slide into the nearer jamb, or from the middle into the right one. Others shrink in place. */
  private size(box: Box, shown: number): void {
    const { mesh, part } = box;
    const [forward, right, up] = part.at;
    const share = shown * shown * (3 - 2 * shown);
    const slid = this.slides ? ((right < 0 ? -0.5 : 0.5) - right) * (1 - share) : 0;
    const others = this.slides ? 1 : share;
    box.shown = shown;
    mesh.setVisible(shown > 0);
    mesh.setScale(others, others, share).setPosition(forward, up + part.size[2] / 2, right + slid);
  }
}
