import { words } from "../../i18n/page-language.ts";

// The status messages of hot reload, which are shown over the running game.

const MAX_SHOWN = 4;

interface NoticesProps {
  /** Each problem, with its line of code. */
  readonly problems: readonly string[];
  /** Whether the files on disk fail to load. */
  readonly broken: boolean;
  /** Whether the game is running older packs than the last that loaded. */
  readonly behind: boolean;
  readonly refusal: { readonly reason: string; restart(): void } | undefined;
  /** How many agents of each definition the last reload removed. */
  readonly removed: readonly (readonly [definition: string, count: number])[];
  readonly reloads: number;
  readonly connected: boolean;
  readonly rebuild: { accept(): void; decline(): void } | undefined;
}

export function ReloadNotices(props: NoticesProps) {
  const { problems, broken, behind, refusal, removed, reloads, connected, rebuild } = props;
  const losses = removed.map(([name, count]) => words.say("dev-removed", { name, count }));
  const more = problems.length - MAX_SHOWN;
  return (
    <div class="notices">
      {!connected && <p class="notice bad">{words.say("dev-disconnected")}</p>}
      {problems.length > 0 && (
        <div class={broken ? "notice bad" : "notice"} role="alert">
          <p>{words.say(broken ? "dev-problems" : "dev-warnings")}</p>
          <pre>{problems.slice(0, MAX_SHOWN).join("\n\n")}</pre>
          {more > 0 && <p>{words.say("dev-more", { more })}</p>}
        </div>
      )}
      {refusal && (
        <div class="notice bad" role="alert">
          <span>{words.say("dev-refused", { reason: refusal.reason })}</span>
          <button type="button" tabIndex={-1} onClick={refusal.restart}>
            {words.say("dev-restart")}
          </button>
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
      {!broken && !behind && (
        <p class={losses.length > 0 ? "notice fleeting slowly" : "notice fleeting"} key={reloads} role="status">
          {[words.say(reloads > 0 ? "dev-reloaded" : "dev-welcome"), ...losses].join(". ")}
        </p>
      )}
    </div>
  );
}
