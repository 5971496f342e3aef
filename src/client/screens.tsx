import { dropItem, wieldItem } from "../features/controls/index.ts";
import { modeOf } from "../features/modes/mode.ts";
import { Inventory } from "../ui/inventory.tsx";
import { Menu } from "../ui/menu.tsx";
import { Door } from "../ui/online/door.tsx";
import { Lobby } from "../ui/online/lobby.tsx";
import type { Preferences } from "../ui/options.tsx";
import { Pause } from "../ui/pause.tsx";
import { Title } from "../ui/title.tsx";
import { Toolbar } from "../ui/toolbar.tsx";
import { Trouble, TroublePage } from "../ui/trouble.tsx";
import type { ModManager } from "./mods/manager.ts";
import { modScreenOf, summaryOf } from "./mods/screens.tsx";
import type { Coop } from "./online/coop.ts";
import type { Replays } from "./replay/replays.ts";
import { replayScreenOf } from "./replay/screens.tsx";
import { shareableOf } from "./replay/sharing.ts";
import type { Saves } from "./saves/saves.ts";
import { resumableSavesOf, saveNoticesOf, saveScreenOf } from "./saves/screens.tsx";
import type { Shell } from "./shell.ts";

/** Chooses the screen that is on top, and renders it with its callbacks connected. */
export function screenOf(shell: Shell, mods: ModManager, coop: Coop, replays: Replays, saves: Saves) {
  const { parts, content, match, menu, trouble, showing, settings, bindings, input } = shell;
  const { words, labels } = parts;
  const preferences: Preferences = {
    words,
    labels,
    bindings,
    input,
    settings,
    change: (change) => shell.change(change),
  };
  const back = () => shell.back();
  if (parts.theatre.display.lost) return <TroublePage trouble={new Trouble("graphics")} words={words} />;
  // A question about a dropped mod takes priority over every other screen.
  const above = mods.question ? modScreenOf(mods) : (replayScreenOf(replays) ?? modScreenOf(mods));
  if (above) return above;
  if (trouble) return <TroublePage trouble={trouble} words={words} onBack={back} />;
  const room = coop.view;
  if (room && (!match || coop.open))
    return <Lobby room={room} words={words} onBack={() => (match ? coop.show(false) : shell.quit())} />;
  if (coop.open) return <Door door={coop} words={words} />;
  if (saves.open && (!match || saves.refusal)) return saveScreenOf(saves);
  if (!match)
    return (
      <Title
        content={content}
        preferences={preferences}
        mods={summaryOf(mods)}
        saves={resumableSavesOf(saves)}
        notices={saveNoticesOf(saves)}
        onSaves={() => saves.show(true)}
        onPlay={(mode) => shell.play(mode)}
        hasRooms={parts.hasRooms}
        onCoop={() => (parts.hasRooms ? coop.show(true) : shell.tell(new Trouble("rooms")))}
        onRecordings={() => replays.show(true)}
      />
    );
  if (showing === "pause") {
    return (
      <Pause
        preferences={preferences}
        seed={match.game.seed}
        onCrew={room && (() => coop.show(true))}
        saved={modeOf(match.game)?.saved ?? false}
        onResume={back}
        onWatch={shell.solo && (() => replays.watchMatch(match))}
        onSave={() => replays.sharing.saveRecording(shareableOf(match))}
        onReport={() => replays.sharing.saveReport(match, settings)}
        onQuit={() => shell.quit()}
      />
    );
  }
  if (menu) return <Menu key={menu.id} page={menu} words={words} onChoose={(row) => shell.choose(row)} onBack={back} />;
  const { board } = shell;
  if (showing === "play" && board.toolbar)
    return (
      <Toolbar
        page={board.toolbar}
        words={words}
        keyOf={(row) => board.keyOf(row)}
        onChoose={(row) => shell.choose(row)}
      />
    );
  if (showing !== "inventory" || !match.player) return null;
  return (
    <Inventory
      player={match.player}
      words={words}
      closeKey={labels.code(bindings.codeOf("inventory"))}
      onWield={(item) => match.ask(wieldItem, { item })}
      onDrop={(item) => match.ask(dropItem, { item })}
      onClose={back}
    />
  );
}
