import { replacerOf } from "../features/signals/chat-search.ts";
import { chatter } from "../features/signals/index.ts";
import { storedChat } from "../features/signals/stored-chat.ts";
import type { Game } from "../runtime/game.ts";

export type Level = "debug" | "info" | "warn" | "error";
export type Channel = "packs" | "game" | "script" | "room" | "sound" | "storage";

const MOST_LINES = 1000;
const MOST_CHARACTERS = 4000;
/** Without a limit, a script error whose message includes a counter could fill the console and the memory. */
const MOST_FAULTS = 500;
/** Only these channels quote a game's state, which may hold chat. */
const QUOTING: readonly Channel[] = ["script", "room"];
/**
 * A message may truncate a long value, so a prefix of a chat line also counts as chat if it has at least this many
 * characters.
 */
const SHORTEST_START = 12;

interface Line {
  readonly time: Date;
  readonly level: Level;
  readonly channel: Channel;
  readonly text: string;
}

function isGrave({ level }: Line): boolean {
  return level === "warn" || level === "error";
}

function format(lines: readonly Line[]): string {
  const written = ({ time, level, channel, text }: Line) =>
    `${time.toISOString()} ${level.padEnd(5)} ${channel.padEnd(7)} ${text.replaceAll("\n", "\n    ")}\n`;
  return lines.map(written).join("");
}

/** The forms in which a line of chat appears in the log: as it is or escaped as JSON, and whole or cut short. */
function quotationsOf(line: string, log: string): string[] {
  return [line, JSON.stringify(line).slice(1, -1)].flatMap((whole) => {
    const starts: string[] = [];
    for (let end = Math.min(SHORTEST_START, whole.length); end <= whole.length; end++) {
      if (!log.includes(whole.slice(0, end))) break;
      starts.push(whole.slice(0, end));
    }
    return starts;
  });
}

/** The page's log. It keeps its latest lines for a bug report, and passes all but `debug` on to the console. */
export class Journal {
  private readonly lines: Line[] = [];
  /** What other players have written in any game on this page. The log reaches further back than a recording does. */
  private readonly chat = new Set<string>();
  private readonly watched = new WeakSet<Game>();

  /** Notes what players other than the one in `seat` write in a game, since its scripts may log that. */
  watchChat(game: Game, seat: number): void {
    if (this.watched.has(game)) return;
    this.watched.add(game);
    const own = game.seats.get(seat)?.badge;
    for (const { by, text } of game.campaign.get(storedChat)?.state.lines ?? []) if (by !== own) this.chat.add(text);
    game.listen(chatter, ({ from, to, text }) => {
      if (from === to && from !== seat) this.chat.add(text);
    });
  }

  write(level: Level, channel: Channel, text: string): void {
    const { lines } = this;
    const line = { time: new Date(), level, channel, text: text.slice(0, MOST_CHARACTERS) };
    lines.push(line);
    // A mod that logs a lot must not push out the error that a bug report is about.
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
    return format(this.lines);
  }

  /** The text with a placeholder for each line of other players' chat that was noted, or that is in `more`. */
  textWithoutChat(more: readonly string[], placeholderFor: (line: string) => string): string {
    const quotes = ({ channel }: Line) => QUOTING.includes(channel);
    const log = this.lines.flatMap((line) => (quotes(line) ? line.text : [])).join("\n");
    const chat = [...new Set([...this.chat, ...more])];
    const sources = new Map(chat.flatMap((line) => quotationsOf(line, log).map((form) => [form, line])));
    const replace = replacerOf(sources.keys());
    const redact = (text: string) => replace(text, (form) => placeholderFor(sources.get(form) ?? form));
    return format(this.lines.map((line) => (quotes(line) ? { ...line, text: redact(line.text) } : line)));
  }
}

export const journal = new Journal();

/** Returns a listener that logs each distinct script error once. */
export function faultReporter(): (report: string) => void {
  const told = new Set<string>();
  return (report) => {
    if (told.has(report) || told.size >= MOST_FAULTS) return;
    told.add(report);
    journal.write("error", "script", report);
  };
}
