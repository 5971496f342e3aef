import { modeOf } from "../../features/modes/mode.ts";
import type { ToolbarButton } from "../input/feature-input.ts";
import type { GamepadController } from "../input/gamepad/gamepad-controller.tsx";
import { keyHintsOf } from "../input/key-hints.ts";
import { InventoryScreen } from "../screens/game/inventory-screen.tsx";
import { MapPanels } from "../screens/game/map-panels.tsx";
import { MenuScreen } from "../screens/game/menu-screen.tsx";
import { MenuToolbar } from "../screens/game/menu-toolbar.tsx";
import { PauseScreen } from "../screens/game/pause-screen.tsx";
import { LayoutArea } from "../screens/layout/layout-area.tsx";
import type { LayoutHost } from "../screens/layout/layout-host.ts";
import { modOverlayOf, modScreenOf, modsSummaryOf } from "../screens/mods/index.tsx";
import type { ModManager } from "../screens/mods/mod-manager.ts";
import { ChatFeed } from "../screens/online/chat.tsx";
import { LobbyScreen } from "../screens/online/lobby-screen.tsx";
import type { OnlineController } from "../screens/online/online-controller.ts";
import { RoomBrowser } from "../screens/online/room-browser.tsx";
import type { OptionsController } from "../screens/options/options-controller.ts";
import { OptionsScreen } from "../screens/options/options-screen.tsx";
import { replayScreenOf } from "../screens/replay/index.tsx";
import { shareableOf } from "../screens/replay/recording-exporter.ts";
import type { ReplayController } from "../screens/replay/replay-controller.ts";
import { resumableSavesOf, saveNoticesOf, saveOverlayOf, saveScreenOf } from "../screens/saves/index.tsx";
import type { SavesController } from "../screens/saves/saves-controller.ts";
import type { Preferences } from "../screens/settings/settings-screen.tsx";
import { TitleScreen } from "../screens/title/title-screen.tsx";
import type { DevClient } from "../screens/workshop/dev-client.ts";
import { devOverlayOf } from "../screens/workshop/dev-overlay.tsx";
import type { App } from "./app.ts";
import { ErrorPage } from "./error-page.tsx";
import { startPhase } from "./profiling.ts";
import { UserFacingError } from "./user-facing-error.ts";

interface ScreenRootProps {
  readonly app: App;
  readonly mods: ModManager;
  readonly options: OptionsController;
  readonly online: OnlineController;
  readonly replays: ReplayController;
  readonly saves: SavesController;
  readonly pad: GamepadController;
  readonly developer: DevClient | undefined;
  /** Whether a server is behind the page, and not only its files. */
  readonly hasRooms: boolean;
  /** Whether the page's address has a seed. That asks for a new game, so the title screen offers no save. */
  readonly isSeeded: boolean;
}

/** The root component, which shows the top screen and the overlays. It renders again when a signal that it read changes. */
export function ScreenRoot(props: ScreenRootProps) {
  startPhase("screens");
  const { app, mods, online, saves, pad, developer } = props;
  const room = app.match && online.view;
  return (
    <>
      {room && <ChatFeed room={room} />}
      {topScreenOf(props)}
      {modOverlayOf(mods)}
      {saveOverlayOf(saves)}
      {pad.overlay}
      {developer && devOverlayOf(developer)}
    </>
  );
}

/** Renders the screen that is on top of the stack, with its callbacks connected. */
function topScreenOf({ app, mods, options, online, replays, saves, hasRooms, isSeeded }: ScreenRootProps) {
  const { screens, content, match, labels, bindings, input } = app;
  const { trouble, menu } = screens.open;
  const settings = app.settings.value;
  const preferences: Preferences = {
    labels,
    bindings,
    input,
    settings,
    change: (change) => app.changeSettings(change),
    content,
    onMods: match && (() => mods.show(true)),
  };
  const room = online.view;
  const back = () => app.back();
  const choose = (row: string) => app.choose(row);
  const host: LayoutHost = { content, player: match?.player, actions: app };
  const panelsOn = (screen: "inventory" | "title") => {
    const widgets = app.panelsOn(screen);
    return widgets.length > 0 && <LayoutArea host={host} widgets={widgets} />;
  };
  const onOptions = options.hasAny ? () => options.open() : undefined;
  switch (screens.top) {
    case "graphicsLost":
      return <ErrorPage error={new UserFacingError("graphics")} />;
    case "options":
      return <OptionsScreen model={options} />;
    case "modQuestion":
    case "mods":
      return modScreenOf(mods);
    case "chatQuestion":
    case "replayError":
    case "replay":
    case "recordings":
      return replayScreenOf(replays);
    case "trouble":
      return trouble && <ErrorPage error={trouble} onBack={back} />;
    case "online":
      if (!room) return <RoomBrowser model={online} />;
      return (
        <LobbyScreen
          room={room}
          preferences={preferences}
          onOptions={onOptions}
          onBack={() => (match ? online.show(false) : app.quit())}
        />
      );
    case "saveError":
    case "saves":
      return saveScreenOf(saves);
    case "title":
      return (
        <TitleScreen
          content={content}
          preferences={preferences}
          mods={modsSummaryOf(mods)}
          saves={isSeeded ? [] : resumableSavesOf(saves)}
          notices={saveNoticesOf(saves)}
          onSaves={() => saves.show(true)}
          onPlay={(mode) => app.play(mode)}
          hasRooms={hasRooms}
          panels={panelsOn("title")}
          onCoop={() => (hasRooms ? online.show(true) : screens.set("trouble", new UserFacingError("rooms")))}
          onRecordings={() => screens.set("recordings", true)}
        />
      );
    case "pause":
      return (
        match && (
          <PauseScreen
            preferences={preferences}
            seed={match.game.seed}
            onCrew={room && (() => online.show(true))}
            saved={modeOf(match.game)?.saved ?? false}
            onOptions={onOptions}
            onResume={back}
            onWatch={app.solo && (() => replays.watchMatch(match))}
            onSave={() => replays.sharing.saveRecording(shareableOf(match))}
            onReport={() => replays.sharing.saveReport(match, settings)}
            onQuit={() => app.quit()}
          />
        )
      );
    case "menu":
      return menu && <MenuScreen key={menu.id} page={menu} host={host} onBack={back} />;
    case "inventory":
      return (
        match?.player && (
          <InventoryScreen player={match.player} closeKey={app.keyLabelOf("inventory")} onClose={back}>
            {panelsOn("inventory")}
          </InventoryScreen>
        )
      );
    case "map": {
      const widgets = app.panelsOn("map");
      return widgets.length > 0 && <MapPanels widgets={widgets} host={host} onClose={back} />;
    }
    case "play": {
      const keyOf = (button: ToolbarButton) => {
        const action = app.featureInputs.map((feature) => feature.actionFor?.(button)).find(Boolean);
        return action && keyHintsOf(labels, app).keyFor(action);
      };
      return (
        app.toolbar.value && <MenuToolbar page={app.toolbar.value} content={content} keyOf={keyOf} onChoose={choose} />
      );
    }
  }
}
