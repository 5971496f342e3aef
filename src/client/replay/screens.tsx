// Connects the replay screens' components to the `ReplayController`.
import { menuOf } from "../../features/menus/index.ts";
import { Menu } from "../../ui/menu.tsx";
import { ReplayBar } from "../../ui/replay/bar.tsx";
import { ChatQuestionPage } from "../../ui/replay/chat-question.tsx";
import { Recordings } from "../../ui/replay/recordings.tsx";
import { RefusalPage } from "../../ui/replay/refusal.tsx";
import { pickRecording } from "./files.ts";
import type { Replays } from "./replays.ts";
import { shareableOf } from "./sharing.ts";

const ignore = () => {};

/** The replay screen that is open, if any. */
export function replayScreenOf(replays: Replays) {
  const { open, viewer, refusal, sharing, shell } = replays;
  const { words } = shell.parts;
  const back = () => replays.back();
  if (sharing.question) return <ChatQuestionPage question={sharing.question} words={words} />;
  if (refusal) return <RefusalPage refusal={refusal} words={words} onBack={back} />;
  if (viewer) {
    const menu = viewer.player && menuOf(viewer.player);
    return (
      <>
        {menu && <Menu key={menu.id} page={menu} words={words} asleep onChoose={ignore} onBack={ignore} />}
        <ReplayBar
          transport={viewer}
          words={words}
          onSave={() => sharing.saveRecording(viewer.source)}
          onLeave={back}
        />
      </>
    );
  }
  if (!open) return undefined;
  const { lastMatch } = shell;
  return (
    <Recordings
      words={words}
      last={
        lastMatch && {
          watch: () => replays.watchMatch(lastMatch),
          save: () => sharing.saveRecording(shareableOf(lastMatch)),
        }
      }
      onOpen={() => pickRecording((file) => replays.openFile(file))}
      onBack={() => replays.show(false)}
    />
  );
}
