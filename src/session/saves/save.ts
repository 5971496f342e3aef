// A save is the general snapshot, with what it takes to list it and to open it under other content.
import { modeOf, playing } from "../../features/modes/mode.ts";
import { site } from "../../features/places/journey.ts";
import type { PackLabel } from "../../runtime/content.ts";
import type { Game } from "../../runtime/game.ts";
import { type Snapshot, save } from "../../runtime/snapshot.ts";
import type { Phrase } from "../../runtime/value.ts";
import { frameOf, peek } from "../../script/frame.ts";
import { tileKinds } from "../../space/cells.ts";
import type { History } from "./history.ts";

/** Enough for a line in a list. */
export interface Summary {
  readonly seed: number;
  readonly mode: string;
  readonly level: string;
  readonly ticks: number;
  readonly crew: readonly string[];
  /** What its mode says of it. */
  readonly words?: Phrase;
}

/** What a save knows that its game does not. */
export interface Keeper {
  /** That of the player who keeps it. */
  readonly seat: number;
  readonly history: History;
}

export interface Save extends Keeper {
  readonly summary: Summary;
  readonly contentHash: string;
  readonly packs: readonly PackLabel[];
  /** The flags of each kind of cell, for choosing a stand-in should it go missing. */
  readonly tiles: Readonly<Record<string, number>>;
  readonly snapshot: Snapshot;
}

function wordsFor(game: Game): Pick<Summary, "words"> {
  const summary = modeOf(game)?.summary;
  const words = summary && peek(game.world, () => summary(frameOf(game.world.root)), undefined);
  if (!words) return {};
  return { words: { id: words.id, values: words.values.map((value) => (typeof value === "object" ? "" : value)) } };
}

/** Between ticks only. */
export function saveOf(game: Game, { seat, history }: Keeper): Save {
  const { content, campaign, world, tick, seats } = game;
  return {
    summary: {
      seed: game.seed,
      mode: campaign.get(playing)?.state.mode ?? "",
      level: world.root.get(site)?.state.level ?? "",
      ticks: tick,
      crew: [...seats.values()].map(({ name }) => name),
      ...wordsFor(game),
    },
    seat,
    history,
    contentHash: content.hash,
    packs: content.packs,
    tiles: Object.fromEntries([...content.all(tileKinds)].map(([id, { flags }]) => [id, flags])),
    snapshot: save(game),
  };
}
