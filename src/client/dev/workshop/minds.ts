// Converts the behaviours that an agent is running into state charts for the workshop.
import { bareName } from "../../../core/names.ts";
import type { Inspector } from "../../../packs/inspector.ts";
import type { Agent } from "../../../runtime/agent.ts";
import { behaviour } from "../../../script/behaviours/component.ts";
import { type Behaviour, behaviours } from "../../../script/behaviours/section.ts";
import { lineOf } from "../../../script/node.ts";
import { ANY, type Arrow, type Chart, type Mind } from "../../../ui/dev/model.ts";
import { show } from "./values.ts";
import { type Written, writtenIn } from "./written.ts";

/** Charts are cached, so that each is laid out only once. */
const charts = new WeakMap<Written, Chart>();

function arrowsFrom(from: string, transitions: Written): (Arrow & { priority: number })[] {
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

export function chartOf({ id, start, states }: Behaviour, inspector: Inspector): Chart {
  const written = writtenIn(inspector, "behaviours", id);
  const known = charts.get(written);
  if (known) return known;
  const place = inspector.placeOf("behaviours", id);
  const arrows = [
    ...arrowsFrom(ANY, written.at("any")),
    ...[...states.keys()].flatMap((name) => arrowsFrom(name, written.at("states").at(name).at("next"))),
  ];
  const chart: Chart = {
    name: bareName(id),
    origin: { lines: place ? [lineOf(place)] : [] },
    start,
    states: [...states.values()].map(({ name, end }) => ({ name, end })),
    arrows: arrows.sort((a, b) => b.priority - a.priority),
  };
  charts.set(written, chart);
  return chart;
}

export function mindsOf(agent: Agent, inspector: Inspector): Mind[] {
  const { content } = agent.world.game;
  const machine = agent.get(behaviour);
  const minds = machine?.state.runs.map((run): Mind => {
    const definition = content.get(behaviours, run.behaviour);
    return {
      chart: chartOf(definition, inspector),
      state: run.state,
      injected: run.behaviour !== machine.settings.use,
      fields: [...definition.fields].map(([name, { type }]) => [name, show(run.fields[name] ?? null, type, content)]),
    };
  });
  return minds?.reverse() ?? [];
}
