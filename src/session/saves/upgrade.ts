// Steps that bring a save's snapshot from an older version to the next. They change it in place.
type Loose = Record<string, unknown>;

function isRecord(value: unknown): value is Loose {
  return typeof value === "object" && value !== null;
}

/** In version 1 a level had one floor, and a point had no tier. A component's state is no point, whatever its fields. */
function addTiers(snapshot: Loose): void {
  const waiting: [key: string, value: unknown][] = [["", snapshot]];
  for (const [key, value] of waiting) {
    if (!isRecord(value)) continue;
    if (key === "cells" && "runs" in value) Object.assign(value, { rises: [0], relief: [] });
    const isFields = ["state", "settings", "fields"].includes(key);
    if (!isFields && Object.keys(value).join() === "x,y") value.tier = 0;
    else for (const entry of Object.entries(value)) waiting.push(entry);
  }
}

const STEPS = new Map<unknown, (snapshot: Loose) => void>([[1, addTiers]]);

/** It has not been checked yet, so it may be anything. */
export function upgrade(snapshot: unknown): void {
  while (isRecord(snapshot) && STEPS.has(snapshot.version)) {
    STEPS.get(snapshot.version)?.(snapshot);
    snapshot.version = Number(snapshot.version) + 1;
  }
}
