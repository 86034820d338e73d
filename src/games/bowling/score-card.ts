import { PIN_COUNT } from "./lane.js";
import type { Scoring } from "./questions.js";

export const TURN_COUNT = 10;

const enum Classic {
  Spare = 15,
  Strike = 30,
}

export const BEST_POSSIBLE = TURN_COUNT * Classic.Strike;

/** By pins, for a ball that leaves some standing. */
const MARKS = Object.freeze([..."-123456789"]);

export interface Turn {
  /** A character for each ball, as bowlers write it: `X`, `/`, `-` or a digit. */
  readonly marks: string[];
  /** The marks on a sheet, where a gap keeps 8 and 1 from reading as 81. */
  text: string;
  points: number;
  /** Whether its own tries are used up. */
  played: boolean;
  /** Later balls that still count toward it, in ten-pin. */
  bonusBalls: number;
}

/** One player's game, in either scoring. */
export class ScoreCard {
  /** The pins of each ball so far. It is full size from the start, since XS copies an array to lengthen it. */
  readonly rolls = new Uint8Array(2 * TURN_COUNT + 1);
  balls = 0;
  /** Those begun so far. */
  readonly turns: Turn[] = [];
  /** All points so far. A bonus is added as its balls are thrown. */
  score = 0;
  /** The number of turns that need no more balls from this player. */
  turnsDone = 0;
  /** Whether the next ball is the first at its ten pins. After 0 pins ten stand, but it is not. */
  freshRack = true;
  /** Strikes in a row, up to the last ball. */
  streak = 0;
  #pinsUp = PIN_COUNT;

  constructor(private readonly scoring: Scoring) {}

  get finished(): boolean {
    return this.turnsDone === TURN_COUNT;
  }

  roll(pins: number): void {
    if (this.finished) throw new RangeError("the game is over");
    if (pins < 0 || pins > this.#pinsUp) throw new RangeError(`${pins} of ${this.#pinsUp} pins cannot fall`);
    this.rolls[this.balls++] = pins;
    this.turns[this.turnsDone] ??= { marks: [], text: "", points: 0, played: false, bonusBalls: 0 };
    const turn = this.turns[this.turnsDone];
    const cleared = pins === this.#pinsUp;
    turn.marks.push(cleared ? (this.freshRack ? "X" : "/") : MARKS[pins]);
    turn.text = turn.marks.join(turn.marks.length === 2 ? " " : "");
    this.streak = cleared && this.freshRack ? this.streak + 1 : 0;

    this.#payBonuses(pins);
    if (!turn.played) this.#scoreTry(turn, pins, cleared);

    // Only the last turn has no later one to take its bonus balls from.
    const done = turn.played && (this.turns.length < TURN_COUNT || turn.bonusBalls === 0);
    if (done) this.turnsDone++;
    this.freshRack = done || cleared;
    this.#pinsUp = this.freshRack ? PIN_COUNT : this.#pinsUp - pins;
  }

  #payBonuses(pins: number): void {
    for (let at = 0; at < this.turns.length; at++) {
      const turn = this.turns[at];
      if (turn.bonusBalls === 0) continue;
      turn.bonusBalls--;
      this.#award(turn, pins);
    }
  }

  #scoreTry(turn: Turn, pins: number, cleared: boolean): void {
    const first = this.freshRack;
    turn.played = cleared || !first;
    this.#award(turn, pins);
    if (!cleared) return;
    if (this.scoring === "ten-pin") turn.bonusBalls = first ? 2 : 1;
    else this.#award(turn, (first ? Classic.Strike : Classic.Spare) - PIN_COUNT);
  }

  #award(turn: Turn, points: number): void {
    turn.points += points;
    this.score += points;
  }
}
