// World3D has no hook for shaders, so this file, `instanced-draw.ts` and `textured-geometry.ts` use its internals. `seam.test.ts` fails if a new
// Phaser no longer works as they expect.

import Phaser from "phaser";
import type { Point } from "../../../engine/core/point.ts";
import { pageLog } from "../../app/log.ts";
import { PaintBatch } from "../lighting/paint-batch.ts";
import type { WallLightMap } from "../lighting/wall-light-map.ts";
import { AtlasTexture } from "./atlas-texture.ts";
import { BoxBatch } from "./box-batch.ts";
import { BoxBuffer, type BoxBuffers } from "./box-buffer.ts";
import { BOX_SHADER } from "./box-shader.ts";
import { firstPersonProjection, overheadProjection } from "./floor-projection.ts";
import { MAP_SPAN, type RenderPass, type ShaderSource, variantOf } from "./glsl.ts";
import { GroundTexture } from "./ground-texture.ts";
import { MeshBatch } from "./mesh-batch.ts";
import type { MeshBuilder } from "./mesh-builder.ts";
import { MeshParts } from "./mesh-parts.ts";
import { LIGHT_FRAGMENT, MARK_FRAGMENT } from "./paint-shader.ts";
import { PaintTarget, useLinearFiltering } from "./paint-target.ts";
import type { GlProgram, Renderer, Texture } from "./phaser-types.ts";
import { SKY_SHADER } from "./sky-shader.ts";
import { SunUniforms } from "./sun-uniforms.ts";
import { TextureUnit } from "./texture-units.ts";
import { TexturedGeometry } from "./textured-geometry.ts";

/** The per-frame floor textures have no more rows than this, however large the screen is. */
const MAX_MAP_ROWS = 900;
const SPACE_COLOR = 0x03050d;
/** Glow is blurred at about this height in pixels, so that it looks alike on every screen. */
const GLOW_ROWS = 300;
/** Glow draws every mesh again, and a resolution lower than this is for a machine that cannot afford that. */
const MIN_ROWS_FOR_GLOW = 400;

export type Mesh = Phaser.GameObjects.Mesh3D;

export type Uniforms = Record<string, number | number[] | Float32Array>;

/** A program as World3D keeps it. A batch has a vertex array for each `id`. */
interface ProgramEntry {
  readonly id: number;
  readonly program: GlProgram;
  /** Whether the program has been given this frame's uniforms. */
  hasUniforms: boolean;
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

/** The shading of a scene that does not use the default, which lights and fogs meshes from a floor's textures. */
export interface SceneShading {
  readonly background: number;
  /** The shader that draws the parts, with a fragment shader for the `shadow` pass too. */
  readonly boxShader: ShaderSource;
  /**
   * Renders and binds the scene's textures for a frame that is `rows` pixels high, and returns its uniforms.
   * `drawShadows` draws every part's shadow into the target that is bound, with the uniforms that it is given.
   */
  prepare(drawShadows: (uniforms: Uniforms) => void, rows: number): Uniforms;
}

const { drawBatch } = Phaser.GameObjects.World3D.prototype as unknown as {
  drawBatch(this: RenderSurface, batch: Batch, entry: ProgramEntry, count: number): void;
};

/**
 * The 3D surface that the world is drawn on: a Phaser World3D with custom shaders, which light, fog and mark meshes
 * from the textures of a floor, unless the scene sets its own `shading`.
 */
export class RenderSurface extends Phaser.GameObjects.World3D {
  readonly ground: GroundTexture;
  readonly sun: SunUniforms;
  readonly webgl: Renderer;
  shading: SceneShading | undefined;
  readonly boxes: BoxBuffers = {
    plain: new BoxBuffer(),
    trimmed: new BoxBuffer(),
    meshes: new MeshParts((message) => pageLog.write("warn", "packs", message)),
  };
  viewpoint: Viewpoint = { subject: { x: 0, y: 0 }, datum: 0, floorIndex: 0, allCut: 0, overhangCut: 0 };
  /** The batches that are painted in each frame: dynamic light, and marks on the floor. */
  readonly batches = { live: new PaintBatch(), marks: new PaintBatch() };
  /** The time in seconds, for shader animation. */
  clock = 0;
  /** While this is true, nothing flashes, flickers or pulses. */
  reducedFlashing = false;
  /** Whether the camera is among the walls, and not above them. */
  firstPerson = false;
  private readonly live: PaintTarget;
  private readonly marks: PaintTarget;
  private readonly shaders = new WeakMap<Phaser.GameObjects.Geometry3D, ShaderSource>();
  private readonly entries: (ProgramEntry & { readonly shader: ShaderSource; readonly pass: RenderPass })[] = [];
  private uniforms: readonly [name: string, value: number | number[] | Float32Array][] = [];
  private boxBatches: readonly BoxBatch[] = [];
  private meshBatch: MeshBatch | undefined;
  private readonly atlas: AtlasTexture;
  private pass: RenderPass = "color";
  private readonly wallLight: Texture;

  constructor(scene: Phaser.Scene, renderer: Renderer) {
    super(scene, 0, 0, 3, 3);
    this.webgl = renderer;
    this.ground = new GroundTexture(renderer);
    this.atlas = new AtlasTexture(renderer, this.boxes.meshes.atlas);
    this.sun = new SunUniforms(renderer);
    this.live = new PaintTarget(renderer, LIGHT_FRAGMENT, "add");
    this.marks = new PaintTarget(renderer, MARK_FRAGMENT, "cover");
    this.wallLight = renderer.createUint8ArrayTexture(new Uint8Array(4), 1, 1, false, false);
    this.setBackgroundColor(SPACE_COLOR).setOrigin(0).setScrollFactor(0).setDepth(Number.MIN_SAFE_INTEGER);
    scene.add.existing(this);
  }

  /** Resizes the surface to cover a screen, with `density` surface pixels across each screen pixel. */
  fit(width: number, height: number, density: number): void {
    const [columns, rows] = [Math.max(1, Math.round(width * density)), Math.max(1, Math.round(height * density))];
    this.resize(columns, rows).setDisplaySize(width, height);
    if (rows < MIN_ROWS_FOR_GLOW) this.clearGlow();
    else this.setGlow(1.15, 1.2, Math.min(0.5, GLOW_ROWS / rows));
    const share = Math.min(density > 1 ? 1 : 0.75, MAX_MAP_ROWS / rows);
    for (const map of [this.live, this.marks]) map.resize(columns * share, rows * share);
    const { drawingContext, glowContext, glowBlurContext } = this as unknown as Record<
      string,
      PaintTarget["target"] | null
    >;
    for (const target of [drawingContext, glowContext, glowBlurContext])
      if (target) useLinearFiltering(this.webgl, target);
  }

  /** Call this once. */
  setBoxGeometries(geometries: Readonly<Record<keyof BoxBuffers, Phaser.GameObjects.Geometry3D>>): void {
    const kinds = ["plain", "trimmed"] as const;
    this.boxBatches = kinds.map((kind) => new BoxBatch(this.webgl, this.boxes[kind], geometries[kind]));
    this.meshBatch = new MeshBatch(this.webgl, this.boxes.meshes, geometries.meshes);
    // This mesh is only a placeholder that makes World3D call `drawBatch` for the boxes, in the colour and glow passes.
    this.addShaded(geometries.plain, BOX_SHADER).setGlow(1);
  }

  /** Makes a geometry for `addShaded`. Its owner must pass it to `destroyGeometryLater`. */
  buildGeometry(quads: MeshBuilder): Phaser.GameObjects.Geometry3D {
    return quads.imagePlaces.length > 0
      ? new TexturedGeometry(quads)
      : new Phaser.GameObjects.Geometry3D(...quads.lists);
  }

  /** Adds a mesh that is not a box. Its vertices are in world coordinates. */
  addShaded(geometry: Phaser.GameObjects.Geometry3D, shader: ShaderSource): Mesh {
    this.shaders.set(geometry, geometry instanceof TexturedGeometry ? variantOf(shader, "TEXTURED") : shader);
    return this.addMesh(0, 0, 0, geometry);
  }

  /** World3D keeps an empty batch until it next draws, and could not restore one whose geometry had been destroyed. */
  destroyGeometryLater(geometry: Phaser.GameObjects.Geometry3D): void {
    this.webgl.once(Phaser.Renderer.Events.POST_RENDER, () => geometry.destroy());
  }

  /**
   * Uploads only the rows that have changed. The texture keeps a reference to all its pixels, so that it can be
   * restored after a lost context.
   */
  uploadWallLight(wallLight: WallLightMap): void {
    const { gl, glTextureUnits, glWrapper } = this.webgl;
    const { CLAMP_TO_EDGE: edge, NEAREST, RGBA } = gl;
    const { pixels, width, height, changed } = wallLight;
    const rows = changed.last + 1 - changed.first;
    if (rows === height) {
      this.wallLight.update(new Uint8Array(pixels.buffer), width, height, false, edge, edge, NEAREST, NEAREST, RGBA);
    } else if (rows > 0) {
      glTextureUnits.bind(this.wallLight, 0, true);
      glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
      const part = new Uint8Array(pixels.buffer, 4 * width * changed.first, 4 * width * rows);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, changed.first, width, rows, RGBA, gl.UNSIGNED_BYTE, part);
    }
    wallLight.markUploaded();
  }

  /** World3D calls this as it starts a frame, for the program that it will give its uniforms to. */
  updateLights() {
    const { camera, shading } = this;
    const map = this.firstPerson
      ? firstPersonProjection(camera)
      : overheadProjection(camera, shading ? 0 : this.viewpoint.datum);
    const sky = this.firstPerson ? this.sun.skyColors?.sky : undefined;
    this.setBackgroundColor(shading?.background ?? sky ?? SPACE_COLOR);
    this.webgl.renderNodes.finishBatch();
    const shared = { ...this.atlas.bind(), ...this.meshBatch?.bind(), uTime: this.clock };
    const drawShadows = (uniforms: Uniforms) => {
      this.setUniforms({ ...shared, ...uniforms });
      this.drawParts("shadow");
    };
    this.setUniforms({
      ...(shading?.prepare(drawShadows, this.height) ?? this.prepareFloor(map)),
      ...shared,
      uViewProjection: camera.matrix.val,
      uCameraPosition: [camera.x, camera.y, camera.z],
      uScreen: [this.width, this.height],
      uPixel: map.metresAtMiddle / this.height,
      uBeat: this.reducedFlashing ? 0 : this.clock,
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
    const shader = this.shaders.get(batch.geometry) as ShaderSource;
    // Outdoor levels, and scenes with their own shading, have no starfield behind them.
    if (shader === SKY_SHADER && (this.sun.skyColors || this.shading)) return;
    if (shader === BOX_SHADER) this.drawParts(this.pass);
    else {
      const entry = this.readyEntryFor(shader, this.pass);
      if (entry) drawBatch.call(this, batch, entry, count);
    }
  }

  private drawParts(pass: RenderPass): void {
    const shader = this.shading?.boxShader ?? BOX_SHADER;
    const forBoxes = this.readyEntryFor(shader, pass);
    if (!forBoxes) return;
    for (const boxes of this.boxBatches) boxes.draw(forBoxes.program);
    // A game with no models or textures never compiles their shaders.
    if (!this.meshBatch || this.meshBatch.isEmpty) return;
    const forMeshes = this.readyEntryFor(variantOf(shader, "MESH"), pass);
    if (forMeshes) this.meshBatch.draw(forMeshes.program, pass === "color" && !this.firstPerson);
  }

  private setUniforms(uniforms: Uniforms): void {
    for (const entry of this.entries) entry.hasUniforms = false;
    this.uniforms = Object.entries(uniforms);
  }

  /** Returns a shader's program for a pass, with the current uniforms set, or undefined if it has no such pass. */
  private readyEntryFor(shader: ShaderSource, pass: RenderPass): ProgramEntry | undefined {
    const entry = this.entryFor(shader, pass);
    if (!entry || entry.hasUniforms) return entry;
    const { program } = entry;
    for (const [name, value] of this.uniforms) if (program.glUniforms.has(name)) program.setUniform(name, value);
    entry.hasUniforms = true;
    return entry;
  }

  /** Paints the per-frame floor textures, binds all the textures, and returns the uniforms. */
  private prepareFloor({ projection, metresHigh }: ReturnType<typeof overheadProjection>) {
    const { webgl, live, marks, batches, sun } = this;
    const { subject, datum, floorIndex, allCut, overhangCut } = this.viewpoint;
    const cells = [this.wallLight.width, this.wallLight.height];
    live.paint(batches.live, projection, MAP_SPAN);
    marks.target.beginDraw();
    webgl.glTextureUnits.bind(this.ground.texture, TextureUnit.ground);
    marks.program.setUniform("uTime", this.clock);
    marks.program.setUniform("uGround", TextureUnit.ground);
    marks.program.setUniform("uCells", cells);
    marks.program.setUniform("uPixel", metresHigh / marks.target.height);
    marks.paint(batches.marks, projection, MAP_SPAN);
    webgl.glTextureUnits.bind(live.target.texture, TextureUnit.live);
    webgl.glTextureUnits.bind(marks.target.texture, TextureUnit.marks);
    webgl.glTextureUnits.bind(this.wallLight, TextureUnit.blocks);
    webgl.glTextureUnits.bind(sun.texture, TextureUnit.shade);
    return {
      uMapProjection: projection,
      uInside: Number(this.firstPerson),
      uGround: TextureUnit.ground,
      uLive: TextureUnit.live,
      uMarks: TextureUnit.marks,
      uBlocks: TextureUnit.blocks,
      uShade: TextureUnit.shade,
      ...sun.uniforms,
      uSubject: [subject.x, subject.y],
      uDatum: datum,
      uCutaway: [floorIndex, allCut, overhangCut],
      uCells: cells,
    };
  }

  private entryFor(shader: ShaderSource, pass: RenderPass): ProgramEntry | undefined {
    const known = this.entries.find((entry) => entry.shader === shader && entry.pass === pass);
    const fragment = shader.fragments[pass];
    if (known || !fragment) return known;
    const defines = `#define COLOR_PASS ${pass === "color"}\n#define SHADOW_PASS ${pass === "shadow"}\n`;
    const program = this.webgl.createProgram(defines + shader.vertex, fragment);
    const entry = { id: this.entries.length, program, hasUniforms: false, shader, pass };
    this.entries.push(entry);
    return entry;
  }
}
