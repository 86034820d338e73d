export type Scoring = "classic" | "ten-pin";

export interface Options {
  readonly players: number;
  readonly level: number;
  readonly chance: boolean;
  readonly scoring: Scoring;
}

/** In the order that they are asked. */
export const QUESTIONS = Object.freeze(["players", "level", "chance", "scoring"] as const);

export const ANSWERS = Object.freeze({
  players: Object.freeze([1, 2, 3, 4]),
  level: Object.freeze([1, 2]),
  chance: Object.freeze([false, true]),
  scoring: Object.freeze(["classic", "ten-pin"] as const),
});

export const FIRST_ANSWERS: Options = Object.freeze({
  players: 1,
  level: 1,
  chance: false,
  scoring: "classic",
});

/** Which of the question's `ANSWERS` the options hold. */
export function answerIndex(options: Options, question: keyof Options): number {
  const answers: readonly unknown[] = ANSWERS[question];
  return answers.indexOf(options[question]);
}

/** `options` with one answer moved to the next value (1) or the one before (-1). Both ends wrap. */
export function withNextAnswer(options: Options, question: keyof Options, direction: number): Options {
  const answers = ANSWERS[question];
  const next = (answerIndex(options, question) + direction + answers.length) % answers.length;
  return { ...options, [question]: answers[next] };
}
