import { printable } from "../../packs/problems.ts";
import type { Words } from "../../view/text/words.ts";
import type { News } from "./model.ts";

const LONGEST_NAME = 60;

/**
 * Truncates and sanitises an untrusted name, which may be very long or hold control characters that reverse the text
 * around it.
 */
export function shortName(name: string): string {
  return printable(name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name);
}

interface NewsProps {
  readonly words: Words;
  readonly news: readonly News[];
}

export function NewsLines({ words, news }: NewsProps) {
  return (
    <div class="mod-news" role="status">
      {news.map(({ id, values, bad }, index) => (
        <p key={index} class={bad ? "bad" : undefined}>
          {words.say(id, { ...values, name: shortName(values.name ?? ""), other: shortName(values.other ?? "") })}
        </p>
      ))}
    </div>
  );
}

/** The toast takes no keys or clicks, because a game may be running beneath it. */
export function Toast(props: NewsProps) {
  return (
    <div class="mod-toast">
      <NewsLines {...props} />
    </div>
  );
}

export function DropHint({ words }: Pick<NewsProps, "words">) {
  return <p class="mod-drop">{words.say("mods-drop")}</p>;
}
