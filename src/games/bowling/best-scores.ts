import { fieldsOf, isWhole, type RecordKind, type Saves } from "../../console/saves.js";
import { ANSWERS, type Options, type Scoring } from "./questions.js";
import { BEST_POSSIBLE } from "./score-card.js";

/** For each scoring, the best score at levels 1 and 2. 0 stands for none. */
type BestScores = Record<Scoring, number[]>;

const RECORD: RecordKind<BestScores> = Object.freeze({
  name: "bowling-best",
  version: 1,
  parse(data: unknown) {
    const { classic, "ten-pin": tenPin } = fieldsOf(data);
    return isScoreByLevel(classic) && isScoreByLevel(tenPin) ? { classic, "ten-pin": tenPin } : undefined;
  },
});

function isScoreByLevel(data: unknown): data is number[] {
  return (
    Array.isArray(data) &&
    data.length === ANSWERS.level.length &&
    data.every((score) => isWhole(score, 0, BEST_POSSIBLE))
  );
}

function read(saves: Saves): BestScores {
  return saves.read(RECORD) ?? { classic: [0, 0], "ten-pin": [0, 0] };
}

export function bestScore(saves: Saves, options: Options): number {
  return read(saves)[options.scoring][options.level - 1];
}

/** Saves `score` if it beats the best for these options, and returns whether it does. */
export function offerScore(saves: Saves, options: Options, score: number): boolean {
  const scores = read(saves);
  if (score <= scores[options.scoring][options.level - 1]) return false;
  scores[options.scoring][options.level - 1] = score;
  saves.write(RECORD, scores);
  return true;
}

/** The highest of the four, for the menu. */
export function describeBest(saves: Saves): string | undefined {
  const scores = read(saves);
  const best = Math.max(...scores.classic, ...scores["ten-pin"]);
  if (best === 0) return undefined;
  const scoring = scores.classic.includes(best) ? "classic" : "ten-pin";
  return `Best: ${best} ${scoring}`;
}
