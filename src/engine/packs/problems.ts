import { appendTo } from "../core/collections.ts";
import { compareText } from "../core/order.ts";
import { AlreadyReported, ContentError, MissingNameError } from "../script/content-error.ts";
import { formatFileLine, type SourceLocation } from "../script/yaml-node.ts";
import { fileLabel, type PackSource } from "./pack-source.ts";

export interface Problem {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly related: readonly { readonly file: string; readonly line: number }[];
}

interface LocatedProblem {
  readonly severity: Problem["severity"];
  readonly at: SourceLocation;
  readonly message: string;
  readonly related: readonly SourceLocation[];
  /** The name that is absent, if the problem is a `MissingNameError`. */
  readonly missing?: string;
  /** The problem is listed only if there is no other error at its place. */
  readonly isFallback?: boolean;
  /** The `subject` at each time that the problem was found. */
  readonly subjects?: Set<string>;
}

const MESSAGE_END_LENGTH = 600;

/** Cuts the middle out of a long message. A message quotes the offending value, which may be as long as its file. */
function shortened(message: string): string {
  if (message.length <= 2 * MESSAGE_END_LENGTH + 1) return message;
  return `${message.slice(0, MESSAGE_END_LENGTH)}…${message.slice(-MESSAGE_END_LENGTH)}`;
}

/** A message may end with a general guess at the fix, which would mislead once the real cause is known. */
function withCause(message: string, cause: string): string {
  return `${message.replace(/ (Did you mean `(\{ .* \}|\$remove)`\?|Text needs quotes: .*)$/, "")} ${cause}`;
}

export function placeKey(at: SourceLocation): string {
  return `${formatFileLine(at)}:${at.column}`;
}

/**
 * A collector of the errors and warnings found while loading. It drops duplicates, because a problem in a parent is
 * found again in every definition that inherits it.
 */
export class ProblemCollector {
  /** The key of the definition that is being read, if any is. */
  subject = "";
  private readonly found = new Map<string, LocatedProblem>();
  /** By `placeKey`. */
  private readonly hints = new Map<string, string>();

  /** Whether it holds no problem and no hint. */
  get isEmpty(): boolean {
    return this.found.size === 0 && this.hints.size === 0;
  }

  error(at: SourceLocation, message: string, related: readonly SourceLocation[] = []): void {
    this.add({ severity: "error", at, message, related });
  }

  /** An error that gives way to any other error at the same place, which is likely to be more helpful. */
  errorUnlessOther(at: SourceLocation, message: string): void {
    this.add({ severity: "error", at, message, related: [], isFallback: true });
  }

  warning(at: SourceLocation, message: string, related: readonly SourceLocation[] = []): void {
    this.add({ severity: "warning", at, message, related });
  }

  /** A sentence to add to any error at this place, for what is only wrong if a later check says so. */
  hint(at: SourceLocation, sentence: string): void {
    this.hints.set(placeKey(at), sentence);
  }

  /** A likely mistake. It is a warning, unless there is an error at the same place, which it then explains. */
  suspect(at: SourceLocation, message: string): void {
    this.hint(at, message);
    this.warning(at, message);
  }

  /** Adds to each message the sentence that `causeOf` gives for it, if it gives one. */
  explain(causeOf: (finding: LocatedProblem) => string | undefined): void {
    for (const [key, finding] of this.found) {
      const cause = causeOf(finding);
      if (cause) this.found.set(key, { ...finding, message: withCause(finding.message, cause) });
    }
  }

  report(error: ContentError): void {
    const missing = error instanceof MissingNameError ? error.missing : undefined;
    this.add({ severity: "error", at: error.at, message: error.message, related: error.related, missing });
  }

  /** Runs `work`, records any `ContentError` that it throws, and returns whether it succeeded. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof ContentError) this.report(error);
      else if (!(error instanceof AlreadyReported)) throw error;
      return false;
    }
  }

  include(others: ProblemCollector): void {
    for (const finding of others.found.values()) this.add(finding);
    for (const [key, sentence] of others.hints) this.hints.set(key, sentence);
  }

  /**
   * Moves each error about a missing name to the location that `causeOf` returns for it, if any. Errors with the same
   * cause are merged into one.
   */
  relocate(causeOf: (at: SourceLocation, missing: string) => SourceLocation | undefined): void {
    const broken = new Map<string, SourceLocation[]>();
    for (const [key, finding] of [...this.found]) {
      const cause = finding.missing && causeOf(finding.at, finding.missing);
      if (!cause) continue;
      this.found.delete(key);
      const shared = placeKey(cause);
      const message = `Removing this breaks what needs it. ${finding.message}`;
      const related = broken.get(shared) ?? [];
      if (related.length === 0) this.found.set(shared, { ...finding, at: cause, message, related });
      related.push(finding.at);
      broken.set(shared, related);
    }
  }

  /**
   * Keeps only the first error and the first warning at each of these places, which are given by `placeKey`. Each gets the
   * sentence that `describe` gives for the subjects of all that it stands for.
   */
  keepFirstAt(places: ReadonlySet<string>, describe: (subjects: readonly string[]) => string): void {
    const groups = new Map<string, LocatedProblem[]>();
    for (const [key, finding] of this.found) {
      if (!places.has(placeKey(finding.at))) continue;
      this.found.delete(key);
      appendTo(groups, `${placeKey(finding.at)} ${finding.severity}`, finding);
    }
    for (const [key, group] of groups) {
      const first = group.find(({ isFallback }) => !isFallback) ?? (group[0] as LocatedProblem);
      const subjects = new Set(group.flatMap((finding) => [...(finding.subjects ?? [])]));
      this.found.set(key, { ...first, message: first.message + describe([...subjects]) });
    }
  }

  list(): Problem[] {
    const problems = this.withHints().map(({ severity, at: { file, line, column }, message, related }) => ({
      severity,
      file,
      line,
      column,
      message,
      related: related.map((place) => ({ file: place.file, line: place.line })),
    }));
    return problems.sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
  }

  private withHints(): LocatedProblem[] {
    const all = [...this.found.values()];
    const errors = all.filter(({ severity, isFallback }) => severity === "error" && !isFallback);
    const failed = new Set(errors.map(({ at }) => placeKey(at)));
    return all.flatMap((finding) => {
      const key = placeKey(finding.at);
      if (finding.isFallback && failed.has(key)) return [];
      const hint = failed.has(key) ? this.hints.get(key) : undefined;
      if (hint === undefined) return finding;
      const isSaid = finding.message.includes(shortened(hint));
      if (finding.severity === "warning") return isSaid ? [] : finding;
      return isSaid ? finding : { ...finding, message: withCause(finding.message, shortened(hint)) };
    });
  }

  private add(finding: LocatedProblem): void {
    const message = shortened(finding.message);
    const key = `${placeKey(finding.at)}:${message}`;
    const subjects = (this.found.get(key)?.subjects ?? new Set<string>()).add(this.subject);
    this.found.set(key, { ...finding, message, subjects });
  }
}

const EXCERPT_WIDTH = 120;

/** Replaces terminal control characters and text-direction overrides with a visible mark. */
export function printable(line: string): string {
  return line.replaceAll("\t", "→").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

function formatWithExcerpt(
  { severity, file, line, column, message, related }: Problem,
  text: string | undefined,
): string {
  const from = Math.max(0, column - EXCERPT_WIDTH / 2 - 1);
  const shown = text?.slice(from, from + EXCERPT_WIDTH);
  const gutter = " ".repeat(String(line).length);
  const lines = [
    `${file}:${line}:${column}: ${severity}: ${message}`,
    ...(shown === undefined ? [] : [`  ${line} | ${shown}`, `  ${gutter} | ${" ".repeat(column - from - 1)}^`]),
    ...related.map((other) => `  see also ${other.file}:${other.line}`),
  ];
  return lines.map(printable).join("\n");
}

/** Formats each problem as a compiler would, with its source line. Each file is split into lines only once. */
export function describeProblems(problems: readonly Problem[], sources: readonly PackSource[]): string[] {
  const wanted = new Set(problems.map(({ file }) => file));
  const lines = new Map<string, string[]>();
  for (const source of sources) {
    for (const { path, text } of source.files) {
      const file = fileLabel(source, path);
      if (wanted.has(file) && !lines.has(file)) lines.set(file, text.split(/\r\n?|\n/));
    }
  }
  return problems.map((problem) => formatWithExcerpt(problem, lines.get(problem.file)?.[problem.line - 1]));
}
