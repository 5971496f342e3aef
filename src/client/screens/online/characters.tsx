// Taking back a waiting character: the list to choose from, and the host's answer.

import { agents } from "../../../engine/runtime/content.ts";
import type { Character } from "../../../net/characters.ts";
import type { LobbyView } from "../../../net/messages.ts";
import { words } from "../../i18n/page-language.ts";
import { BackFooter } from "../../widgets/back-footer.tsx";
import { MessageButton, MessageRow } from "../../widgets/message-button.tsx";
import { Panel } from "../../widgets/modal-screen.tsx";
import type { RoomProps } from "./view-model.ts";

type Member = LobbyView["members"][number];

function titleOf({ name }: Character): string {
  return name ? words.say("claim-character", { name }) : words.say("claim-unnamed");
}

function CarriedItems({ room: { content }, character }: RoomProps & { readonly character: Character }) {
  const things = character.carries.flatMap((id) => content.all(agents).get(id) ?? []);
  const names = things.map(({ name }) => words.phrase(name)).filter((name) => name !== "");
  return names.length > 0 ? (
    <span class="small">{words.say("claim-carries", { things: names.join(", ") })}</span>
  ) : null;
}

function claimedBy({ waiting }: LobbyView, member: Member | undefined): Character | undefined {
  return waiting.find(({ badge }) => badge === member?.claim?.badge);
}

/** The row of the crew's page that opens the list, and says how the player's own claim stands. */
export function ClaimEntry({ room: { lobby }, onOpen }: RoomProps & { onOpen(): void }) {
  if (lobby.waiting.length === 0) return null;
  const own = lobby.members.find(({ seat }) => seat === lobby.seat);
  const claimed = claimedBy(lobby, own);
  const unknown = lobby.seat === lobby.host && !lobby.started ? "claim-unknown-host" : "claim-unknown";
  const status = claimed
    ? words.say(own?.claim?.granted ? "claim-granted" : "claim-asked", { character: titleOf(claimed) })
    : words.say(lobby.isKnown ? "claim-count" : unknown, { count: lobby.waiting.length });
  return (
    <button type="button" class="row" onClick={onOpen}>
      <span class="label">
        {words.say("claim-title")}
        <span class="small">{status}</span>
      </span>
    </button>
  );
}

export function WaitingCharacters({ room, onBack }: RoomProps & { onBack(): void }) {
  const { lobby, ask } = room;
  const promised = lobby.members.filter(({ seat, claim }) => claim?.granted && seat !== lobby.seat);
  const free = lobby.waiting.filter((character) => !promised.some((other) => claimedBy(lobby, other) === character));
  const choose = (claim: string) => {
    ask({ claim });
    onBack();
  };
  return (
    <Panel kind="coop" title={words.say("claim-list")} onBack={onBack}>
      <p class="small">{words.say("claim-advice")}</p>
      <div class="rows">
        {free.map((character) => (
          <button type="button" class="row" key={character.badge} onClick={() => choose(character.badge)}>
            <span class="label">
              {titleOf(character)}
              <CarriedItems room={room} character={character} />
            </span>
          </button>
        ))}
        {lobby.members.some(({ seat, claim }) => claim && seat === lobby.seat) && (
          <MessageRow message="claim-withdraw" onClick={() => choose("")} />
        )}
      </div>
      <BackFooter onBack={onBack} />
    </Panel>
  );
}

/** For the host: a member's claim, with the answers. Until the game starts, a granted claim can still be refused. */
export function ClaimQuestion({ room, member }: RoomProps & { readonly member: Member }) {
  const { lobby, ask } = room;
  const character = claimedBy(lobby, member);
  if (!character || lobby.seat !== lobby.host || member.seat === lobby.seat) return null;
  const isGranted = member.claim?.granted;
  const answer = (granted: boolean) => ask({ answer: member.seat, badge: character.badge, granted });
  const values = { name: member.name, character: titleOf(character) };
  return (
    <div class="seat claim small">
      <span class="label">
        <span class="warning">{words.say(isGranted ? "claim-answered" : "claim-question", values)}</span>
        <CarriedItems room={room} character={character} />
      </span>
      {!isGranted && <MessageButton message="claim-allow" onClick={() => answer(true)} />}
      <MessageButton message={isGranted ? "claim-undo" : "claim-refuse"} onClick={() => answer(false)} />
    </div>
  );
}
