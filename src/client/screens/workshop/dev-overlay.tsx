import type { DevClient } from "./dev-client.ts";
import { ReloadNotices } from "./reload-notices.tsx";

/** Renders the hot reload notices that a developer sees over the game. */
export function devOverlayOf(developer: DevClient) {
  const { match, loadedPacks, ticks } = developer.app;
  ticks.track();
  developer.packs.track();
  const { loaded, leftOut } = loadedPacks.latest;
  const devSession = match?.recorder.devSession;
  // A rewind loads the same packs again, so contents are compared by hash and not by identity.
  const behind = match !== undefined && match.game.content.hash !== loadedPacks.playable.content.hash;
  const reason = behind ? devSession?.reloadError : undefined;
  return (
    <ReloadNotices
      problems={loadedPacks.problemReports}
      broken={!loaded.content || loadedPacks.served.some(({ source }) => leftOut.has(source))}
      behind={behind}
      refusal={reason ? { reason, restart: () => developer.restart() } : undefined}
      removed={[...(devSession?.removed ?? [])]}
      reloads={developer.reloads}
      connected={developer.connected.value}
      rebuild={
        developer.offersRebuild
          ? { accept: () => developer.rebuild(), decline: () => developer.keepLevel() }
          : undefined
      }
    />
  );
}
