export type ProfilePhase = "simulation" | "view" | "hud" | "screens";

/** Marks where a kind of work starts, in a browser's profile. The `frame` benchmark divides its time by these. */
export function startPhase(phase: ProfilePhase): void {
  console.timeStamp(phase);
}
