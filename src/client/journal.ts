/** A fault whose message counts something could otherwise fill the console, and the memory. */
const MOST_FAULTS = 500;

/** Tells the console of each distinct fault, once. */
export function faultReporter(): (report: string) => void {
  const told = new Set<string>();
  return (report) => {
    if (told.has(report) || told.size >= MOST_FAULTS) return;
    told.add(report);
    console.error(report);
  };
}
