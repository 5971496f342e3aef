import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { JSONFileSync } from "lowdb/node";
import { INITIAL_RATING, type Ladder, type RatingChange, type RatingStore, type RatingUpdater } from "./ratings.ts";

const VERSION = 1;

type RatingRow = RatingChange & { readonly contentHash: string };

function ladderIn(rows: readonly RatingRow[], contentHash: string): Ladder {
  return new Map(rows.flatMap((row) => (row.contentHash === contentHash ? [[row.badge, row]] : [])));
}

/**
 * A rating store that uses one JSON file, which is created at the first result. The file is read again each time, since
 * another process may share it.
 */
export class FileRatingStore implements RatingStore {
  private readonly path: string;
  private readonly file: JSONFileSync<{ version: number; ratings: RatingRow[] }>;

  constructor(private readonly folder: string) {
    this.path = join(folder, "ratings.json");
    this.file = new JSONFileSync(this.path);
  }

  async read(contentHash: string): Promise<Ladder> {
    return ladderIn(this.rows(), contentHash);
  }

  async update<C extends RatingChange>(contentHash: string, decide: RatingUpdater<C>): Promise<C[]> {
    const ratings = this.rows();
    const changes = decide(ladderIn(ratings, contentHash), ratings.length);
    for (const { badge, name, rating, wins, losses } of changes) {
      const index = ratings.findIndex((row) => row.contentHash === contentHash && row.badge === badge);
      const was = ratings[index] ?? { rating: INITIAL_RATING, wins: 0, losses: 0 };
      const now = { rating: was.rating + rating, wins: was.wins + wins, losses: was.losses + losses };
      ratings[index < 0 ? ratings.length : index] = { contentHash, badge, name, ...now };
    }
    mkdirSync(this.folder, { recursive: true });
    this.file.write({ version: VERSION, ratings });
    return changes;
  }

  /** Throws if the file cannot be read, so that such a file is never overwritten. */
  private rows(): RatingRow[] {
    try {
      const { version, ratings } = this.file.read() ?? { version: VERSION, ratings: [] };
      if (version !== VERSION || !Array.isArray(ratings)) throw new Error(`it is not of version ${VERSION}`);
      return ratings;
    } catch (error) {
      throw new Error(`${this.path} cannot be read: ${(error as Error).message}`);
    }
  }
}
