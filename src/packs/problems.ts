import { compareText } from "../core/order.ts";
import { Mistake, Reported } from "../script/mistake.ts";
import type { Place } from "../script/node.ts";
import { fileLabel, type PackSource } from "./source.ts";

export interface Problem {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly related: readonly { readonly file: string; readonly line: number }[];
}

/** Gathers problems. One that many definitions inherit is met many times, and kept once. */
export class Problems {
  private readonly found = new Map<string, Problem>();

  error(at: Place, message: string, related: readonly Place[] = []): void {
    this.add("error", at, message, related);
  }

  warning(at: Place, message: string, related: readonly Place[] = []): void {
    this.add("warning", at, message, related);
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
    for (const [key, problem] of others.found) this.found.set(key, problem);
  }

  list(): Problem[] {
    return [...this.found.values()].sort(
      (a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column,
    );
  }

  private add(
    severity: Problem["severity"],
    { file, line, column }: Place,
    message: string,
    places: readonly Place[],
  ): void {
    const related = places.map((place) => ({ file: place.file, line: place.line }));
    this.found.set(`${file}:${line}:${column}:${message}`, { severity, file, line, column, message, related });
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
