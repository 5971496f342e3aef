import { BASE_PACK_ID } from "../../engine/packs/manifest.ts";
import type { Content, PackLabel } from "../../engine/runtime/content.ts";
import { ScriptError } from "../../engine/runtime/script-error.ts";
import { gameOptionsOf } from "../option-choices.ts";
import type { Recording } from "./recording.ts";

/** The packs that a recording was made with, if it names them, and those that are loaded. */
export interface PackMismatch {
  readonly wanted: readonly PackLabel[] | undefined;
  readonly loaded: readonly PackLabel[];
}

/** The error that says why a file cannot be replayed here. */
export class UnplayableRecording extends ScriptError {
  /** `foreign` means that the file is not a recording at all. */
  readonly reason: "foreign" | "damaged" | "version" | "content";
  readonly mismatch: PackMismatch | undefined;

  constructor(reason: UnplayableRecording["reason"], message: string, mismatch?: PackMismatch) {
    super(message);
    this.reason = reason;
    this.mismatch = mismatch;
  }
}

const listed = (packs: readonly PackLabel[]) => packs.map(({ id, version }) => `${id} ${version}`).join(", ");
const baseVersion = (packs: readonly PackLabel[]) => packs.find(({ id }) => id === BASE_PACK_ID)?.version;

/** Throws an `UnplayableRecording` unless the recording was made with exactly this content. */
export function checkContent({ contentHash, madeWith: wanted, options = {} }: Recording, content: Content): void {
  const { hash, packs: loaded } = content;
  if (contentHash === hash) return;
  const mismatch = { wanted, loaded };
  if (wanted && baseVersion(wanted) !== baseVersion(loaded)) {
    const message = `it was made with Hulljack ${baseVersion(wanted)}, and this is ${baseVersion(loaded)}`;
    throw new UnplayableRecording("version", message, mismatch);
  }
  const [name, value] = Object.entries(gameOptionsOf(content)).find(([id, now]) => (options[id] ?? now) !== now) ?? [];
  if (name !== undefined)
    throw new UnplayableRecording(
      "content",
      `it was made with the option ${name}=${options[name]}, not ${value}`,
      mismatch,
    );
  const difference =
    wanted && listed(wanted) !== listed(loaded)
      ? `${listed(wanted)}; not ${listed(loaded)}`
      : `${contentHash}, not ${hash}`;
  throw new UnplayableRecording(
    "content",
    `it was made with other content (${difference}): load the same mods and version`,
    mismatch,
  );
}
