// Short names for the types of Phaser's WebGL layer.
import type Phaser from "phaser";

export type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
export type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
export type Texture = Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
export type GlProgram = Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
export type VertexArray = Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
export type GlBuffer = Phaser.Renderer.WebGL.Wrappers.WebGLBufferWrapper;
