import type { SavedAgent } from "../../engine/runtime/saved-types.ts";
import type { Snapshot } from "../../engine/runtime/snapshot.ts";
import { placeholder, replacerOf } from "../../features/signals/chat-search.ts";
import { type StoredChatLine, storedChat } from "../../features/signals/stored-chat.ts";
import { mapSnapshotTexts, type TextMapper } from "../../features/signals/stored-text.ts";

function linesOn(agent: SavedAgent): readonly StoredChatLine[] {
  return (agent.components[storedChat.id]?.state as { lines?: StoredChatLine[] } | undefined)?.lines ?? [];
}

/** The agent with only these lines in its `stored_chat`. A game that has no stored lines has no such component. */
function withLines(agent: SavedAgent, lines: readonly StoredChatLine[]): SavedAgent {
  const { [storedChat.id]: list, ...others } = agent.components;
  if (!list || lines.length === 0) return { ...agent, components: others };
  const state = { lines: lines.map((line) => ({ ...line, except: [...line.except], into: [...line.into] })) };
  return { ...agent, components: { ...agent.components, [storedChat.id]: { ...list, state } } };
}

type FieldTest = (line: StoredChatLine, owner: string) => boolean;

/**
 * A filter that replaces other players' lines of chat with placeholders, in snapshots and in other text. One line
 * always gets the same placeholder.
 */
export class Redactor {
  private readonly placeholders = new Map<string, string>();

  /**
   * The lines that the player with `ownBadge` wrote are kept. `holdsChat` says whether a line's words in a field are that
   * line, and not the game's own. By default they are, unless the field held them before the line was written.
   */
  constructor(
    private readonly ownBadge: string | undefined,
    private readonly holdsChat: FieldTest = ({ except }, owner) => !except.includes(owner),
  ) {}

  placeholderFor(line: string): string {
    const known = this.placeholders.get(line) ?? placeholder(this.placeholders.size + 1);
    this.placeholders.set(line, known);
    return known;
  }

  /** The lines of other players that scripts had stored when the snapshot was taken. */
  linesIn(snapshot: Snapshot): StoredChatLine[] {
    const lines = snapshot.worlds.flatMap(({ agents }) => agents.flatMap(linesOn));
    return lines.filter((line) => !this.isOwn(line));
  }

  /** Returns a function that redacts any text that was taken from the snapshot's game. */
  mapperFor(snapshot: Snapshot): TextMapper {
    const lines = this.linesIn(snapshot);
    const replace = replacerOf(lines.map(({ text }) => text));
    const isChat = (words: string, owner: string) =>
      lines.some((line) => line.text === words && this.holdsChat(line, owner));
    return (text, owner) => replace(text, (words) => (isChat(words, owner) ? this.placeholderFor(words) : words));
  }

  snapshot(original: Snapshot): Snapshot {
    if (this.linesIn(original).length === 0) return original;
    const withOwnLines = (agent: SavedAgent) =>
      withLines(
        agent,
        linesOn(agent).filter((line) => this.isOwn(line)),
      );
    const worlds = original.worlds.map((world) => ({ ...world, agents: world.agents.map(withOwnLines) }));
    return mapSnapshotTexts({ ...original, worlds }, this.mapperFor(original));
  }

  private isOwn({ by }: StoredChatLine): boolean {
    return by !== "" && by === this.ownBadge;
  }
}
