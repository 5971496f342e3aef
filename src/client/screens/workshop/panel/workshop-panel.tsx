// The workshop's panel: time controls and overlay switches at the top, a tab in the middle, and save controls at the
// bottom.
import { useCallback } from "preact/hooks";
import { OVERLAYS, TABS, type WorkshopModel, type WorkshopTools } from "../view-model.ts";
import { ActionsTab } from "./actions-tab.tsx";
import { AgentsTab } from "./agents-tab.tsx";
import { BehaviourTab } from "./behaviour-tab.tsx";
import { InspectTab } from "./inspect-tab.tsx";
import { TraceTab } from "./trace-tab.tsx";
import { Button, Dropdown, Hint, pathTail, SelectAgentContext } from "./widgets.tsx";

const REWIND_SECONDS = [1, 5, 30];

interface Props {
  readonly studio: WorkshopModel;
  readonly tools: WorkshopTools;
}

function Toolbar({ studio, tools }: Props) {
  const { choices } = studio;
  return (
    <>
      <div class="ws-wrap">
        <Button on={tools.frozen} onClick={() => tools.freeze(!tools.frozen)}>
          {tools.frozen ? "Resume" : "Pause"}
        </Button>
        <Button title="Pause, and run one tick" onClick={() => tools.step()}>
          Step
        </Button>
        <span class="ws-quiet">Rewind</span>
        {REWIND_SECONDS.map((seconds) => (
          <Button key={seconds} onClick={() => tools.rewind(seconds)}>
            {`${seconds} s`}
          </Button>
        ))}
        <span class="ws-quiet ws-last">tick {tools.tick}</span>
      </div>
      <div class="ws-wrap">
        <span class="ws-quiet">Show</span>
        {OVERLAYS.map((name) => (
          <Button key={name} on={choices[name]} onClick={() => studio.choose({ [name]: !choices[name] })}>
            {name}
          </Button>
        ))}
        <span class="ws-last" />
        <Button
          on={choices.picking}
          title="Turn it off to shoot at agents"
          onClick={() => studio.choose({ picking: !choices.picking })}
        >
          Click selects
        </Button>
      </div>
    </>
  );
}

function Selection({ studio, tools }: Props) {
  const { selected } = tools;
  const id = studio.choices.selected;
  if (!selected) {
    const text = id === undefined ? "Click an agent in the world or the list." : `#${id} is not in this world.`;
    return <p class="ws-wrap ws-selection ws-quiet">{text}</p>;
  }
  return (
    <div class="ws-wrap ws-selection">
      <h2>{`${selected.name} #${selected.id}`}</h2>
      <span class="ws-quiet ws-detail">{selected.detail}</span>
      <Button onClick={() => tools.teleport()}>Move</Button>
      <Button onClick={() => studio.choose({ selected: undefined })}>Deselect</Button>
    </div>
  );
}

function Tab({ studio, tools }: Props) {
  const { tab } = studio.choices;
  const { selected } = tools;
  if (tab === "Agents") return <AgentsTab studio={studio} tools={tools} />;
  if (tab === "Trace") return <TraceTab studio={studio} tools={tools} />;
  if (tab === "Spawn & run") return null;
  if (!selected) return <Hint>No agent is selected.</Hint>;
  return tab === "Inspect" ? (
    <InspectTab studio={studio} tools={tools} agent={selected} />
  ) : (
    <BehaviourTab minds={tools.selectedBehaviours()} />
  );
}

function SaveControls({ studio }: { studio: WorkshopModel }) {
  const { mods, undoable, choices } = studio;
  if (mods.length === 0)
    return <Hint>Settings cannot be saved, as there is no mod folder. Start with: hulljack dev my_mod</Hint>;
  return (
    <div class="ws-wrap">
      <span class="ws-quiet">Save in</span>
      <Dropdown
        label="Mod to save in"
        value={choices.mod}
        options={mods.map((root) => [root, pathTail(root, 1)])}
        onChoose={(mod) => studio.choose({ mod })}
      />
      <Button disabled={!undoable} onClick={() => studio.undo()}>
        Undo
      </Button>
      <span class="ws-quiet ws-detail" title={undoable ?? ""}>
        {undoable}
      </span>
    </div>
  );
}

export function WorkshopPanel({ studio }: { studio: WorkshopModel }) {
  const { tools, choices, outcome, pendingClick } = studio;
  const select = useCallback((id: number) => studio.select(id), [studio]);
  return (
    <SelectAgentContext.Provider value={select}>
      <header>
        <div class="ws-wrap">
          <h1>Workshop</h1>
          <span class="ws-last" />
          <Button onClick={() => studio.close()}>Close (F1)</Button>
        </div>
        {tools && <Toolbar studio={studio} tools={tools} />}
        {tools && <Selection studio={studio} tools={tools} />}
      </header>
      {tools && (
        <div class="ws-tabs" role="tablist">
          {TABS.map((tab) => (
            <button
              type="button"
              role="tab"
              key={tab}
              aria-selected={tab === choices.tab}
              onClick={() => studio.choose({ tab })}
            >
              {tab}
            </button>
          ))}
        </div>
      )}
      <div class="ws-body" key={choices.tab} hidden={tools && choices.tab === "Spawn & run"}>
        {tools ? <Tab studio={studio} tools={tools} /> : <Hint>Start a game to look into it.</Hint>}
      </div>
      {/* Hidden and not removed, so that what was typed survives a look at another tab. */}
      <div class="ws-body" key="actions" hidden={!tools || choices.tab !== "Spawn & run"}>
        {tools && <ActionsTab tools={tools} />}
      </div>
      <footer>
        {pendingClick && <p class="ws-awaited">Click where to {pendingClick}. Shift-click repeats, and Esc cancels.</p>}
        {outcome && (
          <pre role="status" class={outcome.bad ? "ws-bad" : ""}>
            {outcome.text}
          </pre>
        )}
        <SaveControls studio={studio} />
      </footer>
    </SelectAgentContext.Provider>
  );
}
