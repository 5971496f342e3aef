/**
 * Calls `stop` for each uncaught error that the game's own code has thrown. Browser extensions run scripts in the page
 * too, and their errors are no reason to end the game.
 */
export function watchOwnErrors(stop: (error: unknown) => void): void {
  const ownFolder = import.meta.url.slice(0, import.meta.url.lastIndexOf("/") + 1);
  window.addEventListener("error", ({ error, filename }) => error && filename.startsWith(ownFolder) && stop(error));
}
