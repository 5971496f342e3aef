import { Notices } from "../../ui/dev/notices.tsx";
import type { Developer } from "./developer.ts";

/** Renders the hot reload notices that a developer sees over the game. */
export function overlayOf(developer: Developer) {
  const { match, parts } = developer.shell;
  const { library, words } = parts;
  const { loaded, leftOut } = library.latest;
  const workbench = match?.recorder.workbench;
  // A rewind loads the same packs again, so contents are compared by hash and not by identity.
  const behind = match !== undefined && match.game.content.hash !== library.playable.content.hash;
  const reason = behind ? workbench?.refusal : undefined;
  return (
    <Notices
      words={words}
      problems={library.report}
      broken={!loaded.content || library.served.some(({ source }) => leftOut.has(source))}
      behind={behind}
      refusal={reason ? { reason, restart: () => developer.restart() } : undefined}
      removed={[...(workbench?.removed ?? [])]}
      reloads={developer.reloads}
      connected={developer.connected}
      rebuild={
        developer.offersRebuild
          ? { accept: () => developer.rebuild(), decline: () => developer.keepLevel() }
          : undefined
      }
    />
  );
}
