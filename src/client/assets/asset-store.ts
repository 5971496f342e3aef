import { signal } from "@preact/signals";
import type { AssetFile } from "../../engine/packs/asset-file.ts";
import { inspectHeader } from "../../engine/packs/assets/inspect-asset.ts";
import { readPictureHeader } from "../../engine/packs/assets/picture-header.ts";
import type { AssetFacts } from "../../engine/script/pack-asset.ts";
import { downloadWithRetries } from "./download.ts";

/** Where the files of the loaded packs come from, and where failures are reported. */
export interface AssetOrigin {
  /** Gives an empty address for a pack that is not loaded. */
  assetUrl(pack: string, path: string): string;
  warn(message: string): void;
}

interface Entry {
  /** Resolves to undefined for a file that cannot be fetched or used. */
  readonly loading: Promise<Uint8Array<ArrayBuffer> | undefined>;
  bytes?: Uint8Array<ArrayBuffer>;
  url?: string;
  pixels?: ImageData;
  isDecoding?: boolean;
  /** The file has failed, or had changed by the time that it was fetched. It is fetched again after the next reload. */
  isStale?: boolean;
}

/** The type comes from the bytes and is always a picture's, so that opening the blob's address can never run it. */
function blobOf(bytes: Uint8Array<ArrayBuffer>): Blob {
  const header = readPictureHeader(bytes);
  return new Blob([bytes], { type: "flaw" in header ? "application/octet-stream" : header.mediaType });
}

function dimensionsOf({ width, height, voxels }: AssetFacts): string {
  return JSON.stringify([width, height, voxels?.frames, voxels?.count, voxels?.filled, voxels?.canvas]);
}

async function decodePicture(bytes: Uint8Array<ArrayBuffer>): Promise<ImageData> {
  const bitmap = await createImageBitmap(blobOf(bytes));
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no memory for it");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/**
 * The store that fetches and decodes the pictures, models and audio that definitions name. A file is fetched when it is
 * first asked for, and is kept by its digest, so a changed file is a new entry and equal files share one.
 *
 * `url`, `pixels` and `bytes` give undefined until the file has arrived, and then the same value each time.
 */
export class AssetStore {
  /** Changes when a file arrives or is dropped. A component that has asked for a missing file redraws by itself. */
  readonly revision = signal(0);
  private readonly entries = new Map<string, Entry>();

  constructor(public origin?: AssetOrigin) {}

  bytes(file: AssetFile): Uint8Array | undefined {
    return this.entryOf(file).bytes ?? this.pending();
  }

  /** An address for an `<img>` or for CSS. */
  url(file: AssetFile): string | undefined {
    const entry = this.entryOf(file);
    if (entry.bytes) entry.url ??= URL.createObjectURL(blobOf(entry.bytes));
    return entry.url ?? this.pending();
  }

  /** A picture's pixels, with the top row first and alpha not premultiplied. An animated picture gives its first frame. */
  pixels(file: AssetFile): ImageData | undefined {
    const entry = this.entryOf(file);
    if (!entry.isDecoding) {
      entry.isDecoding = true;
      this.decode(entry).catch((error) => this.fail(file, error));
    }
    return entry.pixels ?? this.pending();
  }

  /** Decoded audio is large, so the caller keeps it and the store does not. Rejects if the file cannot be played. */
  async audio(file: AssetFile, context: BaseAudioContext): Promise<AudioBuffer> {
    return context.decodeAudioData((await this.fetch(file)).buffer);
  }

  /** Whether the store holds a file or is fetching it. What was made from a file can be freed once this is false. */
  has(digest: string): boolean {
    return this.entries.has(digest);
  }

  /** Writes a warning to the page's log. */
  warn(message: string): void {
    this.origin?.warn(message);
  }

  /** Drops every file but those with these digests. */
  keepOnly(digests: ReadonlySet<string>): void {
    for (const [digest, { url, isStale }] of this.entries) {
      if (digests.has(digest) && !isStale) continue;
      if (url) URL.revokeObjectURL(url);
      this.entries.delete(digest);
    }
    this.changed();
  }

  private entryOf(file: AssetFile): Entry {
    const known = this.entries.get(file.digest);
    if (known) return known;
    const accept = (bytes: Uint8Array<ArrayBuffer>) => {
      // The limits were checked against what the pack says of the file, but the file may have been replaced since, or
      // may come from a dishonest host. So its header is checked again before anything decodes it.
      const found = inspectHeader(file.path, bytes);
      if ("flaw" in found) throw new Error(`it ${found.flaw}`);
      if (dimensionsOf(found) !== dimensionsOf(file)) throw new Error("it has changed since its pack was loaded");
      Object.assign(entry, { bytes, isStale: found.digest !== file.digest });
      this.changed();
      return bytes;
    };
    const refuse = (error: unknown) => {
      entry.isStale = true;
      this.fail(file, error);
      return undefined;
    };
    const entry: Entry = { loading: this.fetch(file).then(accept).catch(refuse) };
    this.entries.set(file.digest, entry);
    return entry;
  }

  private fetch({ pack, path }: AssetFile): Promise<Uint8Array<ArrayBuffer>> {
    return downloadWithRetries(this.origin?.assetUrl(pack, path) ?? "");
  }

  private async decode(entry: Entry): Promise<void> {
    const bytes = await entry.loading;
    if (!bytes) return;
    entry.pixels = await decodePicture(bytes);
    this.changed();
  }

  private fail({ pack, path }: AssetFile, error: unknown): void {
    this.warn(`${path} in ${pack} cannot be shown: ${error instanceof Error ? error.message : error}`);
  }

  /** Reading the signal makes a component that is rendering depend on it. */
  private pending(): undefined {
    void this.revision.value;
    return undefined;
  }

  private changed(): void {
    this.revision.value = this.revision.peek() + 1;
  }
}

/** The page's one store. */
export const pageAssets = new AssetStore();
