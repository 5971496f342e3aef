import { useState } from "preact/hooks";
import type { WorkshopModel, WorkshopTools } from "../view-model.ts";
import { FilterInput, Hint, matchesFilter } from "./widgets.tsx";

const MAX_LISTED = 150;

/** Lists every agent in the running world, whether or not it is visible or has a position. */
export function AgentsTab({ studio, tools }: { studio: WorkshopModel; tools: WorkshopTools }) {
  const [filter, setFilter] = useState("");
  const found = tools.agents().filter(({ id, name, detail }) => matchesFilter(filter, `${name} #${id} ${detail}`));
  return (
    <>
      <FilterInput label="Filter agents" text={filter} onType={setFilter} />
      {found.slice(0, MAX_LISTED).map(({ id, name, detail }) => (
        <button
          type="button"
          key={id}
          class="ws-listed"
          aria-current={id === studio.choices.selected}
          onClick={() => studio.select(id)}
        >
          <span>{`${name} #${id}`}</span> <span class="ws-quiet">{detail}</span>
        </button>
      ))}
      {found.length === 0 && <Hint>No agent matches.</Hint>}
      {found.length > MAX_LISTED && <Hint>And {found.length - MAX_LISTED} more. Type to narrow the list.</Hint>}
    </>
  );
}
