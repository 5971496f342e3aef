import { Worker } from "node:worker_threads";
import type { PackSource } from "../../engine/packs/pack-source.ts";
import { RoomError } from "../../net/transport.ts";
import type { CompiledCode } from "../code-mods/compile.ts";
import type { ServerLimits } from "./limits.ts";
import type {
  FromRoomMessage,
  FromWorkerMessage,
  ToRoomMessage,
  ToWorkerMessage,
  WorkerData,
} from "./worker-messages.ts";

/**
 * A worker with no uploaded mods gets a large heap, because it may hold every room, and it runs only what the server's
 * owner chose.
 */
const UNMODDED_HEAP_MEGABYTES = 2048;

/** The main thread's handle on one room inside a worker. */
export interface RoomHandle {
  /** The ids of the host's mods that loaded. */
  readonly mods: string[];
  /** The names of the bundled packs that are enabled in the room. */
  readonly bundled: string[];
  send(message: ToRoomMessage): void;
  onMessage(listener: (report: FromRoomMessage) => void): void;
  release(): void;
}

/** Posting to a worker has a fixed cost that outweighs a message's contents, so messages are batched for this long. */
const BATCH_MS = 4;

/**
 * The main thread's handle on one worker thread, which runs rooms with one set of mods. It batches outgoing messages,
 * and stops a worker that is stuck.
 */
class RoomWorker {
  readonly listeners = new Map<string, (report: FromRoomMessage) => void>();
  readonly loaded: Promise<string[]>;
  private readonly pending: ToWorkerMessage[] = [];

  constructor(
    private readonly worker: Worker,
    stallSeconds: number,
    onEnd: () => void,
  ) {
    let silentSeconds = 0;
    // Silent seconds are counted by the interval and not read from a clock, so that a machine that wakes from sleep
    // does not mistake its workers for stuck.
    const watch = setInterval(() => {
      if (++silentSeconds <= stallSeconds) return;
      console.error("A worker was stuck, and its rooms were closed.");
      this.stop();
    }, 1000);
    this.worker.on("error", (error) => console.error(`A worker failed, and its rooms were closed: ${error.message}`));
    this.loaded = new Promise((resolve, reject) => {
      this.worker.on("message", (list: FromWorkerMessage[]) => {
        silentSeconds = 0;
        for (const report of list) {
          if (report.kind === "loaded") resolve(report.mods);
          else if (report.kind === "refused") reject(new RoomError("malformed", report.reason));
          else this.listeners.get(report.code)?.(report);
        }
      });
      this.worker.once("exit", () => {
        clearInterval(watch);
        onEnd();
        reject(new RoomError("lost", "The server could not load these mods."));
        for (const listener of this.listeners.values()) listener({ kind: "ended" });
      });
    });
  }

  post(message: ToWorkerMessage): void {
    if (this.pending.push(message) === 1) setTimeout(() => this.worker.postMessage(this.pending.splice(0)), BATCH_MS);
  }

  stop(): void {
    void this.worker.terminate();
  }
}

function isModded(key: string): boolean {
  return !key.startsWith("/");
}

/**
 * The pool of worker threads that run rooms, as seen from the main thread. It starts one worker for each distinct set
 * of mods.
 */
export class RoomWorkerPool {
  /**
   * The key is the hash of the worker's mods, if it has any, followed by the names of its bundled packs, each after a
   * slash.
   */
  private readonly workers = new Map<string, RoomWorker>();

  /** `program` is the file that each worker runs. */
  constructor(
    private readonly program: string,
    private served: readonly PackSource[],
    private readonly limits: ServerLimits,
    private readonly bundled: readonly PackSource[] = [],
    private readonly codeMods: readonly CompiledCode[] = [],
  ) {}

  /** Adds a room to the worker for its mods, and resolves once they have loaded. `mods` is the pack sources as JSON. */
  async addRoom(
    code: string,
    hash: string | undefined,
    mods: string,
    wanted: readonly string[] = [],
  ): Promise<RoomHandle> {
    const bundled = this.bundled.filter(({ root }) => wanted.includes(root));
    const names = bundled.map(({ root }) => root);
    if (wanted.some((name) => !names.includes(name)))
      throw new RoomError("version", "The server lacks a bundled pack that this page has.");
    const key = `${hash ?? ""}/${names.join("/")}`;
    const roomWorker =
      this.workers.get(key) ?? this.start(key, { served: this.served, bundled, mods, codeMods: this.codeMods });
    roomWorker.listeners.set(code, () => {});
    return {
      mods: await roomWorker.loaded,
      bundled: names,
      send: (message) => roomWorker.post({ ...message, code }),
      onMessage: (listener) => roomWorker.listeners.set(code, listener),
      release: () => {
        roomWorker.post({ kind: "end", code });
        roomWorker.listeners.delete(code);
        if (roomWorker.listeners.size > 0 || hash === undefined) return;
        this.forget(key, roomWorker);
        roomWorker.stop();
      },
    };
  }

  reload(served: readonly PackSource[]): void {
    this.served = served;
    for (const roomWorker of this.workers.values()) roomWorker.post({ kind: "reload", served });
  }

  private start(key: string, workerData: WorkerData): RoomWorker {
    const { modSets, modHeapMegabytes, stallSeconds } = this.limits;
    if (isModded(key) && [...this.workers.keys()].filter(isModded).length >= modSets)
      throw new RoomError("busy", "The server is running as many sets of mods as it may.");
    const resourceLimits = { maxOldGenerationSizeMb: isModded(key) ? modHeapMegabytes : UNMODDED_HEAP_MEGABYTES };
    const worker = new Worker(this.program, { workerData, resourceLimits });
    const roomWorker: RoomWorker = new RoomWorker(worker, stallSeconds, () => this.forget(key, roomWorker));
    this.workers.set(key, roomWorker);
    return roomWorker;
  }

  private forget(key: string, roomWorker: RoomWorker): void {
    if (this.workers.get(key) === roomWorker) this.workers.delete(key);
  }
}
