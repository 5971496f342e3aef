import { TaskQueue } from "../../engine/core/task-queue.ts";

/** A browser fails requests when thousands are waiting, so only this many are made at once. */
const PARALLEL_REQUESTS = 8;
/** The waits before each further attempt, after a network failure or an answer that the server is busy. */
const RETRY_SECONDS = [1, 4, 15, 45];

class RefusedDownload extends Error {}

const queues = Array.from({ length: PARALLEL_REQUESTS }, () => ({ tasks: new TaskQueue(), waiting: 0 }));

async function fetchOnce(url: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (response.ok) return new Uint8Array(await response.arrayBuffer());
  const Failure = response.status === 429 || response.status >= 500 ? Error : RefusedDownload;
  throw new Failure(`the server answered ${response.status}`);
}

/** Fetches one of a pack's files, once. */
export function download(url: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url === "") return Promise.reject(new RefusedDownload("its pack is no longer loaded"));
  const queue = queues.reduce((shortest, other) => (other.waiting < shortest.waiting ? other : shortest));
  queue.waiting++;
  return queue.tasks.run(() => fetchOnce(url)).finally(() => queue.waiting--);
}

/** As `download`, but a failure that may pass is tried again for about a minute. */
export async function downloadWithRetries(url: string): Promise<Uint8Array<ArrayBuffer>> {
  for (const seconds of RETRY_SECONDS) {
    try {
      return await download(url);
    } catch (error) {
      if (error instanceof RefusedDownload) throw error;
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    }
  }
  return download(url);
}
