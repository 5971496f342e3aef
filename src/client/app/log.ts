import type { Game } from "../../engine/runtime/game.ts";
import { replacerOf } from "../../features/signals/chat-search.ts";
import { storedChat, typedLines } from "../../features/signals/stored-chat.ts";

export type LogLevel = "debug" | "info" | "warn" | "error";
export type LogChannel = "packs" | "game" | "script" | "room" | "sound" | "storage";

const MAX_LINES = 1000;
const MAX_CHARACTERS = 4000;
/** Without a limit, a script error whose message includes a counter could fill the console and the memory. */
const MAX_SCRIPT_ERRORS = 500;
/** Only these channels quote a game's state, which may hold chat. */
const CHANNELS_WITH_CHAT: readonly LogChannel[] = ["script", "room"];
/**
 * A message may truncate a long value, so a prefix of a chat line also counts as chat if it has at least this many
 * characters.
 */
const MIN_CHAT_PREFIX = 12;

interface LogLine {
  readonly time: Date;
  readonly level: LogLevel;
  readonly channel: LogChannel;
  readonly text: string;
}

function isSevere({ level }: LogLine): boolean {
  return level === "warn" || level === "error";
}

function format(lines: readonly LogLine[]): string {
  const written = ({ time, level, channel, text }: LogLine) =>
    `${time.toISOString()} ${level.padEnd(5)} ${channel.padEnd(7)} ${text.replaceAll("\n", "\n    ")}\n`;
  return lines.map(written).join("");
}

/** The forms in which a line of chat appears in the log: as it is or escaped as JSON, and whole or cut short. */
function quotationsOf(line: string, log: string): string[] {
  return [line, JSON.stringify(line).slice(1, -1)].flatMap((whole) => {
    const starts: string[] = [];
    for (let end = Math.min(MIN_CHAT_PREFIX, whole.length); end <= whole.length; end++) {
      if (!log.includes(whole.slice(0, end))) break;
      starts.push(whole.slice(0, end));
    }
    return starts;
  });
}

/** The page's log. It keeps its latest lines for a bug report, and passes all but `debug` on to the console. */
export class Log {
  private readonly lines: LogLine[] = [];
  /** What other players have written in any game on this page. The log reaches further back than a recording does. */
  private readonly chat = new Set<string>();
  private readonly watched = new WeakSet<Game>();

  /** Notes what players other than the one in `seat` write in a game, since its scripts may log that. */
  watchChat(game: Game, seat: number): void {
    if (this.watched.has(game)) return;
    this.watched.add(game);
    const own = game.seats.get(seat)?.badge;
    for (const { by, text } of game.campaign.get(storedChat)?.state.lines ?? []) if (by !== own) this.chat.add(text);
    game.listen(typedLines, (line) => {
      if (line.seat !== seat) this.chat.add(line.text);
    });
  }

  write(level: LogLevel, channel: LogChannel, text: string): void {
    const { lines } = this;
    const line = { time: new Date(), level, channel, text: text.slice(0, MAX_CHARACTERS) };
    lines.push(line);
    // A mod that logs a lot must not push out the error that a bug report is about.
    if (lines.length > MAX_LINES) {
      const dropSevere = lines.filter(isSevere).length > MAX_LINES / 2;
      lines.splice(
        lines.findIndex((old) => isSevere(old) === dropSevere),
        1,
      );
    }
    if (level !== "debug") console[level === "info" ? "log" : level](text);
  }

  get text(): string {
    return format(this.lines);
  }

  /** The text with a placeholder for each line of other players' chat that was noted, or that is in `more`. */
  textWithoutChat(more: readonly string[], placeholderFor: (line: string) => string): string {
    const quotes = ({ channel }: LogLine) => CHANNELS_WITH_CHAT.includes(channel);
    const log = this.lines.flatMap((line) => (quotes(line) ? line.text : [])).join("\n");
    const chat = [...new Set([...this.chat, ...more])];
    const sources = new Map(chat.flatMap((line) => quotationsOf(line, log).map((form) => [form, line])));
    const replace = replacerOf(sources.keys());
    const redact = (text: string) => replace(text, (form) => placeholderFor(sources.get(form) ?? form));
    return format(this.lines.map((line) => (quotes(line) ? { ...line, text: redact(line.text) } : line)));
  }
}

export const pageLog = new Log();

/** Returns a listener that logs each distinct script error once. */
export function scriptErrorLogger(): (report: string) => void {
  const logged = new Set<string>();
  return (report) => {
    if (logged.has(report) || logged.size >= MAX_SCRIPT_ERRORS) return;
    logged.add(report);
    pageLog.write("error", "script", report);
  };
}
