import { agentsOf } from "../../../src/engine/runtime/game.ts";
import { readSave, writeSave } from "../../../src/session/saves/file.ts";
import { openSave } from "../../../src/session/saves/open.ts";
import { saveOf } from "../../../src/session/saves/save.ts";

export const bytesOf = (game) => writeSave(saveOf(game, { seat: 1, history: [] }));
export const reopened = (game, content = game.content) => openSave(content, readSave(bytesOf(game)));
export const playerOf = (game, seat = 1) => agentsOf(game, seat)[0];
export const kindsOn = (agent) => agent.carried.map(({ definition }) => definition.id);
export const stateOf = (agent, id) => [...agent.components.values()].find(({ type }) => type.id === id)?.state;
export const settingsOf = (agent, id) => agent.components.find(({ type }) => type.id === id)?.settings;

/** A saved mode in one small room. */
export const HOME = `
rooms:
  den:
    map: |
      ######
      +@...#
      ######
    legend: { "@": { spot: start } }
levels:
  den: { extends: dock, room: den }
modes:
  home: { name: Home, level: den, player: crew, saved: true, order: -9 }
`;
