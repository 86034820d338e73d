import { fieldsOf, isWhole, type RecordKind, type Saves } from "../../console/saves.js";
import { Match } from "./rules.js";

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

/** More points are better, and of two wins, the one with more lives left. */
export function keepIfBest(saves: Saves, score: number, lives: number): void {
  const best = saves.read(BEST_RECORD) ?? { score: 0, lives: 0 };
  if (score > best.score || (score === best.score && lives > best.lives)) {
    saves.write(BEST_RECORD, { score, lives });
  }
}

export function describeBest(saves: Saves): string | undefined {
  const best = saves.read(BEST_RECORD);
  if (!best) return undefined;
  return best.lives > 0 ? `Best: won with ${"♥".repeat(best.lives)}` : `Best: ${best.score}`;
}
