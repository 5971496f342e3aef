import { compareText } from "../core/order.ts";
import { Mistake, Reported } from "../script/mistake.ts";
import { lineOf, type Place } from "../script/node.ts";
import { fileLabel, type PackSource } from "./source.ts";

export interface Problem {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly related: readonly { readonly file: string; readonly line: number }[];
}

interface Finding {
  readonly severity: Problem["severity"];
  readonly at: Place;
  readonly message: string;
  readonly related: readonly Place[];
}

/** Gathers problems. One that many definitions inherit is met many times, and kept once. */
export class Problems {
  private readonly found = new Map<string, Finding>();

  error(at: Place, message: string, related: readonly Place[] = []): void {
    this.add({ severity: "error", at, message, related });
  }

  warning(at: Place, message: string, related: readonly Place[] = []): void {
    this.add({ severity: "warning", at, message, related });
  }

  /** Reports any mistake that `work` throws, and says whether it went well. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof Mistake) this.error(error.at, error.message, error.related);
      else if (!(error instanceof Reported)) throw error;
      return false;
    }
  }

  include(others: Problems): void {
    for (const finding of others.found.values()) this.add(finding);
  }

  /** Moves each error for which `causeOf` knows a better place there. Errors with one cause become one. */
  blame(causeOf: (at: Place, message: string) => Place | undefined): void {
    for (const [key, finding] of [...this.found]) {
      const cause = finding.severity === "error" && causeOf(finding.at, finding.message);
      if (!cause) continue;
      this.found.delete(key);
      const shared = `${lineOf(cause)}:${cause.column}`;
      const message = `Removing this breaks what needs it. ${finding.message}`;
      const first = this.found.get(shared) ?? { ...finding, at: cause, message, related: [] };
      this.found.set(shared, { ...first, related: [...first.related, finding.at] });
    }
  }

  list(): Problem[] {
    const problems = [...this.found.values()].map(({ severity, at: { file, line, column }, message, related }) => ({
      severity,
      file,
      line,
      column,
      message,
      related: related.map((place) => ({ file: place.file, line: place.line })),
    }));
    return problems.sort((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column);
  }

  private add(finding: Finding): void {
    this.found.set(`${lineOf(finding.at)}:${finding.at.column}:${finding.message}`, finding);
  }
}

const FRAME_WIDTH = 120;

/** A problem as a compiler would print it, with the line that it is on. */
export function describeProblem(problem: Problem, sources: readonly PackSource[]): string {
  const { severity, file, line, column, message, related } = problem;
  const text = sources.flatMap((source) => source.files.filter(({ path }) => fileLabel(source, path) === file))[0]
    ?.text;
  const from = Math.max(0, column - FRAME_WIDTH / 2 - 1);
  const shown = text
    ?.split(/\r?\n/)
    [line - 1]?.slice(from, from + FRAME_WIDTH)
    .replaceAll("\t", "→");
  const gutter = " ".repeat(String(line).length);
  return [
    `${file}:${line}:${column}: ${severity}: ${message}`,
    ...(shown === undefined ? [] : [`  ${line} | ${shown}`, `  ${gutter} | ${" ".repeat(column - from - 1)}^`]),
    ...related.map((other) => `  see also ${other.file}:${other.line}`),
  ].join("\n");
}
