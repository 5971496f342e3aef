// Writes LICENSES.md. Vite finds the bundled packages and their licence files, and this adds the texts that those lack.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { BUILD_HELPERS, COPYRIGHTS, INLINED, type Notice } from "./notices.ts";

/** Vite's `build.license` must write its list under this name. The list does not stay in the build. */
export const PACKAGE_LIST = "licenses.json";

export interface BundledPackage {
  readonly name: string;
  readonly version: string;
  readonly identifier?: string;
  readonly text?: string;
}

function standardText(licence: string): string {
  return readFileSync(new URL(`texts/${licence}.txt`, import.meta.url), "utf8").trimEnd();
}

function textOf({ name, identifier, text }: BundledPackage): string {
  // Some packages have only Apache's short notice, though that licence asks for a whole copy.
  if (text && identifier === "Apache-2.0" && !text.includes("TERMS AND CONDITIONS"))
    return `${text}\n\n${standardText(identifier)}`;
  if (text) return text;
  const copyright = COPYRIGHTS[name];
  if (!copyright || !identifier)
    throw new Error(`${name} is bundled but has no licence file. Add it to tools/licences/notices.ts.`);
  return `${copyright}\n\n${standardText(identifier)}`;
}

function sectionOf({ name, licence, copyright }: Notice, origin: string): string {
  return `## ${name}, ${origin} (${licence})\n\n${copyright}\n\n${standardText(licence)}`;
}

export function licencesOf(packages: readonly BundledPackage[]): string {
  const sections = packages.flatMap((bundled) => [
    `## ${bundled.name} - ${bundled.version} (${bundled.identifier})\n\n${textOf(bundled)}`,
    ...(INLINED[bundled.name] ?? []).map((inlined) => sectionOf(inlined, `inside ${bundled.name}`)),
  ]);
  const helpers = BUILD_HELPERS.map((helper) => sectionOf(helper, "for its helper functions"));
  return `${["# Licenses", "This build contains code from these libraries.", ...sections, ...helpers].join("\n\n")}\n`;
}

export const licences: Plugin = {
  name: "licences",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const list = bundle[PACKAGE_LIST];
      if (list?.type !== "asset") throw new Error(`Vite has not written ${PACKAGE_LIST}.`);
      const source = licencesOf(JSON.parse(String(list.source)));
      delete bundle[PACKAGE_LIST];
      this.emitFile({ type: "asset", fileName: "LICENSES.md", source });
    },
  },
};
