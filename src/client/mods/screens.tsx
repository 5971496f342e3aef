// Connects the mod screens' components to the `ModManager`.
import { ModsScreen } from "../../ui/mods/manager.tsx";
import type { ModsSummary } from "../../ui/mods/model.ts";
import { DropHint, Toast } from "../../ui/mods/news.tsx";
import { Asking } from "../../ui/mods/question.tsx";
import { detailsOf, rowOf } from "./listing.ts";
import type { ModManager } from "./manager.ts";
import { pick } from "./picking.ts";
import { restart } from "./rescue.ts";

function listOf(manager: ModManager) {
  const { lineup, question, held } = manager;
  const mod = lineup.find(manager.selected ?? "") ?? lineup.mods[0];
  return (
    <ModsScreen
      words={manager.shell.parts.words}
      rows={lineup.mods.map((each) => rowOf(manager, lineup, each))}
      details={mod && detailsOf(manager, lineup, mod)}
      news={[...manager.warnings, ...manager.news]}
      asleep={question !== undefined}
      onSelect={(selected) => manager.show({ selected })}
      onToggle={(id) => manager.toggle(id)}
      onMove={(by) => {
        if (!mod) return;
        manager.show({ selected: mod.id });
        manager.move(mod.id, by);
      }}
      onRemove={() => mod && manager.remove(mod)}
      onAdd={(kind) => pick(kind, (offers) => manager.add(offers))}
      onRestart={held ? () => restart("on") : undefined}
      onBack={() => manager.show({ open: false })}
    />
  );
}

/** The mods screen or its confirmation dialog, if either is open. */
export function modScreenOf(manager: ModManager) {
  const { open, question, shell } = manager;
  if (!open && !question) return undefined;
  return (
    <>
      {open && listOf(manager)}
      {question && <Asking words={shell.parts.words} question={question} />}
    </>
  );
}

/** The toast and the drop hint, which appear over any screen. */
export function modOverlayOf({ open, news, hovering, shell }: ModManager) {
  const { words } = shell.parts;
  return (
    <>
      {!open && news.length > 0 && <Toast words={words} news={news} />}
      {hovering && <DropHint words={words} />}
    </>
  );
}

export function summaryOf(manager: ModManager): ModsSummary {
  const { lineup, held, shell } = manager;
  const leftOut = lineup.mods.filter((mod) => manager.isLeftOut(mod));
  return {
    loaded: shell.parts.library.playable.packs.length - 1,
    leftOut: leftOut.map(({ name }) => name),
    held,
    open: () => manager.show({ open: true, selected: leftOut[0]?.id ?? manager.selected }),
  };
}
