import { useState } from "preact/hooks";
import type { Studio, Tools } from "./model.ts";
import { Filter, Hint, matches } from "./parts.tsx";

const MOST_LISTED = 150;

/** Lists every agent in the running world, whether or not it is visible or has a position. */
export function AgentList({ studio, tools }: { studio: Studio; tools: Tools }) {
  const [filter, setFilter] = useState("");
  const found = tools.agents().filter(({ id, name, detail }) => matches(filter, `${name} #${id} ${detail}`));
  return (
    <>
      <Filter label="Filter agents" text={filter} onType={setFilter} />
      {found.slice(0, MOST_LISTED).map(({ id, name, detail }) => (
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
      {found.length > MOST_LISTED && <Hint>And {found.length - MOST_LISTED} more. Type to narrow the list.</Hint>}
    </>
  );
}
