// `?mods=off` starts the game with none of the player's mods, so that a bad one can always be reached and turned off.

export function areModsDisabled(): boolean {
  return new URLSearchParams(location.search).get("mods") === "off";
}

export function restartWithMods(mods: "on" | "off"): void {
  const address = new URL(location.href);
  if (mods === "off") address.searchParams.set("mods", "off");
  else address.searchParams.delete("mods");
  location.assign(address);
}
