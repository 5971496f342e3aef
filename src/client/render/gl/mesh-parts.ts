// The parts that are not plain boxes. All of them are drawn by one instanced call, however many models there are.
import { BoxInstance, FLOATS_PER_BOX, RowBuffer } from "./box-buffer.ts";
import { AppendOnlyTable, FLOATS_PER_LINE } from "./data-table.ts";
import type { MeshVector } from "./mesh-builder.ts";
import type { FaceImages, ModelMesh, TextureImage } from "./part-assets.ts";
import { ALL_EDGES, FACE_NAMES, FLOATS_PER_QUAD, QuadFlag, writeQuad } from "./quad-format.ts";
import { type AtlasLayout, MAX_ATLAS_SIDE, TextureAtlas } from "./texture-atlas.ts";

/** A box's row is followed by two colours. The fourth float of each says whether the part has that colour. */
export const MeshField = { seatColor: FLOATS_PER_BOX, partColor: FLOATS_PER_BOX + 4 } as const;
export const FLOATS_PER_MESH_PART = FLOATS_PER_BOX + 8;
/** An instance of the draw call is a run of at most this many quads of one part. */
export const QUADS_PER_RUN = 24;
export const FLOATS_PER_RUN = 4;
/** A run draws its quads alone, or with their outline, or as the stripes that show through walls. */
export const RunKind = { plain: 0, outlined: 1, ghost: 2 } as const;

const MAX_QUADS = (MAX_ATLAS_SIDE * FLOATS_PER_LINE) / FLOATS_PER_QUAD;

/** Beyond this many quads in one frame, the models that have the most are simplified. */
const MAX_DRAWN_QUADS = 1_000_000;
/** The limits to which a part's quads can be cut. They are far apart, because each costs a mesh for every frame of a model. */
const DETAIL_LEVELS = [Infinity, 262_144, 65_536, 16_384, 4096, 1024, 256, QUADS_PER_RUN];

/** Some consecutive quads of the table. */
interface QuadRange {
  readonly first: number;
  readonly count: number;
}

const NO_QUADS: QuadRange = { first: 0, count: 0 };

/** The images and models of the content that is shown. Each method returns undefined until the file has arrived. */
export interface MeshSources {
  image(id: string): TextureImage | undefined;
  model(id: string): ModelMesh | undefined;
}

/** A handle to one model or textured box. */
export class MeshInstance extends BoxInstance {
  frame = 0;
  /** This is undefined while the quads have to be looked up again. */
  range: QuadRange | undefined;
  /** This is `range`, or a simpler mesh while there are too many quads to draw. */
  drawn = NO_QUADS;

  constructor(
    private readonly owner: MeshParts,
    index: number,
    /** The full name of a model, or the images of a box. */
    readonly source: string | FaceImages,
    readonly outlined: boolean,
  ) {
    super(owner.rows, index);
  }

  override setFrame(frame: number): this {
    const whole = Number.isFinite(frame) ? Math.floor(frame) : 0;
    if (whole === this.frame) return this;
    this.frame = whole;
    this.range = undefined;
    this.owner.invalidateRuns();
    return this;
  }

  override setColor(color: number | undefined, glow = 0): this {
    return super.setColor(color, glow).writeColor(MeshField.partColor, color ?? 0, Number(color !== undefined));
  }

  override setSeatColor(color: number | undefined): this {
    return this.writeColor(MeshField.seatColor, color ?? 0, Number(color !== undefined));
  }

  override remove(): void {
    this.owner.remove(this);
  }
}

function imagesOf(source: string | FaceImages): string[] {
  return typeof source === "string" ? [] : Object.values(source.faces).filter((id) => id !== undefined);
}

function texturedBoxQuads(images: FaceImages, atlas: TextureAtlas): Float32Array {
  const quads = new Float32Array(FACE_NAMES.length * FLOATS_PER_QUAD);
  // Through a hole, an outline would be seen as a black inside.
  const isHollow = imagesOf(images).some((id) => atlas.hasHoles(id));
  const flags = isHollow ? QuadFlag.twoSided : ALL_EDGES;
  for (const [face, name] of FACE_NAMES.entries()) {
    const along = (axis: number) => (axis === face >> 1 ? 0.5 - (face & 1) : 0);
    const centre: MeshVector = [along(0), along(1), along(2)];
    const id = images.faces[name];
    const paint = { slot: id === undefined ? 0 : atlas.slotOf(id), repeatEvery: images.repeatEvery };
    writeQuad(quads, face, { face, centre, width: 1, height: 1, flags, paint });
  }
  return quads;
}

/** The most quads that any one of these parts may have. */
function detailLevelFor(parts: readonly MeshInstance[]): number {
  const total = (most: number) => parts.reduce((sum, { range }) => sum + Math.min(range?.count ?? 0, most), 0);
  return DETAIL_LEVELS.find((most) => total(most) <= MAX_DRAWN_QUADS) ?? QUADS_PER_RUN;
}

/** The models and textured boxes of the world, as the tables that the GPU draws them from. */
export class MeshParts {
  readonly atlas: TextureAtlas;
  readonly rows = new RowBuffer<MeshInstance>(FLOATS_PER_MESH_PART);
  /** Each frame of a model is here once, however many parts show it. */
  readonly quads = new AppendOnlyTable();
  /** The instances of the draw call. The first `bodyRuns` are all that a pass without ghosts needs. */
  runs = new Float32Array(0);
  bodyRuns = 0;
  allRuns = 0;
  /** This changes whenever `runs` does. */
  runsRevision = 0;
  private readonly ranges = new Map<string, QuadRange>();
  private readonly models = new Map<string, ModelMesh | undefined>();
  private layout: AtlasLayout;
  private areRunsStale = false;

  constructor(private readonly warn: (message: string) => void) {
    this.atlas = new TextureAtlas(warn);
    this.layout = this.atlas.layout;
  }

  add(source: string | FaceImages, outlined: boolean): MeshInstance {
    for (const id of imagesOf(source)) this.atlas.retain(id);
    this.invalidateRuns();
    return this.rows.insert(new MeshInstance(this, this.rows.count, source, outlined));
  }

  remove(part: MeshInstance): void {
    for (const id of imagesOf(part.source)) this.atlas.release(id);
    this.invalidateRuns();
    this.rows.remove(part);
  }

  invalidateRuns(): void {
    this.areRunsStale = true;
  }

  /** Call this before each frame is drawn. When assets have changed, all that no part or tile uses now is freed. */
  update(sources: MeshSources, haveAssetsChanged: boolean): void {
    this.atlas.update(sources.image, haveAssetsChanged);
    if (haveAssetsChanged || this.atlas.layout !== this.layout) this.forgetQuads();
    if (this.areRunsStale) this.listRuns(sources);
  }

  private forgetQuads(): void {
    this.layout = this.atlas.layout;
    this.quads.clear();
    this.ranges.clear();
    this.models.clear();
    for (const part of this.rows.list) part.range = undefined;
    this.invalidateRuns();
  }

  private listRuns(sources: MeshSources): void {
    const { list } = this.rows;
    for (const part of list) part.range ??= this.rangeOf(part, sources, Infinity);
    const most = detailLevelFor(list);
    let [bodyRuns, ghostRuns] = [0, 0];
    for (const part of list) {
      part.drawn = part.range && part.range.count <= most ? part.range : this.rangeOf(part, sources, most);
      const count = Math.ceil(part.drawn.count / QUADS_PER_RUN);
      bodyRuns += count;
      if (part.outlined) ghostRuns += count;
    }
    const floats = FLOATS_PER_RUN * (bodyRuns + ghostRuns);
    if (floats > this.runs.length || 8 * floats < this.runs.length) this.runs = new Float32Array(2 * floats);
    let [body, ghost] = [0, bodyRuns];
    for (const { index, drawn: range, outlined } of list) {
      for (let done = 0; done < range.count; done += QUADS_PER_RUN) {
        const count = Math.min(QUADS_PER_RUN, range.count - done);
        this.writeRun(body++, index, range.first + done, count, outlined ? RunKind.outlined : RunKind.plain);
        if (outlined) this.writeRun(ghost++, index, range.first + done, count, RunKind.ghost);
      }
    }
    this.bodyRuns = bodyRuns;
    this.allRuns = bodyRuns + ghostRuns;
    this.runsRevision++;
    this.areRunsStale = false;
  }

  private writeRun(run: number, part: number, firstQuad: number, count: number, kind: number): void {
    const { runs } = this;
    const at = FLOATS_PER_RUN * run;
    runs[at] = part;
    runs[at + 1] = firstQuad;
    runs[at + 2] = count;
    runs[at + 3] = kind;
  }

  private rangeOf({ source, frame }: MeshInstance, sources: MeshSources, most: number): QuadRange {
    if (typeof source !== "string")
      return this.store(JSON.stringify(source), () => texturedBoxQuads(source, this.atlas));
    if (!this.models.has(source)) this.models.set(source, sources.model(source));
    const model = this.models.get(source);
    if (!model) return NO_QUADS;
    const wrapped = ((frame % model.frameCount) + model.frameCount) % model.frameCount;
    const simplified = most === Infinity ? "" : `, simplified to ${most} faces`;
    return this.store(`${source}, frame ${wrapped}${simplified}`, () => model.quadsOf(wrapped, most));
  }

  private store(key: string, build: () => Float32Array): QuadRange {
    let range = this.ranges.get(key);
    if (range) return range;
    const quads = build();
    if (this.quads.length + quads.length > MAX_QUADS * FLOATS_PER_QUAD) {
      this.warn(`The models in use have more than ${MAX_QUADS} faces between them, so ${key} is not drawn.`);
      range = NO_QUADS;
    } else range = { first: this.quads.append(quads) / FLOATS_PER_QUAD, count: quads.length / FLOATS_PER_QUAD };
    this.ranges.set(key, range);
    return range;
  }
}
