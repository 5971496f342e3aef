/**
 * Asks the browser to keep this site's storage, and says whether it has promised to. Without that promise it may clear
 * the storage to make room, and Safari clears it after a week without a visit. Over plain http it cannot be asked.
 */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}
