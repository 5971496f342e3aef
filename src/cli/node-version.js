// This file is plain JavaScript with no imports, because `npm start` runs it before anything is installed or built.

/** Whether a version is in a range whose alternatives are each `^X.Y.Z` or `>=X.Y.Z`, with X above 0. */
function isInRange(version, range) {
  const [major, minor, patch] = version.split(".").map((part) => Number.parseInt(part, 10));
  return range.split("||").some((alternative) => {
    const [leastMajor, leastMinor, leastPatch] = alternative.match(/\d+/g).map(Number);
    if (major !== leastMajor) return major > leastMajor && alternative.includes(">=");
    return minor > leastMinor || (minor === leastMinor && patch >= leastPatch);
  });
}

function inWords(alternative) {
  const [major, minor, patch] = alternative.match(/\d+/g);
  const least = [major, minor, patch].join(".").replace(/(\.0)+$/, "");
  return alternative.includes(">=") ? `${least} or later` : `${least} or a later ${major}.x`;
}

/** What to tell a user whose version of Node is outside the range in `engines`, or nothing if it is inside. */
export function nodeVersionProblem(version, range) {
  if (isInRange(version, range)) return undefined;
  return [
    `Hulljack does not support Node ${version}. It needs one of these:`,
    ...range.split("||").map((alternative) => `  Node ${inWords(alternative)}`),
    "Install the LTS release from https://nodejs.org, and then run this command again.",
  ].join("\n");
}
