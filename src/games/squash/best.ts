import { fieldsOf, isWhole, type Language, type RecordKind, type Saves, translate } from "../../index.js";
import { Match } from "./rules.js";
import { WORDS } from "./text/words.js";

/** How a game ended. */
interface Result {
  score: number;
  lives: number;
}

const BEST_RECORD: RecordKind<Result> = Object.freeze({
  name: "squash-best",
  version: 1,
  parse(data: unknown) {
    const { score, lives } = fieldsOf(data);
    return isWhole(score, 0, Match.WinningScore) && isWhole(lives, 0, Match.Lives)
      ? { score, lives }
      : undefined;
  },
});

export class BestResult {
  /** The highest rank met so far. A result below it need not read the store, which makes garbage. */
  #rankToBeat = 0;

  constructor(private readonly saves: Saves) {}

  offer(score: number, lives: number): void {
    // Lives are left only after a win, so the sum puts wins first, and the cleanest of them on top.
    const rank = score + lives;
    if (rank <= this.#rankToBeat) return;
    const stored = this.saves.read(BEST_RECORD);
    const storedRank = stored ? stored.score + stored.lives : 0;
    if (rank > storedRank) this.saves.write(BEST_RECORD, { score, lives });
    this.#rankToBeat = Math.max(rank, storedRank);
  }
}

export function describeBest(saves: Saves, language: Language): string | undefined {
  const best = saves.read(BEST_RECORD);
  if (!best) return undefined;
  const words = translate(WORDS, language);
  return best.lives > 0 ? words.bestWin("♥".repeat(best.lives)) : words.best(best.score);
}
