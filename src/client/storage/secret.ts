// The secret that `hulljack play` and `hulljack dev` put in the address of the player's own page.

const STORAGE_KEY = "hulljack.secret";

/**
 * The secret in the page's address, which stays there for reloads and bookmarks. The browser also remembers it, so that
 * the player can type the address without it next time.
 */
export function pageSecret(): string | undefined {
  const [, given] = /secret=(\w+)/.exec(location.hash) ?? [];
  try {
    if (given) localStorage.setItem(STORAGE_KEY, given);
    return given ?? localStorage.getItem(STORAGE_KEY) ?? undefined;
  } catch {
    return given;
  }
}

/** Pasting the address into a tab that already shows the game changes only its fragment, which loads nothing by itself. */
export function reloadOnNewSecret(): void {
  window.addEventListener("hashchange", () => location.hash.includes("secret=") && location.reload());
}
