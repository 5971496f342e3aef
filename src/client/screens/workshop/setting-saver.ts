import type { WorkshopOutcome } from "./view-model.ts";

interface Reply {
  readonly mods?: readonly string[];
  readonly undo?: string | null;
  readonly file?: string;
  readonly line?: number;
  readonly error?: string;
}

/**
 * The client for the `hulljack dev` routes that write a setting into a mod's files. Hot reload then applies the change.
 */
export class SettingSaver {
  /** The roots of the mods that may be written to. */
  mods: readonly string[] = [];
  undoable: string | null = null;

  /** Fetches the list of writable mods. Returns an outcome only on failure. */
  async refresh(): Promise<WorkshopOutcome | undefined> {
    const { error } = await this.request("dev/mods");
    return error ? { bad: true, text: error } : undefined;
  }

  async save(setting: Record<"mod" | "agent" | "component" | "field" | "yaml", string>): Promise<WorkshopOutcome> {
    const { error, file, line } = await this.request("dev/setting", setting);
    return { bad: error !== undefined, text: error ?? `Saved in ${file}:${line}` };
  }

  async undo(): Promise<WorkshopOutcome> {
    const { undoable } = this;
    const { error } = await this.request("dev/undo", {});
    return { bad: error !== undefined, text: error ?? `Undone: ${undoable}` };
  }

  private async request(route: string, body?: object): Promise<Reply> {
    const post = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    const reply: Reply = await fetch(route, post)
      .then((response) => response.json())
      .catch(() => ({ error: "`hulljack dev` does not answer. Has it stopped?" }));
    this.mods = reply.mods ?? this.mods;
    if (reply.undo !== undefined) this.undoable = reply.undo;
    return reply;
  }
}
