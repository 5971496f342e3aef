// What hot reload has to say, over the game, which runs on beneath it.
import type { Words } from "../../view/text/words.ts";

const MOST_SHOWN = 4;

interface NoticesProps {
  readonly words: Words;
  /** Each problem, with its line of code. */
  readonly problems: readonly string[];
  /** The files on disk are not what the game is running. */
  readonly behind: boolean;
  readonly reloads: number;
  readonly connected: boolean;
  readonly rebuild: { accept(): void; decline(): void } | undefined;
}

export function Notices({ words, problems, behind, reloads, connected, rebuild }: NoticesProps) {
  const more = problems.length - MOST_SHOWN;
  return (
    <div class="notices">
      {!connected && <p class="notice bad">{words.say("dev-disconnected")}</p>}
      {problems.length > 0 && (
        <div class={behind ? "notice bad" : "notice"} role="alert">
          <p>{words.say(behind ? "dev-problems" : "dev-warnings")}</p>
          <pre>{problems.slice(0, MOST_SHOWN).join("\n\n")}</pre>
          {more > 0 && <p>{words.say("dev-more", { more })}</p>}
        </div>
      )}
      {rebuild && (
        <div class="notice">
          <span>{words.say("dev-rebuild-offer")}</span>
          <button type="button" tabIndex={-1} onClick={rebuild.accept}>
            {words.say("dev-rebuild")}
          </button>
          <button type="button" tabIndex={-1} onClick={rebuild.decline}>
            {words.say("dev-keep")}
          </button>
        </div>
      )}
      {!behind && (
        <p class="notice fleeting" key={reloads} role="status">
          {words.say(reloads > 0 ? "dev-reloaded" : "dev-welcome")}
        </p>
      )}
    </div>
  );
}
