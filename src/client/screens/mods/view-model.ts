// The data that the mod screens show. Any text in it may come from an untrusted mod.
import type { ModOrigin } from "../../storage/mods/mod.ts";

export interface ModRow {
  readonly id: string;
  readonly name: string;
  readonly iconUrl: string | undefined;
  readonly origin: ModOrigin;
  readonly on: boolean;
  readonly personal: boolean;
  /** The mod's position in the actual load order, from 1. */
  readonly place: number | undefined;
  readonly flag: "left-out" | "conflict" | undefined;
}

export interface ModDependency {
  readonly name: string;
  readonly range: string;
  /** The version of the dependency that is available. */
  readonly version: string;
  readonly state: "met" | "off" | "missing" | "version" | "broken";
}

export interface ModSectionSummary {
  readonly section: string;
  readonly names: readonly string[];
}

/** What is known only by loading a mod. */
export interface ModReview {
  readonly broken: boolean;
  readonly adds: readonly ModSectionSummary[];
  readonly changes: readonly ModSectionSummary[];
  /** The names of the conflicting mods that this mod overwrites. */
  readonly overwrites: readonly string[];
  readonly overwrittenBy: readonly string[];
  /** Each problem is formatted with its line of code. */
  readonly problems: readonly string[];
  readonly moreProblems: number;
}

export interface ModScreenshot {
  readonly url: string;
  /** Empty if the mod gives none. */
  readonly caption: string;
  readonly width: number | undefined;
  readonly height: number | undefined;
}

export interface ModDetailsModel extends ModRow {
  readonly version: string;
  readonly about: string;
  readonly author: string;
  readonly license: string;
  readonly homepage: string;
  readonly screenshots: readonly ModScreenshot[];
  /** The mods in the list that cannot be on together with this one, and which of the two says so. */
  readonly incompatible: readonly { readonly name: string; readonly declaredBy: string }[];
  /** Whether this mod is used in place of a stored mod with the same id. */
  readonly overridesStored: boolean;
  /** The bundled pack or example with the same id, which is not used while this mod is installed. */
  readonly displaces: Pick<ModRow, "name" | "origin"> | undefined;
  /** Whether the mod is loaded and has options. */
  readonly hasOptions: boolean;
  readonly canMoveUp: boolean;
  readonly canMoveDown: boolean;
  readonly needs: readonly ModDependency[];
  /** The names of the mods that load before it, though they are listed after it. */
  readonly waitsFor: readonly string[];
  readonly review: ModReview | undefined;
}

export interface ModNotice {
  /** The id of a message in `client/i18n/en/`. */
  readonly id: string;
  readonly values: Record<string, string>;
  readonly bad?: boolean;
}

export interface ModQuestion {
  readonly kind: "remove" | "replace" | "displace";
  readonly name: string;
  /** The values that the question's message needs besides the name. */
  readonly values?: Record<string, string>;
  readonly problem?: string | undefined;
  answer(yes: boolean): void;
}

/** What the title screen shows about mods. */
export interface ModsSummary {
  readonly loaded: number;
  readonly leftOut: readonly string[];
  readonly modsDisabled: boolean;
  open(): void;
}
