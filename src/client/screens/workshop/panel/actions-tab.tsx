import { useState } from "preact/hooks";
import type { WorkshopTools } from "../view-model.ts";
import { Button, Hint } from "./widgets.tsx";

const EXAMPLE = "emit: { event: damage, with: { amount: 10 } }";

interface NameInputProps {
  readonly tools: WorkshopTools;
  readonly section: "agents" | "components";
  readonly label: string;
  readonly verb: string;
  onName(name: string): void;
}

/** Asks for a definition's name, with completion. */
function NameInput({ tools, section, label, verb, onName }: NameInputProps) {
  const [name, setName] = useState("");
  const submit = () => name.trim() && onName(name.trim());
  return (
    <div class="ws-wrap">
      <input
        aria-label={label}
        placeholder={label}
        list={`ws-${section}`}
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && submit()}
      />
      <datalist id={`ws-${section}`}>
        {tools.names(section).map(([id, short]) => (
          <option key={id} value={short} />
        ))}
      </datalist>
      <Button disabled={!name.trim()} onClick={submit}>
        {verb}
      </Button>
    </div>
  );
}

export function ActionsTab({ tools }: { tools: WorkshopTools }) {
  const [yaml, setYaml] = useState("");
  const self = tools.selected ? `${tools.selected.name} #${tools.selected.id}` : "world";
  const run = () => yaml.trim() && tools.run(yaml);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  };
  return (
    <>
      <h3>Spawn an agent</h3>
      <NameInput
        tools={tools}
        section="agents"
        label="Agent to spawn"
        verb="Spawn"
        onName={(name) => tools.spawn(name)}
      />
      <h3>Attach a component to {self}</h3>
      <NameInput
        tools={tools}
        section="components"
        label="Component to attach"
        verb="Attach"
        onName={(name) => tools.attach(name)}
      />
      <h3>Run an action, or a list, as {self}</h3>
      <textarea
        aria-label="Action"
        placeholder={EXAMPLE}
        rows={7}
        spellcheck={false}
        value={yaml}
        onInput={({ currentTarget }) => setYaml(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="ws-wrap">
        <Button disabled={!yaml.trim()} onClick={run}>
          Run
        </Button>
        <Hint>Or Ctrl+Enter. Each of these takes one tick.</Hint>
      </div>
    </>
  );
}
