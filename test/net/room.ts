import { gameLoader } from "../../src/session/loader.ts";
import { Room as RoomOfPacks } from "../../tools/coop/room.ts";
import { load } from "../support.ts";

const loader = gameLoader();

/** A room in memory, with mods from text. */
export class Room extends RoomOfPacks {
  constructor(...mods) {
    super({ loader, loaded: load(...mods) });
    this.loaded = this.packs.loaded;
  }
}
