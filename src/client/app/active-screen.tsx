import { dropItem, wieldItem } from "../../features/controls/index.ts";
import { modeOf } from "../../features/modes/mode.ts";
import { InventoryScreen } from "../screens/game/inventory-screen.tsx";
import { MenuScreen } from "../screens/game/menu-screen.tsx";
import { MenuToolbar } from "../screens/game/menu-toolbar.tsx";
import { PauseScreen } from "../screens/game/pause-screen.tsx";
import { modScreenOf, modsSummaryOf } from "../screens/mods/index.tsx";
import type { ModManager } from "../screens/mods/mod-manager.ts";
import { LobbyScreen } from "../screens/online/lobby-screen.tsx";
import type { OnlineController } from "../screens/online/online-controller.ts";
import { RoomBrowser } from "../screens/online/room-browser.tsx";
import { replayScreenOf } from "../screens/replay/index.tsx";
import { shareableOf } from "../screens/replay/recording-exporter.ts";
import type { ReplayController } from "../screens/replay/replay-controller.ts";
import { resumableSavesOf, saveNoticesOf, saveScreenOf } from "../screens/saves/index.tsx";
import type { SavesController } from "../screens/saves/saves-controller.ts";
import type { Preferences } from "../screens/settings/settings-screen.tsx";
import { TitleScreen } from "../screens/title/title-screen.tsx";
import type { App } from "./app.ts";
import { ErrorPage } from "./error-page.tsx";
import { UserFacingError } from "./user-facing-error.ts";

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
  if (showing === "play" && app.toolbar)
    return (
      <MenuToolbar
        page={app.toolbar}
        words={words}
        keyOf={(row) => app.keyOf(row)}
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
