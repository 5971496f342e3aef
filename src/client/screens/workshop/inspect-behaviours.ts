// Converts the behaviours that an agent is running into state charts for the workshop.
import { bareName } from "../../../engine/core/names.ts";
import type { ContentInspector } from "../../../engine/packs/content-inspector.ts";
import type { Agent } from "../../../engine/runtime/agent.ts";
import { behaviour } from "../../../engine/script/behaviours/component.ts";
import { type Behaviour, behaviours } from "../../../engine/script/behaviours/section.ts";
import { formatFileLine } from "../../../engine/script/yaml-node.ts";
import { type DefinitionYaml, definitionYamlOf } from "./definition-source.ts";
import { formatValue } from "./format-value.ts";
import { ANY_STATE, type ChartTransition, type InspectedBehaviour, type StateChart } from "./view-model.ts";

/** Charts are cached, so that each is laid out only once. */
const charts = new WeakMap<DefinitionYaml, StateChart>();

function transitionsFrom(from: string, transitions: DefinitionYaml): (ChartTransition & { priority: number })[] {
  return transitions.keys.map((key) => {
    const written = transitions.at(key);
    const conditions = ["on", "after", "done", "when"]
      .filter((word) => written.keys.includes(word))
      .map((word) => (word === "done" ? word : `${word} ${written.at(word).text}`));
    const to = String(written.at("to").value ?? key);
    const origin = { lines: written.lines.slice(0, 1) };
    return { from, to, conditions, origin, priority: Number(written.at("priority").value ?? 0) };
  });
}

export function stateChartOf({ id, start, states }: Behaviour, inspector: ContentInspector): StateChart {
  const written = definitionYamlOf(inspector, "behaviours", id);
  const known = charts.get(written);
  if (known) return known;
  const place = inspector.locationOf("behaviours", id);
  const arrows = [
    ...transitionsFrom(ANY_STATE, written.at("any")),
    ...[...states.keys()].flatMap((name) => transitionsFrom(name, written.at("states").at(name).at("next"))),
  ];
  const chart: StateChart = {
    name: bareName(id),
    origin: { lines: place ? [formatFileLine(place)] : [] },
    start,
    states: [...states.values()].map(({ name, end }) => ({ name, end })),
    arrows: arrows.sort((a, b) => b.priority - a.priority),
  };
  charts.set(written, chart);
  return chart;
}

export function inspectBehaviours(agent: Agent, inspector: ContentInspector): InspectedBehaviour[] {
  const { content } = agent.world.game;
  const machine = agent.get(behaviour);
  const running = machine?.state.runs.map((run): InspectedBehaviour => {
    const definition = content.get(behaviours, run.behaviour);
    return {
      chart: stateChartOf(definition, inspector),
      state: run.state,
      injected: run.behaviour !== machine.settings.use,
      fields: [...definition.fields].map(([name, { type }]) => [
        name,
        formatValue(run.fields[name] ?? null, type, content),
      ]),
    };
  });
  return running?.reverse() ?? [];
}
