import { dropItem, wieldItem } from "../features/controls/index.ts";
import { modeOf } from "../features/modes/mode.ts";
import { InventoryScreen } from "../ui/inventory.tsx";
import { MenuScreen } from "../ui/menu.tsx";
import { RoomBrowser } from "../ui/online/door.tsx";
import { LobbyScreen } from "../ui/online/lobby.tsx";
import type { Preferences } from "../ui/options.tsx";
import { PauseScreen } from "../ui/pause.tsx";
import { TitleScreen } from "../ui/title.tsx";
import { MenuToolbar } from "../ui/toolbar.tsx";
import { ErrorPage, UserFacingError } from "../ui/trouble.tsx";
import type { ModManager } from "./mods/manager.ts";
import { modScreenOf, modsSummaryOf } from "./mods/screens.tsx";
import type { OnlineController } from "./online/coop.ts";
import type { ReplayController } from "./replay/replays.ts";
import { replayScreenOf } from "./replay/screens.tsx";
import { shareableOf } from "./replay/sharing.ts";
import type { SavesController } from "./saves/saves.ts";
import { resumableSavesOf, saveNoticesOf, saveScreenOf } from "./saves/screens.tsx";
import type { App } from "./shell.ts";

/** Chooses the screen that is on top, and renders it with its callbacks connected. */
export function activeScreenOf(
  app: App,
  mods: ModManager,
  coop: OnlineController,
  replays: ReplayController,
  saves: SavesController,
) {
  const { parts, content, match, menu, error, showing, settings, bindings, input } = app;
  const { words, labels } = parts;
  const preferences: Preferences = {
    words,
    labels,
    bindings,
    input,
    settings,
    change: (change) => app.changeSettings(change),
  };
  const back = () => app.back();
  if (parts.presenter.display.isContextLost) return <ErrorPage error={new UserFacingError("graphics")} words={words} />;
  // A question about a dropped mod takes priority over every other screen.
  const above = mods.question ? modScreenOf(mods) : (replayScreenOf(replays) ?? modScreenOf(mods));
  if (above) return above;
  if (error) return <ErrorPage error={error} words={words} onBack={back} />;
  const room = coop.view;
  if (room && (!match || coop.open))
    return <LobbyScreen room={room} words={words} onBack={() => (match ? coop.show(false) : app.quit())} />;
  if (coop.open) return <RoomBrowser model={coop} words={words} />;
  if (saves.open && (!match || saves.error)) return saveScreenOf(saves);
  if (!match)
    return (
      <TitleScreen
        content={content}
        preferences={preferences}
        mods={modsSummaryOf(mods)}
        saves={resumableSavesOf(saves)}
        notices={saveNoticesOf(saves)}
        onSaves={() => saves.show(true)}
        onPlay={(mode) => app.play(mode)}
        hasRooms={parts.hasRooms}
        onCoop={() => (parts.hasRooms ? coop.show(true) : app.showError(new UserFacingError("rooms")))}
        onRecordings={() => replays.show(true)}
      />
    );
  if (showing === "pause") {
    return (
      <PauseScreen
        preferences={preferences}
        seed={match.game.seed}
        onCrew={room && (() => coop.show(true))}
        saved={modeOf(match.game)?.saved ?? false}
        onResume={back}
        onWatch={app.solo && (() => replays.watchMatch(match))}
        onSave={() => replays.sharing.saveRecording(shareableOf(match))}
        onReport={() => replays.sharing.saveReport(match, settings)}
        onQuit={() => app.quit()}
      />
    );
  }
  if (menu)
    return <MenuScreen key={menu.id} page={menu} words={words} onChoose={(row) => app.choose(row)} onBack={back} />;
  const { board } = app;
  if (showing === "play" && board.toolbar)
    return (
      <MenuToolbar
        page={board.toolbar}
        words={words}
        keyOf={(row) => board.keyOf(row)}
        onChoose={(row) => app.choose(row)}
      />
    );
  if (showing !== "inventory" || !match.player) return null;
  return (
    <InventoryScreen
      player={match.player}
      words={words}
      closeKey={labels.code(bindings.codeOf("inventory"))}
      onWield={(item) => match.sendCommand(wieldItem, { item })}
      onDrop={(item) => match.sendCommand(dropItem, { item })}
      onClose={back}
    />
  );
}
