import { expect, test } from "vitest";
import { Localizer } from "../../src/client/i18n/localizer.ts";
import { EVENT_KINDS } from "../../src/net/messages.ts";
import { HOST_GRACE_TICKS } from "../../src/net/room-members.ts";
import { Room } from "./room.ts";

const eventsOf = ({ peer }) => peer.feed.flatMap(({ kind, name }) => (kind ? `${name} ${kind}` : []));
const chatOf = ({ peer }) => peer.chat.map(({ text }) => text);

test.each(["the lobby", "a game"])("in %s, the feed tells who comes and goes, and who is the host", (stage) => {
  const room = new Room();
  const [ann, bo] = stage === "a game" ? room.started("Ann", "Bo") : [room.join("Ann"), room.join("Bo")];
  const cy = room.join("Cy");
  room.cut(cy);
  room.connect(cy);
  ann.peer.request({ kick: 3 });
  ann.peer.request({ leave: true });
  room.run(5);
  expect(eventsOf(bo)).toEqual(["Cy joined", "Cy dropped", "Cy returned", "Cy kicked", "Ann left", "Bo host"]);
  expect(EVENT_KINDS.filter((kind) => !new Localizer().hasMessage(`feed-${kind}`))).toEqual([]);
});

test("a host who loads the page again is still the host, and a stand-in serves only while the host is away", () => {
  const room = new Room();
  const [ann, bo] = [room.join("Ann"), room.join("Bo")];
  room.cut(ann);
  room.run(HOST_GRACE_TICKS - 10);
  const again = room.join("Ann");
  expect([bo.peer.lobby.host, eventsOf(bo)]).toEqual([1, ["Ann dropped", "Ann returned"]]);
  room.cut(again);
  room.run(HOST_GRACE_TICKS + 1);
  expect(bo.peer.lobby.host).toBe(2);
  room.join("Ann");
  expect([bo.peer.lobby.host, eventsOf(bo).slice(3)]).toEqual([1, ["Bo host", "Ann returned", "Ann host"]]);
});

test("a room is over as soon as everyone has left, but waits for one who dropped out", () => {
  const room = new Room();
  expect(room.table.isAbandoned).toBe(false);
  const ann = room.join("Ann");
  room.cut(ann);
  room.run(5);
  expect(room.table.isAbandoned).toBe(false);
  room.connect(ann);
  ann.peer.request({ leave: true });
  room.run(1);
  expect(room.table.isAbandoned).toBe(true);
});

test.each(["the lobby", "a game"])("in %s, each line arrives once and in order, whenever the line drops", (stage) => {
  const room = new Room();
  const [ann, bo] = stage === "a game" ? room.started("Ann", "Bo") : [room.join("Ann"), room.join("Bo")];
  bo.held = true;
  bo.peer.request({ say: "heard, but never confirmed" });
  room.run(5);
  bo.peer.request({ say: "lost on the way" });
  room.cut(bo);
  bo.peer.request({ say: "while reconnecting" });
  room.run(5);
  bo.held = false;
  room.connect(bo);
  bo.peer.request({ say: "before the greeting" });
  room.run(20);
  const reloaded = room.join("Bo");
  reloaded.peer.request({ say: "from a new page" });
  room.run(20);
  expect(chatOf(ann)).toEqual([
    "heard, but never confirmed",
    "lost on the way",
    "while reconnecting",
    "before the greeting",
    "from a new page",
  ]);
  expect([bo.peer.unconfirmedChat, reloaded.peer.unconfirmedChat]).toEqual([[], []]);
});

test("one who comes back to the lobby reads what was said meanwhile", () => {
  const room = new Room();
  const [ann, bo] = [room.join("Ann"), room.join("Bo")];
  room.cut(bo);
  ann.peer.request({ say: "Are you there?" });
  room.run(5);
  room.connect(bo);
  room.run(5);
  expect(chatOf(bo)).toEqual(["Are you there?"]);
});
