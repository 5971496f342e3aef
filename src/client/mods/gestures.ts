// The two ways to hand over files. Both work over plain http, where the File System Access API does not.
import { droppedOffer, type Offer, pickedOffer, zipOffer } from "./intake.ts";

export function pick(kind: "folder" | "zip", take: (offers: Offer[]) => void): void {
  const input = document.createElement("input");
  input.type = "file";
  if (kind === "folder") input.webkitdirectory = true;
  else Object.assign(input, { accept: ".zip", multiple: true });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    if (files.length > 0) take(kind === "folder" ? [pickedOffer(files)] : files.map(zipOffer));
  });
  input.click();
}

/** The browser empties a drop's list as soon as its event is over. */
function offersIn(items: Iterable<DataTransferItem>): Offer[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return [droppedOffer(entry as FileSystemDirectoryEntry)];
    const file = item.getAsFile();
    return file ? [zipOffer(file)] : [];
  });
}

/** No drop leads away from the page, not even that of a link. */
export function watchDrops(take: (offers: Offer[]) => void, hover: (over: boolean) => void): void {
  let entered: EventTarget | null = null;
  window.addEventListener("dragenter", (event) => {
    event.preventDefault();
    entered = event.target;
    hover(event.dataTransfer?.types.includes("Files") ?? false);
  });
  // Going from one element to the next, the new one is entered before the old one is left.
  window.addEventListener("dragleave", ({ target }) => target === entered && hover(false));
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    hover(false);
    const offers = offersIn(event.dataTransfer?.items ?? []);
    if (offers.length > 0) take(offers);
  });
}
