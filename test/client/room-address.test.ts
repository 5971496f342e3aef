import { expect, test } from "vitest";
import { invitationTo, roomIn } from "../../src/client/screens/online/room-url.ts";

test("an invitation has nothing of the page's query or fragment", () => {
  expect(invitationTo("AB12", "http://ada.local:4855/game/?seed=7#secret")).toBe(
    "http://ada.local:4855/game/?room=AB12",
  );
});

test.each([
  [" http://ada.local/?lang=es&room=AB12#secret ", "AB12"],
  ["http://ada.local/#secret?room=AB12", undefined],
  ["AB12", undefined],
])("%j leads to the room %s", (link, code) => {
  expect(roomIn(link)).toBe(code);
});
