// Loaded into each thread of a server that is being measured. The main one answers the process that started it.
import { isMainThread } from "node:worker_threads";

const threads = new BroadcastChannel("meter");
threads.unref();

function liveBytes() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

if (isMainThread) {
  process.on("message", (wanted) => {
    const { user, system } = process.cpuUsage();
    if (wanted === "time") return process.send((user + system) / 1e6);
    const resident = process.memoryUsage.rss();
    threads.onmessage = ({ data }) => process.send({ resident, live: data + liveBytes() });
    threads.postMessage("memory");
  });
} else {
  threads.onmessage = () => threads.postMessage(liveBytes());
}
