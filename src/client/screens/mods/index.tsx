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
  const { modList, selected, modsDisabled, app } = manager;
  const mod = modList.find(selected.value ?? "") ?? modList.mods[0];
  return (
    <ModsScreen
      rows={modList.mods.map((each) => modRowOf(manager, modList, each))}
      details={mod && modDetailsOf(manager, modList, mod)}
      notices={[...manager.warnings, ...manager.notices.value]}
      inert={app.screens.top !== "mods"}
      onSelect={(id) => {
        selected.value = id;
      }}
      onToggle={(id) => manager.toggle(id)}
      onMove={(by) => {
        if (!mod) return;
        selected.value = mod.id;
        manager.move(mod.id, by);
      }}
      onOptions={() => app.screens.set("options", { pack: mod?.id })}
      onRemove={() => mod && manager.remove(mod)}
      onAdd={(kind) => pickMods(kind, (uploads) => manager.add(uploads))}
      onRestart={modsDisabled ? () => restartWithMods("on") : undefined}
      onBack={() => manager.show(false)}
    />
  );
}

/** The mods screen and its confirmation dialog, of which either or both may be open. */
export function modScreenOf(manager: ModManager) {
  const { screens } = manager.app;
  const { mods, modQuestion } = screens.open;
  return (
    <>
      {mods && modListScreenOf(manager)}
      {modQuestion && <ModQuestionDialog question={modQuestion} />}
    </>
  );
}

/** The toast and the drop hint, which appear over any screen. */
export function modOverlayOf({ notices, hovering, app }: ModManager) {
  const { screens } = app;
  return (
    <>
      {!screens.open.mods && notices.value.length > 0 && <ModToast notices={notices.value} />}
      {hovering.value && <DropHint />}
    </>
  );
}

export function modsSummaryOf(manager: ModManager): ModsSummary {
  const { modList, modsDisabled, app } = manager;
  const leftOut = modList.mods.filter((mod) => manager.isLeftOut(mod));
  return {
    loaded: app.loadedPacks.playable.packs.length - 1,
    leftOut: leftOut.map(({ name }) => name),
    modsDisabled,
    open: () => {
      if (leftOut[0]) manager.selected.value = leftOut[0].id;
      manager.show(true);
    },
  };
}
