// Steps that bring a save's snapshot from an older version to the next. They change it in place.
type Loose = Record<string, unknown>;

function isRecord(value: unknown): value is Loose {
  return typeof value === "object" && value !== null;
}

/** In version 1 a level had one floor, and a point had no tier. A component's state is no point, whatever its fields. */
function addTiers(snapshot: Loose): void {
  // A field may itself be called `state`, so each value says whether its keys are the names of fields.
  const waiting: [value: unknown, isFields: boolean][] = [[snapshot, false]];
  for (const [value, isFields] of waiting) {
    if (!isRecord(value)) continue;
    if (!isFields && Object.keys(value).join() === "x,y") value.tier = 0;
    if (!isFields && isRecord(value.cells) && "runs" in value.cells)
      Object.assign(value.cells, { rises: [0], relief: [] });
    for (const [key, child] of Object.entries(value))
      waiting.push([child, !isFields && ["state", "settings", "fields"].includes(key)]);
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
