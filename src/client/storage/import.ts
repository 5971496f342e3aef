// Copies what a browser has stored into the data folder. Nothing in the folder is overwritten, and the browser's copy
// is left as it is. Each item is noted in the `imported` document, so that one which the player deletes stays deleted.
import { type DocumentFields, fieldsOf, readableFields } from "../../session/player-data/documents.ts";
import type { PlayerData } from "./player-data.ts";
import { withKeysOf } from "./player-identity.ts";

/** Runs `copy` unless the item has been imported before. */
type Once = (item: string, copy: () => Promise<unknown>) => Promise<void>;

async function importSettings(from: PlayerData, to: PlayerData): Promise<void> {
  const offered = readableFields(await from.documents.read("settings"));
  const kept = await to.documents.read("settings");
  const missing = Object.entries(offered).filter(([name]) => !(name in kept));
  if (missing.length > 0) await to.documents.change("settings", Object.fromEntries(missing));
}

async function importKeys(from: PlayerData, to: PlayerData): Promise<void> {
  const change = withKeysOf(await to.documents.read("player"), await from.documents.read("player"));
  if (change) await to.documents.change("player", change);
}

async function importSaves(from: PlayerData, to: PlayerData, once: Once): Promise<void> {
  for (const slot of await from.saves.saves.read())
    await once(`save ${slot.key}`, () => to.saves.saves.write(slot, []));
}

async function importMods(from: PlayerData, to: PlayerData, once: Once): Promise<void> {
  const { mods, choices } = await from.mods.read();
  // The choices go first, since a mod that arrives in the folder with no choice is turned on.
  if (choices.length > 0) {
    await once(`choices ${choices.map(({ id, on }) => `${on ? "+" : "-"}${id}`).join("")}`, () =>
      to.mods.write({
        choose: (kept) => [...kept, ...choices.filter(({ id }) => !kept.some((each) => each.id === id))],
      }),
    );
  }
  for (const mod of mods) {
    await once(`mod ${mod.id} ${mod.stamp}`, async () => {
      const isInstalled = (await to.mods.read()).mods.some(({ id }) => id === mod.id);
      if (!isInstalled && "files" in mod) await to.mods.write({ put: [mod], choose: (kept) => kept });
    });
  }
}

/** Returns the errors that occurred. Whatever was not copied is tried again at the next visit. */
export async function importPlayerData(from: PlayerData, to: PlayerData): Promise<unknown[]> {
  let imported: Promise<DocumentFields> | undefined;
  const once: Once = async (item, copy) => {
    imported ??= to.documents.read("imported");
    if (fieldsOf(await imported)[item]) return;
    await copy();
    await to.documents.change("imported", { [item]: true });
  };
  const parts = [importSettings, importKeys, importSaves, importMods];
  const outcomes = await Promise.allSettled(parts.map((part) => part(from, to, once)));
  return outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
}
