// What a file in a pack's folder is, as far as its path tells.
import { isHidden, isPackAsset, isPackAudio, isPackText } from "./pack-source.ts";

/** Files of other tools that are never read, because they can be larger than a content file may be. */
const GENERATED = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|(content|mod)\.schema\.json)$/i;

/** The names that other tools give their files, without the ending. A mod may use one for content all the same. */
const TOOL_NAMES = [
  "package|bower|composer|deno|lerna|nx|turbo|pnpm-workspace|[tj]sconfig([.-].*)?|.*\\.schema",
  "biome|cspell|tslint|renovate|dependabot|codecov|crowdin|lefthook|nodemon|typedoc|taskfile",
  "appveyor|azure-pipelines|bitbucket-pipelines|cloudbuild|buildspec|(docker-)?compose(\\..*)?",
  "mkdocs|_config|netlify|vercel|funding|manifest",
];
const TOOL_FILE = new RegExp(`^(${TOOL_NAMES.join("|")})\\.(ya?ml|json)$`, "i");

/** Documents for people, which are never taken for content. */
const DOCUMENT =
  /read.?me|(\b|_)(licen[cs]e|copying|notice|change(s|log)|credits|authors|manual|guide|notes|todo)(\b|_)|(^|\/)docs?\//i;
/** Endings that editors and people add to set a file aside on purpose. */
const SET_ASIDE =
  /[~#]$|[._-](bak\d*|backup|old|orig|rej|sw[op]|te?mp|save|off|disabled?|example|sample|template|zip|gz|\d+)$/i;
const WRONG_ENDING = new RegExp(
  [
    "\\.(ya?ml|json|ftl)[. (]",
    "\\.(json5|jsonc|hjson|jsn|josn|yam|yal|yma|ymal|yalm|ylm|yamll|yamal|yaaml|yanl)$",
    "[^.](yaml|[,_ -]yml)$",
    "\\.(rtf|docx?|odt|pages)$",
  ].join("|"),
  "i",
);
const PLAIN_TEXT = /^[^.]+$|\.(txt|text|md|cfg|conf|config)$/i;

/** What file managers, sync services and merge tools put into the path of a copy. */
const COPY_MARKS = [
  /(?<=^|\/)(_?backups?|_?old|bak)\//gi,
  /(?<=^|\/)(copy( \(\d+\))? of )/gi,
  /( ?\([^()/]*\))+(?=\.\w+$|\/)/g,
  /( - | |[._-])(copy|kopie|copie|copia|cópia|kopia|копия|副本|コピー)( ?\d+)?(?=\.\w+$|\/)/gi,
  /[ ._-](sync-conflict|conflict(ed)?|backup|bak|old|orig|base_\d|local_\d|remote_\d|desktop-|laptop-)[^/.]*(?=\.\w+$)/gi,
  / \d+(?=\.\w+$)/g,
];

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function isHiddenPath(path: string): boolean {
  return path.split("/").some(isHidden);
}

/** Whether a file is read in full: the manifest, content, a translation or audio. */
export function isUsed(path: string): boolean {
  return (isPackText(path) && !GENERATED.test(fileName(path))) || isPackAudio(path);
}

export function hasToolName(path: string): boolean {
  return TOOL_FILE.test(fileName(path));
}

/** Whether the name alone shows that a file which is not loaded was meant as content, as `guards.yaml.txt` does. */
export function hasWrongEnding(path: string): boolean {
  const name = fileName(path);
  const isDocument = DOCUMENT.test(path) && !/\.(ya?ml|json|ftl)/i.test(name);
  // Word keeps a `~$` file beside each document that is open.
  return !isPackText(path) && WRONG_ENDING.test(name) && !isDocument && !name.startsWith("~$");
}

/** Whether a file that is not loaded may have been meant as content, by its name or by what is in it. */
export function isLookalike(path: string): boolean {
  if (isPackText(path) || isPackAsset(path) || isHiddenPath(path) || SET_ASIDE.test(path)) return false;
  return hasWrongEnding(path) || (PLAIN_TEXT.test(fileName(path)) && !DOCUMENT.test(path));
}

/** The path of the file that this one is a copy of, if its name says that it is a copy. */
export function originalOf(path: string): string | undefined {
  const original = COPY_MARKS.reduce((rest, mark) => rest.replace(mark, ""), path);
  return original === path ? undefined : original;
}
