/**
 * Listens for changes that this site's other tabs announce, and gives the function that announces this tab's own.
 * Where storage is blocked, Firefox refuses to make a `BroadcastChannel`, and the tabs then do not hear each other.
 */
export function connectTabs(name: string, onChange: () => void): () => void {
  try {
    const channel = new BroadcastChannel(name);
    channel.addEventListener("message", onChange);
    return () => channel.postMessage("changed");
  } catch {
    return () => {};
  }
}
