import Phaser from "phaser";

export const DITHER_NODE = "HulljackDither";

const HEADER = `
float bayer2(vec2 cell) { return fract(cell.x * 0.5 + cell.y * cell.y * 0.75); }
float bayer4(vec2 pixel) { return bayer2(mod(floor(pixel * 0.5), 2.0)) * 0.25 + bayer2(mod(floor(pixel), 2.0)); }
`;

// An object's alpha decides which pixels are there, not how strong they are. Its texture's alpha still blends.
const PROCESS = `
if (outTint.a <= bayer4(gl_FragCoord.xy * 0.5) + 0.03) discard;
fragColor /= outTint.a;
`;

/** A Phaser batch handler that draws a quad's alpha as an ordered dither. */
export class DitherBatch extends Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad {
  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(manager, { name: DITHER_NODE });
    this.programManager.addAddition({ name: "Bayer", additions: { fragmentHeader: HEADER, fragmentProcess: PROCESS } });
  }
}
