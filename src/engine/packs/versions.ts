// Versions and ranges as people write them, turned into the strict forms that `semver` compares.
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

/** The longest version that `semver` reads. */
const MAX_LENGTH = 256;
const LOOSE_VERSION = /^(?:v(?:er(?:sion)?)?\.? ?)?(\d+(?:[.,]\d+)*)((?:[-+_. (]*[a-z]|[-+_ (]+\d)[-+\w. ()]*|\.)?$/i;
const DATE = /^(\d{4})-(\d\d?)-(\d\d?)$/;

/** Drops leading zeros, which `semver` refuses. */
function withoutZeros(part: string): string {
  return part.replace(/^0+(?=\d+$)/, "");
}

/** The full version for `v1.2`, `1`, `1.0.0.0`, `1.02`, `2.0 beta` and the like. Numbers past the third are dropped. */
export function versionFrom(written: string): string | undefined {
  const strict = valid(written);
  if (strict || written.length > MAX_LENGTH) return strict ?? undefined;
  const [, numbers, rest = ""] = LOOSE_VERSION.exec(written.trim().replace(DATE, "$1.$2.$3")) ?? [];
  if (numbers === undefined) return undefined;
  const [major, minor = "0", patch = "0"] = numbers.split(/[.,]/).map(withoutZeros);
  const labels = (rest.split("+")[0]?.match(/[a-z\d]+/gi) ?? []).map(withoutZeros);
  return valid(`${major}.${minor}.${patch}${labels.length > 0 ? `-${labels.join(".")}` : ""}`) ?? undefined;
}

/** How other package managers and people spell ranges, and what `semver` calls the same. */
const RANGE_SPELLINGS: readonly [RegExp, string][] = [
  [/^(any|all|latest)$/i, "*"],
  [/≥|=>/g, ">="],
  [/≤|=</g, "<="],
  [/==+/g, "="],
  [/~=/g, "~"],
  [/\bv(?:er(?:sion)?)?\.? ?(?=\d)/gi, ""],
  [/^([\d.]+) ?(?:\+|or (?:later|newer|higher|above)|and (?:up|above))$/i, ">=$1"],
  [/^\[([\d.]+), ?\)$/, ">=$1"],
  [/^\[([\d.]+), ?([\d.]+)\)$/, ">=$1 <$2"],
  [/^\[([\d.]+), ?([\d.]+)\]$/, ">=$1 <=$2"],
  [/,(?= ?[<>=])| and | ?&& ?/g, " "],
  [/ or /g, " || "],
  [/(\d),(?=\d)/g, "$1."],
  [/(\d+\.\d+\.\d+)(\.\d+)+/g, "$1"],
  [/\b0+(?=\d)/g, ""],
];

export function rangeFrom(written: string): string | undefined {
  if (validRange(written) !== null) return written;
  if (written.length > MAX_LENGTH) return undefined;
  const respelt = RANGE_SPELLINGS.reduce((range, [from, to]) => range.replace(from, to), written.trim());
  if (validRange(respelt) !== null) return respelt;
  // What is left is one version with a label, such as `>=2.0 beta`.
  const [, operator, rest = ""] =
    /^([<>=^~]*) ?([\d.]+[-_ ]?(?:[a-z]|alpha|beta|rc|pre|dev)[.\d]*)$/i.exec(respelt) ?? [];
  const version = versionFrom(rest);
  const range = version && `${operator}${version}`;
  return range && validRange(range) !== null ? range : undefined;
}
