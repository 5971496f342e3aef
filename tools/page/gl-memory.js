// Runs in the page, before the game. It counts the bytes that WebGL's textures and buffers hold. It is apart from
// gl-meter.js because it slows every upload, which would spoil a benchmark.
(() => {
  const { prototype } = WebGLRenderingContext;
  const held = { textureBytes: new Map(), bufferBytes: new Map() };

  function after(name, note) {
    const call = prototype[name];
    prototype[name] = function (...args) {
      call.apply(this, args);
      note(this, ...args);
    };
  }

  after("texImage2D", (gl, _target, _level, _format, ...rest) => {
    const { width, height } = rest.length > 3 ? { width: rest[0], height: rest[1] } : rest[2];
    held.textureBytes.set(gl.getParameter(gl.TEXTURE_BINDING_2D), width * height * (rest[4] === gl.FLOAT ? 16 : 4));
  });
  after("bufferData", (gl, target, data) => {
    const binding = target === gl.ARRAY_BUFFER ? gl.ARRAY_BUFFER_BINDING : gl.ELEMENT_ARRAY_BUFFER_BINDING;
    held.bufferBytes.set(gl.getParameter(binding), data.byteLength ?? data);
  });
  after("deleteTexture", (_, texture) => held.textureBytes.delete(texture));
  after("deleteBuffer", (_, buffer) => held.bufferBytes.delete(buffer));

  const totalOf = (sizes) => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0);
  window.glMemory = () => Object.fromEntries(Object.entries(held).map(([kind, sizes]) => [kind, totalOf(sizes)]));
})();
