// Runs in the page, before the game. It stands in for a 60 Hz screen: the page's clock moves on by a sixtieth of a
// second for each frame, however long the frame takes, and intervals fire by that clock.
(() => {
  const FRAME_MS = 1000 / 60;
  const realFrame = requestAnimationFrame.bind(window);
  const [frames, intervals] = [new Map(), new Map()];
  let [now, lastId] = [0, 0];

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => {
    frames.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => frames.delete(id);
  window.setInterval = (callback, every) => {
    intervals.set(++lastId, { callback, every, due: now + every });
    return lastId;
  };
  window.clearInterval = (id) => intervals.delete(id);

  /** The marks are like those of src/client/app/profiling.ts. What a callback has left to a promise, such as a sound, counts. */
  async function run(callback) {
    console.timeStamp("other");
    callback(now);
    await Promise.resolve();
    console.timeStamp("idle");
  }

  async function pass(milliseconds) {
    const end = now + milliseconds;
    for (;;) {
      const [next] = [...intervals.values()].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      now = next.due;
      next.due += next.every;
      await run(next.callback);
    }
    now = end;
  }

  window.steppedScreen = {
    /** Gives the draw calls that it took. A frame that is longer than usual is one that a slow machine would draw. */
    async frame(milliseconds = FRAME_MS) {
      await new Promise(realFrame);
      const before = glMeter.drawCalls;
      console.timeStamp("frame");
      await pass(milliseconds);
      const callbacks = [...frames.values()];
      frames.clear();
      for (const callback of callbacks) await run(callback);
      glMeter.drain();
      return glMeter.drawCalls - before;
    },
  };
})();
