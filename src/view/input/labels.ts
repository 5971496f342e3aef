import { inputs } from "../../features/controls/index.ts";
import type { Content } from "../../runtime/content.ts";
import type { Words } from "../text/words.ts";
import { type Action, isOwn } from "./actions.ts";
import { UNBOUND } from "./bindings.ts";

/** What is printed on the key with each code. */
export type Layout = Pick<ReadonlyMap<string, string>, "get">;

/** Only some browsers report the layout. In the others, keys are named as on an American keyboard. */
export async function keyboardLayout(): Promise<Layout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } };
  return (await keyboard?.getLayoutMap?.().catch(() => undefined)) ?? new Map();
}

/** The translated display names of keys and actions. */
export class Labels {
  /** The content changes when the mods do. */
  content: Content;
  private readonly words: Words;
  private readonly layout: Layout;

  constructor(content: Content, words: Words, layout: Layout) {
    this.content = content;
    this.words = words;
    this.layout = layout;
  }

  action(action: Action): string {
    const { content, words } = this;
    return isOwn(action) ? words.say(`action-${action}`) : words.phrase(content.get(inputs, action).label);
  }

  code(code: string): string {
    const id = code === UNBOUND ? "key-none" : `key-${code}`;
    if (this.words.knows(id)) return this.words.say(id);
    if (code.startsWith("Digit")) return code.slice("Digit".length);
    return this.layout.get(code)?.toUpperCase() ?? code.replace(/^Key/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
  }
}
