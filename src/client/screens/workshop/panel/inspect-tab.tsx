import { useState } from "preact/hooks";
import type { AgentListItem, FieldRow, InspectedComponent, WorkshopModel, WorkshopTools } from "../view-model.ts";
import { EditableField } from "./editable-field.tsx";
import { AgentLinkButton, FilterInput, Hint, matchesFilter, OriginLabel, pathTail } from "./widgets.tsx";

interface InspectTabProps {
  readonly studio: WorkshopModel;
  readonly tools: WorkshopTools;
  readonly agent: AgentListItem;
}

function hintFor(
  { studio, agent }: InspectTabProps,
  { name, defined }: InspectedComponent,
  { kind }: FieldRow,
): string {
  const { mod } = studio.choices;
  if (kind === "state") return "Enter sets it now, on this agent only.";
  if (!mod) return "There is no mod to save it in.";
  const adds = defined ? "" : ` That gives them all ${name} too.`;
  return `Enter saves it in ${pathTail(mod, 1)}, for every ${agent.name}.${adds}`;
}

function ComponentSection(props: InspectTabProps & { component: InspectedComponent; filter: string }) {
  const { component, filter, tools } = props;
  const { id, name, about, origin } = component;
  const fields = component.fields.filter((row) => matchesFilter(filter, `${name}.${row.name}`));
  const handlers = component.handlers.filter(({ hears }) => matchesFilter(filter, `${name} ${hears}`));
  if (fields.length + handlers.length === 0 && !matchesFilter(filter, name)) return null;
  return (
    <section class="ws-component">
      <h3 class="ws-row">
        <span title={about}>{name}</span>
        <OriginLabel origin={origin} />
      </h3>
      {fields.map((row) => (
        <EditableField
          key={row.name}
          path={`${name}.${row.name}`}
          row={row}
          hint={hintFor(props, component, row)}
          onEnter={(yaml) => tools.edit(id, row, yaml)}
        />
      ))}
      {handlers.map(({ hears, priority, origin: written }) => (
        <div class="ws-row ws-handler">
          <span>
            {hears} {priority !== undefined && <span class="ws-quiet">priority {priority}</span>}
          </span>
          <OriginLabel origin={written} />
        </div>
      ))}
    </section>
  );
}

/** The selected agent's components, with the line that each value came from. */
export function InspectTab(props: InspectTabProps) {
  const [filter, setFilter] = useState("");
  const { holder, carried = [], components = [] } = props.tools.inspectSelected() ?? {};
  return (
    <>
      <FilterInput label="Filter components and fields" text={filter} onType={setFilter} />
      <Hint>
        Click a <span class="ws-setting">setting</span> or <span class="ws-state">state</span> to edit it.
      </Hint>
      {holder && (
        <p class="ws-wrap">
          Carried by <AgentLinkButton agent={holder} />
        </p>
      )}
      {carried.length > 0 && (
        <p class="ws-wrap">
          Carries
          {carried.map((item) => (
            <AgentLinkButton key={item.id} agent={item} />
          ))}
        </p>
      )}
      {components.map((component) => (
        <ComponentSection key={`${props.agent.id} ${component.id}`} {...props} component={component} filter={filter} />
      ))}
    </>
  );
}
