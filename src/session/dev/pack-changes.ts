// Describes how one list of packs differs from another, compactly enough to go into an intent.

import { packAssetsMembers } from "../../engine/packs/assets/asset-types.ts";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import { Types } from "../../engine/runtime/value.ts";
import { optionValueType } from "../option-choices.ts";

/** A pack in the new list, with only the files that are new or changed, and `assets` only if they changed. Packs are told apart by their roots. */
export type PackChange = PackSource & { readonly deleted: readonly string[] };

function filesOf(sources: readonly PackSource[], root: string): Map<string, string> {
  return new Map(sources.find((source) => source.root === root)?.files.map(({ path, text }) => [path, text]));
}

function assetsOf(sources: readonly PackSource[], root: string): PackSource["assets"] {
  return sources.find((source) => source.root === root)?.assets;
}

export function changesBetween(before: readonly PackSource[], after: readonly PackSource[]): PackChange[] {
  return after.map((source) => {
    const [old, now] = [filesOf(before, source.root), filesOf(after, source.root)];
    const files = source.files.filter(({ path, text }) => old.get(path) !== text);
    const hasSameAssets = JSON.stringify(source.assets) === JSON.stringify(assetsOf(before, source.root));
    const { assets = [], ...rest } = source;
    return {
      ...rest,
      ...(!hasSameAssets && { assets }),
      files,
      deleted: [...old.keys()].filter((path) => !now.has(path)),
    };
  });
}

export function withChanges(before: readonly PackSource[], changes: readonly PackChange[]): PackSource[] {
  return changes.map(({ deleted, ...source }) => {
    const files = filesOf(before, source.root);
    for (const path of deleted) files.delete(path);
    for (const { path, text } of source.files) files.set(path, text);
    const assets = source.assets ?? assetsOf(before, source.root);
    return { ...source, ...(assets && { assets }), files: [...files].map(([path, text]) => ({ path, text })) };
  });
}

const { integer, list, record, text } = Types;
const fileList = list(record({ path: text, text }));
const optionalMembers = {
  ...packAssetsMembers,
  options: Types.map(optionValueType),
  flaws: list(record({ message: text }, { path: text, line: integer, column: integer })),
};

export const packSourceType = record({ root: text, files: fileList }, optionalMembers);
export const packChangesType = list(record({ root: text, files: fileList, deleted: list(text) }, optionalMembers));
