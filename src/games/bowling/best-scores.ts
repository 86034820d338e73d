import { fieldsOf, isWhole, type Language, type RecordKind, type Saves, translate } from "../../index.js";
import { ANSWERS, type Options, QUESTIONS, type Scoring } from "./questions.js";
import { BEST_POSSIBLE } from "./score-card.js";
import { WORDS } from "./text/words.js";

/** For each scoring, the best score at levels 1 and 2. 0 stands for none. */
type ScoreTable = Record<Scoring, number[]>;

const RECORD: RecordKind<ScoreTable> = Object.freeze({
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

function read(saves: Saves): ScoreTable {
  return saves.read(RECORD) ?? { classic: [0, 0], "ten-pin": [0, 0] };
}

/** Reading a record makes garbage, so the store is asked only at the start, and when a score looks like a best. */
export class BestScores {
  #scores: ScoreTable;

  constructor(private readonly saves: Saves) {
    this.#scores = read(saves);
  }

  of(options: Options): number {
    return this.#scores[options.scoring][options.level - 1];
  }

  /** Saves `score` if it beats the best for these options, and returns whether it does. */
  offer(options: Options, score: number): boolean {
    if (score <= this.of(options)) return false;
    // A second simulator may have saved since.
    this.#scores = read(this.saves);
    if (score <= this.of(options)) return false;
    this.#scores[options.scoring][options.level - 1] = score;
    this.saves.write(RECORD, this.#scores);
    return true;
  }
}

/** The highest of the four, for the menu. */
export function describeBest(saves: Saves, language: Language): string | undefined {
  const scores = read(saves);
  const best = Math.max(...scores.classic, ...scores["ten-pin"]);
  if (best === 0) return undefined;
  const words = translate(WORDS, language);
  const scorings = words.answers[QUESTIONS.indexOf("scoring")];
  return words.menuBest(best, scorings[scores.classic.includes(best) ? 0 : 1][0]);
}
