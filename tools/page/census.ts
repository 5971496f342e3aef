// Counts what a page holds on to, once its garbage has been collected.
import type { CDPSession, Page } from "playwright-core";

const MEGABYTE = 1024 * 1024;

export type Census = Record<string, number>;

interface HeapSnapshot {
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
  readonly nodes: readonly number[];
}

/** The bytes of the page's own values. Compiled code is left out: the engine adds to that for many minutes. */
async function heapOf(devtools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, sizeAt] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][nodes[node + typeAt] as number];
    if (type !== "code" && type !== "native") bytes += nodes[node + sizeAt] as number;
  }
  return bytes;
}

export async function censusOf(page: Page, devtools: CDPSession): Promise<Census> {
  // What the first collection frees may be all that held more, in the browser's own heap.
  for (let round = 0; round < 2; round++) await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("Performance.enable");
  const { metrics } = await devtools.send("Performance.getMetrics");
  const metric = (wanted: string) => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  const { backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  return {
    heapMegabytes: (await heapOf(devtools)) / MEGABYTE,
    typedArrayMegabytes: backingStorageSize / MEGABYTE,
    ...(await page.evaluate(() => glMeter.live())),
    domNodes: metric("Nodes"),
    listeners: metric("JSEventListeners"),
    audioNodes: metric("AudioHandlers"),
  };
}
