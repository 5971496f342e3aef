// Connects the replay screens' components to the `ReplayController`.
import { menuOf } from "../../../features/menus/index.ts";
import { MenuScreen } from "../game/menu-screen.tsx";
import { ChatQuestionPage } from "./chat-question-page.tsx";
import { shareableOf } from "./recording-exporter.ts";
import { pickRecording } from "./recording-files.ts";
import { RecordingsScreen } from "./recordings-screen.tsx";
import { ReplayBar } from "./replay-bar.tsx";
import type { ReplayController } from "./replay-controller.ts";
import { ReplayErrorPage } from "./replay-error-page.tsx";

const ignore = () => {};

/** The highest of the replay screens that is open. */
export function replayScreenOf(replays: ReplayController) {
  const { sharing, app } = replays;
  const { screens } = app;
  const { chatQuestion, replayError, replay: viewer } = screens.open;
  if (chatQuestion) return <ChatQuestionPage question={chatQuestion} />;
  if (replayError) return <ReplayErrorPage error={replayError} onBack={() => screens.close("replayError")} />;
  if (viewer) {
    const menu = viewer.player && menuOf(viewer.player);
    return (
      <>
        {menu && (
          <MenuScreen
            key={menu.id}
            page={menu}
            host={{ content: app.content, player: viewer.player, actions: undefined }}
            onBack={ignore}
          />
        )}
        <ReplayBar
          transport={viewer}
          onSave={() => sharing.saveRecording(viewer.source)}
          onLeave={() => app.exitReplay()}
        />
      </>
    );
  }
  const { lastMatch } = app;
  return (
    <RecordingsScreen
      last={
        lastMatch && {
          watch: () => replays.watchMatch(lastMatch),
          save: () => sharing.saveRecording(shareableOf(lastMatch)),
        }
      }
      onOpen={() => pickRecording((file) => replays.openFile(file))}
      onBack={() => screens.close("recordings")}
    />
  );
}
