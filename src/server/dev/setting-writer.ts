import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { Document, parseDocument } from "yaml";
import { BASE_PACK_ID } from "../../engine/packs/manifest.ts";
import type { LoadResult, PackLoader } from "../../engine/packs/pack-loader.ts";
import { MANIFEST, type PackSource } from "../../engine/packs/pack-source.ts";
import { loadSkippingBrokenMods } from "../../engine/packs/partial-load.ts";
import { type KeySpellings, withValue, type YamlSplice } from "./yaml-splice.ts";

/** An error that rejects a request from the workshop. Its message is shown to the modder. */
export class DevRequestError extends Error {}

export interface SettingEdit {
  /** `agent` and `component` are full names. */
  readonly agent: string;
  readonly component: string;
  readonly field: string;
  /** The value, as it was typed. */
  readonly yaml: string;
}

interface UndoEntry {
  readonly source: PackSource;
  readonly path: string;
  /** Absent if the file was new. */
  readonly before: string | undefined;
  readonly after: string;
  readonly what: string;
}

const WORKSHOP_FILE = "workshop.yaml";
const WORKSHOP_HEADING = "# Saved from the workshop. Edit it or move it as you like.\n";
const FULL_NAME = /^[a-z]\w*:[a-z]\w*$/;

/** Rewrites a typed YAML value as one line that is safe inside `{ }`. */
function oneLine(typed: string): string {
  const parsed = parseDocument(/^#[0-9a-f]+$/i.test(typed.trim()) ? JSON.stringify(typed.trim()) : typed);
  const [slip] = [...parsed.errors, ...parsed.warnings];
  if (slip || !parsed.contents)
    throw new DevRequestError(slip ? `That is not a YAML value: ${slip.message}` : "Give a value.");
  const listed = new Document([parsed.toJS()], { aliasDuplicateObjects: false });
  const options = {
    collectionStyle: "flow",
    flowCollectionPadding: false,
    lineWidth: 0,
    doubleQuotedAsJSON: true,
  } as const;
  const line = listed.toString(options).trim().slice(1, -1);
  return line.includes("\n") ? JSON.stringify(parsed.toJS()) : line;
}

/**
 * The ways to spell a definition's name as a key. The bare name is preferred where it would resolve to the mod's own
 * definition or the base game's.
 */
function keySpellingsFor(section: string, id: string, pack: string, { inspector }: LoadResult): KeySpellings {
  const [owner, bare = ""] = id.split(":");
  const hidden = owner !== pack && inspector.locationOf(section, `${pack}:${bare}`);
  if (hidden) return [id];
  return owner === pack || owner === BASE_PACK_ID ? [bare, id] : [id, bare];
}

/** Returns the path on disk of a pack's file, and throws if a symbolic link would lead outside the pack. */
function fileIn({ root }: PackSource, path: string): string {
  const home = realpathSync(root);
  const file = join(home, path);
  if (existsSync(file) && !realpathSync(file).startsWith(home + sep))
    throw new DevRequestError(`${path} lies outside the mod.`);
  return file;
}

function textOf(source: PackSource, path: string): string | undefined {
  const file = fileIn(source, path);
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

/**
 * Chooses where to write a value: where the mod already patches that value, or else where it defines or patches that
 * agent, or else in the workshop's own file.
 */
function bestSplice(
  source: PackSource,
  path: readonly KeySpellings[],
  value: string,
): (YamlSplice & { path: string }) | undefined {
  const patch: KeySpellings[] = [["patches"], ...path];
  const among = (steps: readonly KeySpellings[], least: number) =>
    source.files.flatMap(({ path: file }) => {
      const splice =
        /\.ya?ml$/i.test(file) &&
        file.toLowerCase() !== MANIFEST &&
        withValue(textOf(source, file) ?? "", steps, value);
      return splice && splice.depth >= least ? [{ ...splice, path: file }] : [];
    })[0];
  const apart = withValue(textOf(source, WORKSHOP_FILE) ?? WORKSHOP_HEADING, patch, value);
  return (
    among(patch, patch.length) ?? among(path, 2) ?? among(patch, 3) ?? (apart && { ...apart, path: WORKSHOP_FILE })
  );
}

/** A writer that saves a setting from the workshop into a mod's own YAML files, and can undo each save. */
export class SettingWriter {
  private readonly history: UndoEntry[] = [];

  constructor(private readonly loader: PackLoader) {}

  /** A description of the change that `undo` would revert. */
  get undoable(): string | null {
    return this.history.at(-1)?.what ?? null;
  }

  /**
   * `source` must be one of `sources`, and a folder. Nothing is written unless the mod would still load with the
   * change.
   */
  save(
    sources: readonly PackSource[],
    source: PackSource,
    { agent, component, field, yaml }: SettingEdit,
  ): { file: string; line: number } {
    const { loaded } = loadSkippingBrokenMods(this.loader, sources);
    const pack = loaded.packs.find((other) => other.source === source)?.id;
    if (!pack) throw new DevRequestError("That mod does not load. Mend its problems first.");
    if (!FULL_NAME.test(agent) || !FULL_NAME.test(component) || !/^\w+$/.test(field))
      throw new DevRequestError("That is no setting of an agent.");
    const value = oneLine(yaml);
    const steps: KeySpellings[] = [
      ["agents"],
      keySpellingsFor("agents", agent, pack, loaded),
      ["components"],
      keySpellingsFor("components", component, pack, loaded),
      [field],
    ];
    const splice = bestSplice(source, steps, value);
    if (!splice) throw new DevRequestError(`That part of ${WORKSHOP_FILE} is shared by an anchor. Change it by hand.`);

    const { path, text, line } = splice;
    const changed = { ...source, files: [...source.files.filter((file) => file.path !== path), { path, text }] };
    const { problems } = this.loader.load(loaded.sources.map((other) => (other === source ? changed : other)));
    const error = problems.find(({ severity }) => severity === "error");
    if (error) throw new DevRequestError(error.message);
    const before = textOf(source, path);
    writeFileSync(fileIn(source, path), text, { flag: before === undefined ? "wx" : "w" });
    this.history.push({
      source,
      path,
      before,
      after: text,
      what: `${agent} ${component} ${field}: ${value}`.replaceAll("base:", ""),
    });
    return { file: path, line };
  }

  undo(): void {
    const last = this.history.at(-1);
    if (!last) throw new DevRequestError("There is nothing to undo.");
    const { source, path, before, after } = last;
    if (textOf(source, path) !== after)
      throw new DevRequestError(`${path} has been edited since, so it is left as it is.`);
    if (before === undefined) rmSync(fileIn(source, path));
    else writeFileSync(fileIn(source, path), before);
    this.history.pop();
  }
}
