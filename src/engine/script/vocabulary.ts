import type { DisplayEvaluator } from "../runtime/content.ts";
import { contentChanged, destroyed, died, laden, spawned } from "../runtime/event.ts";
import { cells } from "../space/cells.ts";
import { momentum } from "../space/momentum.ts";
import { obstacle } from "../space/obstacle.ts";
import { position } from "../space/position.ts";
import { stairs } from "../space/stairs.ts";
import { agentActions } from "./actions/agents.ts";
import { assignmentActions } from "./actions/assignment.ts";
import { branchActions } from "./actions/branches.ts";
import { call } from "./actions/call.ts";
import { eventActions } from "./actions/events.ts";
import { log } from "./actions/log.ts";
import { loopActions } from "./actions/loops.ts";
import { find } from "./actions/selection.ts";
import { variableActions } from "./actions/variables.ts";
import { behaviour, inject } from "./behaviours/component.ts";
import { behaviours } from "./behaviours/section.ts";
import { think } from "./behaviours/state-machine.ts";
import { builtInFunctions } from "./expressions/built-in-functions.ts";
import type { Feature, Section } from "./feature.ts";
import { agentsSection } from "./sections/agents.ts";
import { componentsSection } from "./sections/components.ts";
import { definitionsFunction, sectionsSection } from "./sections/custom-sections.ts";
import { eventsSection } from "./sections/events.ts";
import { functionsSection } from "./sections/functions.ts";
import { optionFunction, optionsSection } from "./sections/options.ts";
import { patchAllSection } from "./sections/patch-all.ts";
import { procedures } from "./sections/procedures.ts";
import { recordTypesSection } from "./sections/record-types.ts";

/**
 * Everything that content can use: the language's built-in sections, components, events, actions and functions, and
 * those of all features.
 */
export interface Vocabulary extends Required<Omit<Feature, "evaluateDisplay" | "generators" | "spots">> {
  readonly sections: readonly Section[];
  readonly displayEvaluators: readonly DisplayEvaluator[];
}

export function vocabularyOf(features: readonly Feature[]): Vocabulary {
  const componentKeys = features.flatMap((feature) => feature.componentKeys ?? []);
  const language: Feature = {
    sections: [
      agentsSection,
      componentsSection(componentKeys),
      eventsSection,
      behaviours,
      functionsSection,
      recordTypesSection,
      procedures,
      optionsSection,
      sectionsSection,
      patchAllSection,
    ],
    components: [position, momentum, obstacle, stairs, behaviour],
    events: [spawned, contentChanged, destroyed, laden, died, think],
    actions: [
      ...assignmentActions,
      ...variableActions,
      ...branchActions,
      ...loopActions,
      find,
      call,
      ...eventActions,
      log,
      ...agentActions,
      inject,
    ],
    functions: [...builtInFunctions, optionFunction, definitionsFunction],
    resources: [cells],
  };
  const all = [language, ...features];
  return {
    componentKeys,
    sections: all
      .flatMap((feature) => feature.sections ?? [])
      .map((section) => (typeof section === "function" ? section(all) : section)),
    components: all.flatMap((feature) => feature.components ?? []),
    events: all.flatMap((feature) => feature.events ?? []),
    actions: all.flatMap((feature) => feature.actions ?? []),
    functions: all.flatMap((feature) => feature.functions ?? []),
    displayEvaluators: all.flatMap((feature) => feature.evaluateDisplay ?? []),
    commands: all.flatMap((feature) => feature.commands ?? []),
    resources: all.flatMap((feature) => feature.resources ?? []),
  };
}
