// Stands in for a hall's program. It answers each order, until one that it receives makes it stick.
import { parentPort } from "node:worker_threads";

parentPort.postMessage([{ kind: "loaded", mods: [] }]);
parentPort.on("message", (orders) => {
  for (const { kind, code } of orders) {
    if (kind === "receive") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    parentPort.postMessage([{ kind: "list", code }]);
  }
});
