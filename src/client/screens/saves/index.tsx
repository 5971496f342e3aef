// Connects the save screens' components to the `SavesController`.

import { TICKS_PER_SECOND } from "../../../engine/core/time.ts";
import type { Content } from "../../../engine/runtime/content.ts";
import { levels } from "../../../features/levels/level.ts";
import { modes, modesInOrder } from "../../../features/modes/mode.ts";
import { currentId } from "../../../session/saves/rename.ts";
import { words } from "../../i18n/page-language.ts";
import type { SaveSlot } from "../../storage/saves/save-store.ts";
import type { ResumableSave, TitleNotice } from "../title/title-screen.tsx";
import { BackupList } from "./backup-list.tsx";
import { exportSave, pickSave } from "./save-files.ts";
import { SaveErrorPage, SaveList, SaveNote } from "./save-list.tsx";
import type { SavesController } from "./saves-controller.ts";

/** A save's headline, which says where the crew is and how far it has come. */
export function saveHeadlineOf(summary: SaveSlot["summary"], content: Content): string {
  if (summary.mode === "") return words.say("saves-unreadable");
  const level = content.all(levels).get(currentId(content, levels, summary.level));
  const minutes = Math.floor(summary.ticks / TICKS_PER_SECOND / 60);
  const own = summary.words && content.phrases.has(summary.words.id) ? summary.words : undefined;
  const progress = own ? words.phrase(own) : words.say("saves-played", { minutes });
  return words.say("saves-headline", { place: level ? words.phrase(level.name) : summary.level, progress });
}

function detailsOf({ savedAt, summary }: SaveSlot): string {
  return words.say("saves-details", { when: new Date(savedAt), crew: summary.crew.join(", ") });
}

function hintOf({ storage: { folder, isDevCopy } }: SavesController): string {
  if (isDevCopy) return words.say("saves-hint-dev");
  return folder ? words.say("saves-hint-folder", { folder }) : words.say("saves-hint");
}

export function saveScreenOf(saves: SavesController) {
  const { app, slots, backups } = saves;
  const { content } = app;
  const error = app.screens.open.saveError;
  const describe = (slot: SaveSlot) => ({
    key: slot.key,
    headline: saveHeadlineOf(slot.summary, content),
    details: detailsOf(slot),
  });
  if (error) return <SaveErrorPage refusal={error} onBack={() => saves.show(true)} />;
  if (backups.value) {
    const rows = backups.value.map((backup) => ({ ...describe(backup), restore: () => saves.restore(backup) }));
    return <BackupList rows={rows} onBack={() => saves.show(true)} />;
  }
  const rows = slots.all.map((slot) => ({
    ...describe(slot),
    stored: slots.isStored(slot),
    missing: slot.packs.filter(({ id }) => !content.hasPack(id)).map(({ name }) => name),
    load: () => saves.load(slot),
    export: () => exportSave(slot),
    showBackups: () => saves.showBackups(slot),
    remove: slot.readOnly ? undefined : () => slots.remove(slot),
  }));
  const fresh = modesInOrder(content)
    .filter((id, index) => index === 0 || content.get(modes, id).saved)
    .map((id) => ({ id, name: words.phrase(content.get(modes, id).name), start: () => app.play(id) }));
  return (
    <SaveList
      hint={hintOf(saves)}
      rows={rows}
      fresh={fresh}
      onImport={() => pickSave((file) => saves.import(file))}
      onBack={() => saves.show(false)}
    />
  );
}

/** The saves that the title screen can continue, latest first. */
export function resumableSavesOf(saves: SavesController): ResumableSave[] {
  const { content } = saves.app;
  return saves.slots.all.map((slot) => ({
    mode: currentId(content, modes, slot.summary.mode),
    headline: saveHeadlineOf(slot.summary, content),
    play: () => saves.continueLatest(slot.summary.mode),
  }));
}

export function saveNoticesOf(saves: SavesController): TitleNotice[] {
  const { atRisk, storage } = saves;
  const notices: TitleNotice[] = storage.isLocalGuest ? [{ text: words.say("saves-local-guest") }] : [];
  if (!atRisk) return notices;
  const action = { label: words.say("saves-export-latest"), run: () => exportSave(atRisk) };
  return [...notices, { text: words.say("saves-at-risk"), action }];
}

export function saveOverlayOf({ app, slots, missingPackNames, storage }: SavesController) {
  const place = storage.folder ? "folder" : "hitch";
  if (slots.writeError.value) return <SaveNote text={words.say(`saves-${place}-${slots.writeError.value}`)} />;
  if (slots.isUnreadable.value && storage.folder && !app.match)
    return <SaveNote text={words.say("saves-folder-unread")} />;
  return missingPackNames.value.length > 0 ? (
    <SaveNote text={words.say("saves-asleep", { mods: missingPackNames.value.join(", ") })} />
  ) : null;
}
