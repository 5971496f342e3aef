import { useState } from "preact/hooks";
import { modes } from "../../../features/modes/mode.ts";
import { MAX_NAME_CHARACTERS } from "../../../net/messages.ts";
import type { PublicRoom } from "../../../net/transport.ts";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { Stepper } from "../../widgets/fields.tsx";
import { MessageButton, MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import { TextInputRow } from "../../widgets/text-input-row.tsx";
import { displayName } from "../mods/mod-notices.tsx";
import { LadderScreen } from "./ladder-screen.tsx";
import type { Invitation, RoomBrowserModel } from "./view-model.ts";

/** This is long enough for a pasted link. */
const MAX_CODE_CHARACTERS = 300;

interface RoomBrowserProps {
  readonly model: RoomBrowserModel;
}

/** What was typed stays, so that a mistyped code can be corrected. */
function CodeRow({ model }: RoomBrowserProps) {
  const [code, setCode] = useState("");
  const find = () => code.trim() !== "" && model.previewRoom(code);
  return (
    <div class="with-button">
      <TextInputRow
        label={words.say("coop-code")}
        maxLength={MAX_CODE_CHARACTERS}
        value={code}
        onInput={setCode}
        onEnter={find}
      />
      <MessageRow message="coop-find" onClick={find} />
    </div>
  );
}

function RoomOptions({ model }: RoomBrowserProps) {
  const rated = [...model.content.all(modes)].filter(([, mode]) => mode.rated);
  const rowFor = ({ code, host, players, seats, started, mods }: PublicRoom) => (
    <button type="button" class="row" key={code} onClick={() => model.previewRoom(code)}>
      <span class="label">
        {host}
        <span class="small">
          {words.say("coop-listed", { players, seats, started: String(started), mods: mods.length })}
        </span>
      </span>
    </button>
  );
  return (
    <>
      <MessageRow message="coop-host" onClick={() => model.host()} />
      {model.shareable.map(({ root, name, isShared }) => (
        <Stepper
          key={root}
          label={words.say("coop-share", { name: displayName(name) })}
          options={[words.say("coop-share-no"), words.say("coop-share-yes")]}
          value={Number(isShared)}
          onChange={(index) => model.share(root, index === 1)}
        />
      ))}
      <MessageRow message="coop-quick" onClick={() => model.quickMatch()} />
      {rated.map(([id, { name }]) => (
        <button type="button" class="row" key={id} onClick={() => model.quickMatch(id)}>
          <span class="label">
            {words.say("coop-rival")}
            <span class="small">{words.phrase(name)}</span>
          </span>
        </button>
      ))}
      {rated.length > 0 && <MessageRow message="ladder-title" onClick={() => model.showLadder(true)} />}
      <CodeRow model={model} />
      <p class="small">{words.say("coop-public", { count: model.rooms.value.length })}</p>
      {model.rooms.value.map(rowFor)}
    </>
  );
}

function InvitationOptions({ model, mods, displacesOwn }: RoomBrowserProps & Invitation) {
  return (
    <>
      <MessageRow message="coop-join" onClick={() => model.accept()} />
      {mods.length > 0 && <p class="small">{words.say("coop-mods", { mods: mods.join(", ") })}</p>}
      {displacesOwn && <p class="small">{words.say("coop-own-mods")}</p>}
    </>
  );
}

/** The page before a room: host one, find one, or accept an invitation. */
export function RoomBrowser({ model }: RoomBrowserProps) {
  const invitation = model.invitation.value;
  const failure = model.failure.value;
  const back = () => model.show(false);
  if (model.ladder.value) return <LadderScreen rungs={model.ladder.value} onBack={() => model.showLadder(false)} />;
  return (
    <Panel
      kind="coop"
      title={words.say(invitation ? "coop-invited" : "coop-title")}
      aside={model.busy.value ? words.say("coop-busy") : ""}
      onBack={back}
    >
      {failure && (
        <p class="warning" role="alert">
          {words.say(`coop-failed-${failure.reason}`)} {failure.detail && <span class="small">{failure.detail}</span>}
        </p>
      )}
      <div class="rows">
        <TextInputRow
          label={words.say("coop-name")}
          maxLength={MAX_NAME_CHARACTERS}
          value={model.name.value}
          onInput={(name) => model.rename(name)}
          onEnter={() => model.accept()}
        />
        {invitation ? <InvitationOptions model={model} {...invitation} /> : <RoomOptions model={model} />}
      </div>
      <BackFooter onBack={back}>
        {!invitation && <MessageButton message="coop-refresh" onClick={() => model.refresh()} />}
      </BackFooter>
    </Panel>
  );
}
