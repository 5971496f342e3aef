// Routes files that are dropped on the window to the handler for their kind: a recording, a save or mods.
import { droppedUpload, type ModUpload, zipUpload } from "../screens/mods/mod-upload.ts";
import { RECORDING_TYPE } from "../screens/replay/recording-files.ts";
import { SAVE_EXTENSION } from "../screens/saves/save-files.ts";

interface DropHandlers {
  recording(file: File): void;
  save(file: File): void;
  mods(uploads: ModUpload[]): void;
  /** Called when files that may be mods are dragged over the window, and when they leave it. */
  hover(over: boolean): void;
}

/** A lone JSON file is never a mod. Until a drop, only the types of its files can be read. */
function isRecording([item, other]: readonly DataTransferItem[]): boolean {
  return !other && item?.kind === "file" && item.type === RECORDING_TYPE;
}

function uploadOf(item: DataTransferItem): ModUpload[] {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return [droppedUpload(entry as FileSystemDirectoryEntry)];
  return file ? [zipUpload(file)] : [];
}

/** Call this during the drop event, because the browser empties the list as soon as the event is over. */
function route(items: readonly DataTransferItem[], handlers: DropHandlers): void {
  const lone = items.length === 1 ? items[0]?.getAsFile() : undefined;
  if (lone && isRecording(items)) handlers.recording(lone);
  else if (lone?.name.toLowerCase().endsWith(SAVE_EXTENSION)) handlers.save(lone);
  else {
    const uploads = items.flatMap(uploadOf);
    if (uploads.length > 0) handlers.mods(uploads);
  }
}

/** Listens for drops. No drop navigates away from the page, not even that of a link. */
export function watchDrops(handlers: DropHandlers): void {
  const itemsIn = ({ dataTransfer }: DragEvent) => [...(dataTransfer?.items ?? [])];
  let entered: EventTarget | null = null;
  window.addEventListener("dragenter", (event) => {
    event.preventDefault();
    entered = event.target;
    handlers.hover((event.dataTransfer?.types.includes("Files") ?? false) && !isRecording(itemsIn(event)));
  });
  // Going from one element to the next, the new one is entered before the old one is left.
  window.addEventListener("dragleave", ({ target }) => target === entered && handlers.hover(false));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    handlers.hover(false);
    route(itemsIn(event), handlers);
  });
}
