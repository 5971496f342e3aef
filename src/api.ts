// `hulljack/api`: everything that a code mod's simulation code may import. docs/code-mods.md describes it.
// The game hands this module to a mod when it runs the mod, so both share one instance of the engine.

// Geometry, time and randomness that give the same results on every JavaScript engine. Angles are in degrees.
export { bearing, cos, pointAhead, sin } from "./engine/core/angle.ts";
export { clamp, distance, type Point, type TieredPoint } from "./engine/core/point.ts";
export type { Random } from "./engine/core/random.ts";
export { secondsToTicks, TICKS_PER_SECOND } from "./engine/core/time.ts";

// Agents, components and events.
export type { Agent } from "./engine/runtime/agent.ts";
export { attach, detach } from "./engine/runtime/attach.ts";
export { type ComponentOf, defineComponent } from "./engine/runtime/component.ts";
export { agents, components, events } from "./engine/runtime/content.ts";
export { emit } from "./engine/runtime/dispatch.ts";
export { defineEvent, destroyed, died, spawned } from "./engine/runtime/event.ts";
export { field } from "./engine/runtime/field.ts";
export { ScriptError } from "./engine/runtime/script-error.ts";
export { destroy } from "./engine/runtime/spawn.ts";
export { startTimer, stopTimer } from "./engine/runtime/timers.ts";
export { type Infer, Types } from "./engine/runtime/value.ts";
export type { World } from "./engine/runtime/world.ts";

// New words for YAML: actions, functions, and the shapes of a generator's keys.
export { defineAction } from "./engine/script/actions/action.ts";
export { argumentField } from "./engine/script/actions/arguments.ts";
export { defineFunction } from "./engine/script/expressions/function.ts";
export type { Feature } from "./engine/script/feature.ts";
export { listOf, optional, record, required } from "./engine/script/shapes/record.ts";
export { boolean, nameIn, number, oneOf, text } from "./engine/script/shapes/scalars.ts";
export { displayOnly } from "./engine/script/shapes/shape.ts";

// Positions, and the components that most mods need.
export { agentsNear, copyPositionOf, moveTo, position, spawnAt } from "./engine/space/position.ts";
export { damage, damaged, health, isDead } from "./features/health/index.ts";
export { GenerationFailed } from "./features/levels/generation/generation-failed.ts";
// Level generators.
export { flatLayout, type LevelLayout } from "./features/levels/generation/level-layout.ts";
export { defineGenerator, type GeneratorContext } from "./features/levels/generator.ts";
