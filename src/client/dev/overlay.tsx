import { Notices } from "../../ui/dev/notices.tsx";
import type { Developer } from "./developer.ts";

/** All that a developer sees over the game. */
export function overlayOf(developer: Developer) {
  const { library, words } = developer.shell.parts;
  const { loaded, leftOut } = library.latest;
  return (
    <Notices
      words={words}
      problems={library.report}
      behind={!loaded.content || library.served.some(({ source }) => leftOut.has(source))}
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
