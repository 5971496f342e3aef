import { useState } from "preact/hooks";
import { Field } from "./field.tsx";
import type { ComponentSheet, FieldRow, Listed, Studio, Tools } from "./model.ts";
import { Filter, Hint, Link, matches, tailOf, Where } from "./parts.tsx";

interface SheetProps {
  readonly studio: Studio;
  readonly tools: Tools;
  readonly agent: Listed;
}

function hintFor({ studio, agent }: SheetProps, { name, defined }: ComponentSheet, { kind }: FieldRow): string {
  const { mod } = studio.choices;
  if (kind === "state") return "Enter sets it now, on this agent only.";
  if (!mod) return "There is no mod to save it in.";
  const adds = defined ? "" : ` That gives them all ${name} too.`;
  return `Enter saves it in ${tailOf(mod, 1)}, for every ${agent.name}.${adds}`;
}

function Component(props: SheetProps & { component: ComponentSheet; filter: string }) {
  const { component, filter, tools } = props;
  const { id, name, about, origin } = component;
  const fields = component.fields.filter((row) => matches(filter, `${name}.${row.name}`));
  const handlers = component.handlers.filter(({ hears }) => matches(filter, `${name} ${hears}`));
  if (fields.length + handlers.length === 0 && !matches(filter, name)) return null;
  return (
    <section class="ws-component">
      <h3 class="ws-row">
        <span title={about}>{name}</span>
        <Where origin={origin} />
      </h3>
      {fields.map((row) => (
        <Field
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
          <Where origin={written} />
        </div>
      ))}
    </section>
  );
}

/** The selected agent's components, with the line that each value came from. */
export function AgentSheet(props: SheetProps) {
  const [filter, setFilter] = useState("");
  const { holder, carried = [], components = [] } = props.tools.sheet() ?? {};
  return (
    <>
      <Filter label="Filter components and fields" text={filter} onType={setFilter} />
      <Hint>
        Click a <span class="ws-setting">setting</span> or <span class="ws-state">state</span> to edit it.
      </Hint>
      {holder && (
        <p class="ws-wrap">
          Carried by <Link agent={holder} />
        </p>
      )}
      {carried.length > 0 && (
        <p class="ws-wrap">
          Carries
          {carried.map((item) => (
            <Link key={item.id} agent={item} />
          ))}
        </p>
      )}
      {components.map((component) => (
        <Component key={`${props.agent.id} ${component.id}`} {...props} component={component} filter={filter} />
      ))}
    </>
  );
}
