import { useState } from "preact/hooks";
import { modes } from "../../features/modes/mode.ts";
import { MOST_NAME_CHARACTERS } from "../../session/coop/messages.ts";
import type { PublicRoom } from "../../session/coop/transport.ts";
import type { Words } from "../../view/text/words.ts";
import { Panel } from "../screen.tsx";
import { Ladder } from "./ladder.tsx";
import { Line } from "./line.tsx";
import type { Doorway, Invitation } from "./model.ts";

/** This is long enough for a pasted link. */
const MOST_CODE_CHARACTERS = 300;

interface DoorProps {
  readonly door: Doorway;
  readonly words: Words;
}

/** What was typed stays, so that a mistyped code can be corrected. */
function CodeRow({ door, words }: DoorProps) {
  const [code, setCode] = useState("");
  const find = () => code.trim() !== "" && door.lookAt(code);
  return (
    <div class="with-button">
      <Line label={words.say("coop-code")} most={MOST_CODE_CHARACTERS} value={code} onInput={setCode} onEnter={find} />
      <button type="button" class="row" onClick={find}>
        {words.say("coop-find")}
      </button>
    </div>
  );
}

function Ways({ door, words }: DoorProps) {
  const rated = [...door.content.all(modes)].filter(([, mode]) => mode.rated);
  const rowFor = ({ code, host, players, started, mods }: PublicRoom) => (
    <button type="button" class="row" key={code} onClick={() => door.lookAt(code)}>
      <span class="label">
        {host}
        <span class="small">{words.say("coop-listed", { players, started: String(started), mods: mods.length })}</span>
      </span>
    </button>
  );
  return (
    <>
      <button type="button" class="row" onClick={() => door.host()}>
        {words.say("coop-host")}
      </button>
      <button type="button" class="row" onClick={() => door.quickMatch()}>
        {words.say("coop-quick")}
      </button>
      {rated.map(([id, { name }]) => (
        <button type="button" class="row" key={id} onClick={() => door.quickMatch(id)}>
          <span class="label">
            {words.say("coop-rival")}
            <span class="small">{words.phrase(name)}</span>
          </span>
        </button>
      ))}
      {rated.length > 0 && (
        <button type="button" class="row" onClick={() => door.showLadder(true)}>
          {words.say("ladder-title")}
        </button>
      )}
      <CodeRow door={door} words={words} />
      <p class="small">{words.say("coop-public", { count: door.rooms.length })}</p>
      {door.rooms.map(rowFor)}
    </>
  );
}

function Offer({ door, words, mods, displacesOwn }: DoorProps & Invitation) {
  return (
    <>
      <button type="button" class="row" onClick={() => door.accept()}>
        {words.say("coop-join")}
      </button>
      {mods.length > 0 && <p class="small">{words.say("coop-mods", { mods: mods.join(", ") })}</p>}
      {displacesOwn && <p class="small">{words.say("coop-own-mods")}</p>}
    </>
  );
}

/** The page before a room: host one, find one, or accept an invitation. */
export function Door({ door, words }: DoorProps) {
  const { invitation, failure, busy } = door;
  const back = () => door.show(false);
  if (door.ladder) return <Ladder rungs={door.ladder} words={words} onBack={() => door.showLadder(false)} />;
  return (
    <Panel
      kind="coop"
      title={words.say(invitation ? "coop-invited" : "coop-title")}
      aside={busy ? words.say("coop-busy") : ""}
      onBack={back}
    >
      {failure && (
        <p class="warning" role="alert">
          {words.say(`coop-failed-${failure.reason}`)} {failure.detail && <span class="small">{failure.detail}</span>}
        </p>
      )}
      <div class="rows">
        <Line
          label={words.say("coop-name")}
          most={MOST_NAME_CHARACTERS}
          value={door.name}
          onInput={(name) => door.rename(name)}
          onEnter={() => door.accept()}
        />
        {invitation ? <Offer door={door} words={words} {...invitation} /> : <Ways door={door} words={words} />}
      </div>
      <footer>
        {!invitation && (
          <button type="button" onClick={() => door.refresh()}>
            {words.say("coop-refresh")}
          </button>
        )}
        <button type="button" onClick={back}>
          {words.say("menu-back")}
        </button>
      </footer>
    </Panel>
  );
}
