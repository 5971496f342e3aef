// Connects the mod screens' components to the `ModManager`.

import { modDetailsOf, modRowOf } from "./build-view-model.ts";
import type { ModManager } from "./mod-manager.ts";
import { DropHint, ModToast } from "./mod-notices.tsx";
import { ModQuestionDialog } from "./mod-question-dialog.tsx";
import { ModsScreen } from "./mods-screen.tsx";
import { pickMods } from "./pick-mods.ts";
import { restartWithMods } from "./safe-mode.ts";
import type { ModsSummary } from "./view-model.ts";

function modListScreenOf(manager: ModManager) {
  const { modList, question, modsDisabled } = manager;
  const mod = modList.find(manager.selected ?? "") ?? modList.mods[0];
  return (
    <ModsScreen
      words={manager.app.parts.words}
      rows={modList.mods.map((each) => modRowOf(manager, modList, each))}
      details={mod && modDetailsOf(manager, modList, mod)}
      notices={[...manager.warnings, ...manager.notices]}
      inert={question !== undefined}
      onSelect={(selected) => manager.show({ selected })}
      onToggle={(id) => manager.toggle(id)}
      onMove={(by) => {
        if (!mod) return;
        manager.show({ selected: mod.id });
        manager.move(mod.id, by);
      }}
      onRemove={() => mod && manager.remove(mod)}
      onAdd={(kind) => pickMods(kind, (uploads) => manager.add(uploads))}
      onRestart={modsDisabled ? () => restartWithMods("on") : undefined}
      onBack={() => manager.show({ open: false })}
    />
  );
}

/** The mods screen or its confirmation dialog, if either is open. */
export function modScreenOf(manager: ModManager) {
  const { open, question, app } = manager;
  if (!open && !question) return undefined;
  return (
    <>
      {open && modListScreenOf(manager)}
      {question && <ModQuestionDialog words={app.parts.words} question={question} />}
    </>
  );
}

/** The toast and the drop hint, which appear over any screen. */
export function modOverlayOf({ open, notices, hovering, app }: ModManager) {
  const { words } = app.parts;
  return (
    <>
      {!open && notices.length > 0 && <ModToast words={words} notices={notices} />}
      {hovering && <DropHint words={words} />}
    </>
  );
}

export function modsSummaryOf(manager: ModManager): ModsSummary {
  const { modList, modsDisabled, app } = manager;
  const leftOut = modList.mods.filter((mod) => manager.isLeftOut(mod));
  return {
    loaded: app.parts.loadedPacks.playable.packs.length - 1,
    leftOut: leftOut.map(({ name }) => name),
    modsDisabled,
    open: () => manager.show({ open: true, selected: leftOut[0]?.id ?? manager.selected }),
  };
}
