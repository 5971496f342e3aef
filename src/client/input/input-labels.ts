import type { Content } from "../../engine/runtime/content.ts";
import { inputs } from "../../features/controls/index.ts";
import { words } from "../i18n/page-language.ts";
import { type InputAction, isBuiltInAction } from "./actions.ts";
import { UNBOUND } from "./bindings.ts";

/** What is printed on the key with each code. */
export type KeyboardLayout = Pick<ReadonlyMap<string, string>, "get">;

/** Only some browsers report the layout. In the others, keys are named as on an American keyboard. */
export async function keyboardLayout(): Promise<KeyboardLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<KeyboardLayout> } };
  return (await keyboard?.getLayoutMap?.().catch(() => undefined)) ?? new Map();
}

/** The translated display names of keys and actions. */
export class InputLabels {
  constructor(
    /** The content changes when the mods do. */
    public content: Content,
    private readonly layout: KeyboardLayout,
  ) {}

  action(action: InputAction): string {
    return isBuiltInAction(action)
      ? words.say(`action-${action}`)
      : words.phrase(this.content.get(inputs, action).label);
  }

  code(code: string): string {
    const id = code === UNBOUND ? "key-none" : `key-${code}`;
    if (words.hasMessage(id)) return words.say(id);
    if (code.startsWith("Digit")) return code.slice("Digit".length);
    return this.layout.get(code)?.toUpperCase() ?? code.replace(/^Key/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
  }
}
