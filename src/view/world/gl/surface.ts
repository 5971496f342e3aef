// World3D has no hook for shaders, so this file and `box-batch.ts` use its internals. `seam.test.ts` fails if a new
// Phaser no longer works as they expect.
import Phaser from "phaser";
import type { Point } from "../../../core/point.ts";
import type { Blocks } from "../floor/blocks.ts";
import { Brush } from "../floor/brush.ts";
import { BoardMaps } from "./board-maps.ts";
import { TOON_BOX_SHADER } from "./board-shaders.ts";
import { BoxBatch } from "./box-batch.ts";
import { BOX_SHADER } from "./box-shader.ts";
import { Boxes, type BoxKinds } from "./boxes.ts";
import { FloorMap, smooth } from "./floor-map.ts";
import { MAP_SPAN, type Pass, type Shader } from "./glsl.ts";
import { GroundMap } from "./ground-map.ts";
import { mapAround, mapUnder } from "./map-frame.ts";
import { Outdoors } from "./outdoors.ts";
import { LIGHT_FRAGMENT, MARK_FRAGMENT } from "./paint-shader.ts";
import { SKY_SHADER } from "./sky-shader.ts";

/** World3D binds the first four texture units for each batch, and leaves the rest alone. */
const Unit = { ground: 4, live: 5, marks: 6, blocks: 7, shade: 8 } as const;

/** The per-frame floor textures have no more rows than this, however large the screen is. */
const MOST_MAP_ROWS = 900;
const SPACE = 0x03050d;
/** Glow is blurred at about this height in pixels, so that it looks alike on every screen. */
const GLOW_ROWS = 300;
/** Glow draws every mesh again, and a resolution lower than this is for a machine that cannot afford that. */
const FEWEST_ROWS_FOR_GLOW = 400;

export type Mesh = Phaser.GameObjects.Mesh3D;
type Program = Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;

/** A program as World3D keeps it. A batch has a vertex array for each `id`. */
interface Entry {
  readonly id: number;
  readonly program: Program;
  /** Whether the program has been given this frame's uniforms. */
  told: boolean;
}

/** Meshes of one geometry, which are one draw call. */
interface Batch {
  readonly geometry: Phaser.GameObjects.Geometry3D;
}

export interface Viewpoint {
  readonly subject: Point;
  /** The height of the floor around the subject. `floorIndex` counts that floor from the lowest. */
  readonly datum: number;
  readonly floorIndex: number;
  /**
   * The radius around the subject within which the floors above are cut away. `overhangCut` applies only to overhangs.
   */
  readonly allCut: number;
  readonly overhangCut: number;
}

const { drawBatch } = Phaser.GameObjects.World3D.prototype as unknown as {
  drawBatch(this: Surface, batch: Batch, entry: Entry, count: number): void;
};

/**
 * The 3D surface that the world is drawn on: a Phaser World3D with custom shaders, which light, fog and mark meshes
 * from the textures of a floor or a board.
 */
export class Surface extends Phaser.GameObjects.World3D {
  readonly ground: GroundMap;
  readonly outdoors: Outdoors;
  readonly board: BoardMaps;
  readonly boxes: BoxKinds = { plain: new Boxes(), trimmed: new Boxes() };
  viewpoint: Viewpoint = { subject: { x: 0, y: 0 }, datum: 0, floorIndex: 0, allCut: 0, overhangCut: 0 };
  /** The batches that are painted in each frame: dynamic light, and marks on the floor. */
  readonly brushes = { live: new Brush(), marks: new Brush() };
  /** The time in seconds, for shader animation. */
  clock = 0;
  /** While this is true, nothing flashes, flickers or pulses. */
  steady = false;
  /** Whether the camera is among the walls, and not above them. */
  inside = false;
  private readonly webgl: Phaser.Renderer.WebGL.WebGLRenderer;
  private readonly live: FloorMap;
  private readonly marks: FloorMap;
  private readonly shaders = new WeakMap<Phaser.GameObjects.Geometry3D, Shader>();
  private readonly entries: (Entry & { readonly shader: Shader; readonly pass: Pass })[] = [];
  private uniforms: readonly [name: string, value: number | number[] | Float32Array][] = [];
  private boxBatches: readonly BoxBatch[] = [];
  private pass: Pass = "color";
  private readonly blocks: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;

  constructor(scene: Phaser.Scene, renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    super(scene, 0, 0, 3, 3);
    this.webgl = renderer;
    this.ground = new GroundMap(renderer);
    this.outdoors = new Outdoors(renderer);
    this.board = new BoardMaps(renderer);
    this.live = new FloorMap(renderer, LIGHT_FRAGMENT, "add");
    this.marks = new FloorMap(renderer, MARK_FRAGMENT, "cover");
    this.blocks = renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1, false, false);
    this.setBackgroundColor(SPACE).setOrigin(0).setScrollFactor(0).setDepth(Number.MIN_SAFE_INTEGER);
    scene.add.existing(this);
  }

  /** Resizes the surface to cover a screen, with `density` surface pixels across each screen pixel. */
  fit(width: number, height: number, density: number): void {
    const [columns, rows] = [Math.max(1, Math.round(width * density)), Math.max(1, Math.round(height * density))];
    this.resize(columns, rows).setDisplaySize(width, height);
    if (rows < FEWEST_ROWS_FOR_GLOW) this.clearGlow();
    else this.setGlow(1.15, 1.2, Math.min(0.5, GLOW_ROWS / rows));
    const share = Math.min(density > 1 ? 1 : 0.75, MOST_MAP_ROWS / rows);
    for (const map of [this.live, this.marks]) map.resize(columns * share, rows * share);
    const { drawingContext, glowContext, glowBlurContext } = this as unknown as Record<
      string,
      FloorMap["target"] | null
    >;
    for (const target of [drawingContext, glowContext, glowBlurContext]) if (target) smooth(this.webgl, target);
  }

  /** Call this once. */
  shapeBoxes(geometries: Readonly<Record<keyof BoxKinds, Phaser.GameObjects.Geometry3D>>): void {
    const kinds = ["plain", "trimmed"] as const;
    this.boxBatches = kinds.map((kind) => new BoxBatch(this.webgl, this.boxes[kind], geometries[kind]));
    // This mesh is only a placeholder that makes World3D call `drawBatch` for the boxes, in the colour and glow passes.
    this.addShaded(geometries.plain, BOX_SHADER).setGlow(1);
  }

  /** Adds a mesh that is not a box. Its vertices are in world coordinates. */
  addShaded(geometry: Phaser.GameObjects.Geometry3D, shader: Shader): Mesh {
    this.shaders.set(geometry, shader);
    return this.addMesh(0, 0, 0, geometry);
  }

  /** World3D keeps an empty batch until it next draws, and could not restore one whose geometry had been destroyed. */
  retire(geometry: Phaser.GameObjects.Geometry3D): void {
    this.webgl.once(Phaser.Renderer.Events.POST_RENDER, () => geometry.destroy());
  }

  /**
   * Uploads only the rows that have changed. The texture keeps a reference to all its pixels, so that it can be
   * restored after a lost context.
   */
  showBlocks(blocks: Blocks): void {
    const { gl, glTextureUnits, glWrapper } = this.webgl;
    const { CLAMP_TO_EDGE: edge, NEAREST, RGBA } = gl;
    const { pixels, width, height, changed } = blocks;
    const rows = changed.last + 1 - changed.first;
    if (rows === height) {
      this.blocks.update(new Uint8Array(pixels.buffer), width, height, false, edge, edge, NEAREST, NEAREST, RGBA);
    } else if (rows > 0) {
      glTextureUnits.bind(this.blocks, 0, true);
      glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
      const part = new Uint8Array(pixels.buffer, 4 * width * changed.first, 4 * width * rows);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, changed.first, width, rows, RGBA, gl.UNSIGNED_BYTE, part);
    }
    blocks.settle();
  }

  /** World3D calls this as it starts a frame, for the program that it will give its uniforms to. */
  updateLights() {
    const { camera, board } = this;
    const map = this.inside ? mapAround(camera) : mapUnder(camera, board.inUse ? 0 : this.viewpoint.datum);
    const sky = this.inside ? this.outdoors.weather?.sky : undefined;
    this.setBackgroundColor(board.inUse ? board.background : (sky ?? SPACE));
    this.webgl.renderNodes.finishBatch();
    for (const entry of this.entries) entry.told = false;
    this.uniforms = Object.entries({
      ...(board.inUse ? board.prepare(this.boxBatches, this.clock, this.height) : this.prepareFloor(map)),
      uViewProjection: camera.matrix.val,
      uCameraPosition: [camera.x, camera.y, camera.z],
      uScreen: [this.width, this.height],
      uPixel: map.metresAtMiddle / this.height,
      uTime: this.clock,
      uBeat: this.steady ? 0 : this.clock,
    });
    // Of World3D's uniforms, only the two that identify the pass are used.
    const setUniform = (name: string, on: unknown) => {
      if (name === "uShadowPass") this.pass = on ? "depth" : "color";
      if (name === "uGlowPass") this.pass = on ? "glow" : "color";
    };
    return { lights: 0, program: { setUniform } };
  }

  /** World3D calls this for each batch in each pass. */
  drawBatch(batch: Batch, _: unknown, count: number): void {
    const shader = this.shaders.get(batch.geometry) as Shader;
    // No stars drift under the ground.
    if (shader === SKY_SHADER && (this.outdoors.weather || this.board.inUse)) return;
    const entry = this.entryFor(shader === BOX_SHADER && this.board.inUse ? TOON_BOX_SHADER : shader, this.pass);
    if (!entry) return;
    const { program } = entry;
    if (!entry.told)
      for (const [name, value] of this.uniforms) if (program.glUniforms.has(name)) program.setUniform(name, value);
    entry.told = true;
    if (shader !== BOX_SHADER) drawBatch.call(this, batch, entry, count);
    else for (const boxes of this.boxBatches) boxes.draw(program);
  }

  /** Paints the per-frame floor textures, binds all the textures, and returns the uniforms. */
  private prepareFloor({ projection, metresHigh }: ReturnType<typeof mapUnder>) {
    const { webgl, live, marks, brushes, outdoors } = this;
    const { subject, datum, floorIndex, allCut, overhangCut } = this.viewpoint;
    const cells = [this.blocks.width, this.blocks.height];
    live.paint(brushes.live, projection, MAP_SPAN);
    marks.target.beginDraw();
    webgl.glTextureUnits.bind(this.ground.texture, Unit.ground);
    marks.program.setUniform("uTime", this.clock);
    marks.program.setUniform("uGround", Unit.ground);
    marks.program.setUniform("uCells", cells);
    marks.program.setUniform("uPixel", metresHigh / marks.target.height);
    marks.paint(brushes.marks, projection, MAP_SPAN);
    webgl.glTextureUnits.bind(live.target.texture, Unit.live);
    webgl.glTextureUnits.bind(marks.target.texture, Unit.marks);
    webgl.glTextureUnits.bind(this.blocks, Unit.blocks);
    webgl.glTextureUnits.bind(outdoors.texture, Unit.shade);
    return {
      uMapProjection: projection,
      uInside: Number(this.inside),
      uGround: Unit.ground,
      uLive: Unit.live,
      uMarks: Unit.marks,
      uBlocks: Unit.blocks,
      uShade: Unit.shade,
      ...outdoors.uniforms,
      uSubject: [subject.x, subject.y],
      uDatum: datum,
      uCutaway: [floorIndex, allCut, overhangCut],
      uCells: cells,
    };
  }

  private entryFor(shader: Shader, pass: Pass): Entry | undefined {
    const known = this.entries.find((entry) => entry.shader === shader && entry.pass === pass);
    const fragment = shader.fragments[pass];
    if (known || !fragment) return known;
    const program = this.webgl.createProgram(`#define COLOR_PASS ${pass === "color"}\n${shader.vertex}`, fragment);
    const entry = { id: this.entries.length, program, told: false, shader, pass };
    this.entries.push(entry);
    return entry;
  }
}
