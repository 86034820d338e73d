export const answers = (...each: string[]) =>
  Object.freeze(each.map((answer) => Object.freeze(answer.split("|"))));
export const numbered = (name: string) => Object.freeze([1, 2, 3, 4].map((player) => name + player));
const FIRST_STREAKS = ["All ten!", "A double!", "A turkey!"];

// Words that come up in play are made here, in flash, so that a throw leaves little garbage.
export const en = Object.freeze({
  questions: Object.freeze(["PLAYERS", "LEVEL", "CHANCE", "SCORING"]),
  /** For each answer to each question: how it is shown, then two lines that explain it. */
  answers: Object.freeze([
    answers(...[1, 2, 3, 4].map((players) => `${players}|Ten turns each,|two balls a turn`)),
    answers("1 slow|The ball sweeps|slowly as you aim", "2 fast|The ball sweeps|twice as fast"),
    answers("no|The ball goes just|where you aim", "yes|The ball slips a|little as it leaves"),
    answers("classic|A strike scores 30|and a spare 15", "ten-pin|Strikes and spares|add your next balls"),
  ]),
  bestLabel: "★ Best",
  setupCaption: "One to four players",
  /** By `Phase`. */
  hints: Object.freeze([
    "▲▼ change   Restart: accept",
    "▲ hook left   ▼ hook right   Restart: throw",
    "",
    "",
    "Restart: new game",
  ]),

  sign: "★ BOWL ★",
  players: numbered("PLAYER "),
  shortPlayers: numbered("P"),
  turn: "TURN",
  ball: "BALL",
  /** From the left. */
  hooks: Object.freeze([" ◀ HOOK", "STRAIGHT", " HOOK ▶"]),

  strike: Object.freeze([..."STRIKE!"]),
  spare: Object.freeze([..."SPARE!"]),
  /** From one strike in a row, and from one pin. */
  streaks: Object.freeze(Array.from({ length: 12 }, (_, at) => FIRST_STREAKS[at] ?? `${at + 1} in a row!`)),
  counts: Object.freeze(Array.from({ length: 9 }, (_, at): string => (at ? `${at + 1} PINS` : "1 PIN"))),
  pickedUp: "Picked up!",
  split: "SPLIT",
  gutter: "GUTTER",
  miss: "MISS",

  newBest: "A new best!",
  bestIs: (score: number) => `The best is ${score}`,
  tie: "A TIE!",
  tied: (others: string, last: number, score: number) => `Players ${others} and ${last} with ${score}`,
  wins: (score: number, newBest: boolean) => `wins with ${score}${newBest ? ", a new best" : ""}!`,
  menuBest: (score: number, scoring: string) => `Best: ${score} ${scoring}`,

  next: "next",
  previous: "previous",
  accept: "accept",
  hookLeft: "hook left",
  hookRight: "hook right",
  throw: "throw",
  newGame: "new game",
});
