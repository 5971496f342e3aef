// The page's log. It keeps its latest lines for a bug report, and passes all but `debug` on to the console.

export type Level = "debug" | "info" | "warn" | "error";
export type Channel = "packs" | "game" | "script" | "room" | "sound" | "storage";

const MOST_LINES = 1000;
const MOST_CHARACTERS = 4000;
/** A fault whose message counts something could otherwise fill the console, and the memory. */
const MOST_FAULTS = 500;

interface Line {
  readonly time: Date;
  readonly level: Level;
  readonly channel: Channel;
  readonly text: string;
}

function isGrave({ level }: Line): boolean {
  return level === "warn" || level === "error";
}

export class Journal {
  private readonly lines: Line[] = [];

  write(level: Level, channel: Channel, text: string): void {
    const { lines } = this;
    const line = { time: new Date(), level, channel, text: text.slice(0, MOST_CHARACTERS) };
    lines.push(line);
    // A mod that chatters must not push out the fault that a report is about.
    if (lines.length > MOST_LINES) {
      const dropGrave = lines.filter(isGrave).length > MOST_LINES / 2;
      lines.splice(
        lines.findIndex((old) => isGrave(old) === dropGrave),
        1,
      );
    }
    if (level !== "debug") console[level === "info" ? "log" : level](text);
  }

  get text(): string {
    const written = ({ time, level, channel, text }: Line) =>
      `${time.toISOString()} ${level.padEnd(5)} ${channel.padEnd(7)} ${text.replaceAll("\n", "\n    ")}\n`;
    return this.lines.map(written).join("");
  }
}

export const journal = new Journal();

/** Logs each distinct fault, once. */
export function faultReporter(): (report: string) => void {
  const told = new Set<string>();
  return (report) => {
    if (told.has(report) || told.size >= MOST_FAULTS) return;
    told.add(report);
    journal.write("error", "script", report);
  };
}
