// Runs in the page, before the game. It counts at each WebGL context: draw calls, and objects that are not yet deleted.
(() => {
  const KINDS = ["Texture", "Buffer", "Framebuffer", "Renderbuffer", "Program", "Shader", "VertexArray"];
  /** Which argument says how many vertices to draw. */
  const COUNT_AT = { drawArrays: 2, drawElements: 1, drawArraysInstancedANGLE: 2, drawElementsInstancedANGLE: 1 };
  const live = new Map(KINDS.map((kind) => [kind, new Set()]));
  const contexts = new Set();
  const metered = new WeakSet();
  let rasterising = true;
  const meter = {
    drawCalls: 0,
    /** While this is off, every call is still made, but touches no pixel, and the canvases are not shown. */
    rasterise(on) {
      rasterising = on;
      document.getElementById("stage").style.opacity = on ? "" : "0";
    },
    live: () => Object.fromEntries([...live].map(([kind, objects]) => [kind, objects.size])),
    /** Waits until all that was sent has been drawn, so that a full queue never holds the game's own calls up. */
    drain() {
      for (const gl of contexts) gl.getError();
    },
  };

  function around(owner, name, wrap) {
    if (owner[name]) owner[name] = wrap(owner[name]);
  }

  function attach(owner) {
    if (!owner || metered.has(owner)) return owner;
    metered.add(owner);
    for (const [name, at] of Object.entries(COUNT_AT)) {
      around(owner, name, (draw) => (...args) => {
        meter.drawCalls++;
        if (!rasterising) args[at] = 0;
        draw.apply(owner, args);
      });
    }
    around(owner, "clear", (clear) => (bits) => clear.call(owner, rasterising ? bits : 0));
    for (const [kind, objects] of live) {
      const suffix = kind === "VertexArray" ? "OES" : "";
      around(owner, `create${kind}${suffix}`, (create) => (...args) => {
        const object = create.apply(owner, args);
        objects.add(object);
        return object;
      });
      around(owner, `delete${kind}${suffix}`, (remove) => (object) => {
        objects.delete(object);
        remove.call(owner, object);
      });
    }
    around(owner, "getExtension", (get) => (name) => attach(get.call(owner, name)));
    return owner;
  }

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (!(context instanceof WebGLRenderingContext)) return context;
    contexts.add(context);
    return attach(context);
  };
  window.glMeter = meter;
})();
