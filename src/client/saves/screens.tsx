import { TICKS_PER_SECOND } from "../../core/time.ts";
import { modes, modesInOrder } from "../../features/modes/mode.ts";
import { levels } from "../../features/places/level.ts";
import type { Content } from "../../runtime/content.ts";
import { idNow } from "../../session/saves/rename.ts";
import { RefusedSave, SaveList, SaveNote } from "../../ui/saves/saves.tsx";
import type { Words } from "../../view/text/words.ts";
import { exportSave, pickSave } from "./files.ts";
import type { Saves } from "./saves.ts";
import type { Slot } from "./store.ts";

/** Where the crew is, and how far it has come. */
export function headlineOf({ summary }: Slot, content: Content, words: Words): string {
  const level = content.all(levels).get(idNow(content, levels, summary.level));
  const minutes = Math.floor(summary.ticks / TICKS_PER_SECOND / 60);
  const own = summary.words && content.phrases.has(summary.words.id) ? summary.words : undefined;
  const progress = own ? words.phrase(own) : words.say("saves-played", { minutes });
  return words.say("saves-headline", { place: level ? words.phrase(level.name) : summary.level, progress });
}

export function saveScreenOf(saves: Saves) {
  const { shell, slots, refusal } = saves;
  const { content } = shell;
  const { words } = shell.parts;
  if (refusal) return <RefusedSave words={words} refusal={refusal} onBack={() => saves.show(true)} />;
  const rows = slots.all.map((slot) => ({
    key: slot.key,
    headline: headlineOf(slot, content, words),
    savedAt: slot.savedAt,
    crew: slot.summary.crew,
    stored: slots.isStored(slot),
    missing: slot.packs.filter(({ id }) => !content.packs.some((pack) => pack.id === id)).map(({ name }) => name),
    load: () => saves.load(slot),
    export: () => exportSave(slot),
    remove: () => slots.remove(slot),
  }));
  const fresh = modesInOrder(content)
    .filter((id, index) => index === 0 || content.get(modes, id).saved)
    .map((id) => ({ id, name: words.phrase(content.get(modes, id).name), start: () => shell.play(id) }));
  return (
    <SaveList
      words={words}
      rows={rows}
      fresh={fresh}
      onImport={() => pickSave((file) => saves.import(file))}
      onBack={() => saves.show(false)}
    />
  );
}

export function saveOverlayOf({ shell, slots, asleep }: Saves) {
  const { words } = shell.parts;
  if (slots.hitch) return <SaveNote text={words.say(`saves-hitch-${slots.hitch}`)} />;
  return asleep.length > 0 ? <SaveNote text={words.say("saves-asleep", { mods: asleep.join(", ") })} /> : null;
}
