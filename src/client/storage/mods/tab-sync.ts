const CHANNEL = "hulljack.mods";

/**
 * Listens for changes that other tabs make to the mods, and gives the function that tells them of this tab's. A browser
 * that blocks storage may refuse the channel, and each tab then sees the others' changes only when it is loaded again.
 */
export function watchOtherTabs(onChange: () => void): () => void {
  try {
    const channel = new BroadcastChannel(CHANNEL);
    channel.addEventListener("message", onChange);
    return () => channel.postMessage("changed");
  } catch (error) {
    console.warn(`Changes to mods cannot be shared with other tabs: ${error}`);
    return () => {};
  }
}
