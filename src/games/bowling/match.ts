import { ACCEPT_SOUND, Button, CURSOR_SOUND, type Services, WIN_SOUND } from "../../index.js";
import { BestScores } from "./best-scores.js";
import { Call, callOf, soundOf } from "./call.js";
import { Delivery } from "./delivery.js";
import { countOf, FULL_RACK, Hook, Length, type Rack } from "./lane.js";
import { FIRST_ANSWERS, type Options, QUESTIONS, withNextAnswer } from "./questions.js";
import { ScoreCard } from "./score-card.js";
import { GUTTER_SOUND, PIN_SOUND, ROLL_SOUND } from "./sounds.js";

export const enum Phase {
  Setup,
  Aiming,
  Rolling,
  /** The pins have been counted, and the throw is being cheered. */
  Calling,
  Finished,
}

export const enum Duration {
  /** Just over a 60 Hz frame, so that no frame has two steps to pay for. The pins fall at a quarter speed. */
  Step = 17,
  Cheer = 1900,
  Count = 1000,
  /** The winner's animation. The picture is still after it. */
  Celebration = 6000,
}

export const enum Sweep {
  /** A little past the lane's edge, so that the ends of the sweep are gutter balls. */
  Edge = 21 * Length.Inch,
  /** In a millisecond, for each level. */
  Speed = 4,
  /** The milliseconds there and back at level 1. */
  Period = (4 * Edge) / Speed,
  /** The most that chance moves the ball either way. */
  Chance = 1.5 * Length.Inch,
}

/** Bowling's rules: the questions, then each player's throws in turn, then the result. */
export class Match {
  phase = Phase.Setup;
  /** Milliseconds into the phase. While the ball rolls, into the step. */
  clock = 0;
  /** Counts every change but the clock's and the delivery's, so that a view can tell when there is none. */
  revision = 0;
  readonly delivery = new Delivery();
  hook = Hook.Straight;
  /** `player`, `turn` and `try` count from 0. */
  player = 0;
  turn = 0;
  try = 0;
  options = FIRST_ANSWERS;
  question = 0;
  cards: ScoreCard[] = [];
  call = Call.None;
  newBest = false;
  /** Game time since the last throw was cheered. It stops counting at `Duration.Celebration`. */
  sinceCallMs: number = Duration.Celebration;
  #rack: Rack = FULL_RACK;
  #bestScores: BestScores;

  constructor(private readonly services: Services) {
    this.#bestScores = new BestScores(services.saves);
    this.#ask();
  }

  /** Where the sweep has the ball. */
  get aim(): number {
    const travelled = (this.clock * Sweep.Speed * this.options.level) % (4 * Sweep.Edge);
    return travelled < 2 * Sweep.Edge ? travelled - Sweep.Edge : 3 * Sweep.Edge - travelled;
  }

  /** The best score yet for these options. */
  get best(): number {
    return this.#bestScores.of(this.options);
  }

  /** The players with the highest score, counted from 1. */
  leaders(): number[] {
    const top = this.topScore();
    return this.cards.map((_, player) => player + 1).filter((number) => this.cards[number - 1].score === top);
  }

  topScore(): number {
    return this.cards.reduce((top, card) => Math.max(top, card.score), 0);
  }

  reread(): void {
    this.#bestScores = new BestScores(this.services.saves);
  }

  /** Goes back, or on, to a question. The others keep their answers. */
  turnTo(question: number): void {
    this.services.sound.play(CURSOR_SOUND);
    this.question = question;
    this.revision++;
  }

  press(button: Button): void {
    const direction = button === Button.Up ? 1 : -1;
    if (this.phase === Phase.Setup) {
      if (button === Button.Restart) this.#accept();
      else this.#answer(direction);
    } else if (this.phase === Phase.Aiming) {
      if (button === Button.Restart) this.#throw();
      else this.#turnHook(-direction);
    } else if (this.phase === Phase.Finished && button === Button.Restart) {
      this.services.sound.play(ACCEPT_SOUND);
      this.#ask();
    }
  }

  advance(ms: number): void {
    this.clock += ms;
    if (this.sinceCallMs < Duration.Celebration) this.sinceCallMs += ms;
    while (this.phase === Phase.Rolling && this.clock >= Duration.Step) {
      this.clock -= Duration.Step;
      this.#step();
    }
    if (this.phase === Phase.Calling) {
      const duration = this.call >= Call.Spare ? Duration.Cheer : Duration.Count;
      if (this.clock < duration) return;
      this.clock -= duration;
      this.sinceCallMs = this.clock;
      this.#nextThrow();
    }
    if (this.phase === Phase.Aiming) this.clock %= Sweep.Period;
    else if (this.clock > Duration.Celebration) this.clock = Duration.Celebration;
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.revision++;
  }

  /** A rematch starts from the last match's answers. */
  #ask(): void {
    this.clock = this.question = this.player = this.turn = this.try = 0;
    this.newBest = false;
    this.delivery.setPins(FULL_RACK);
    this.#choose(this.options);
  }

  #choose(options: Options): void {
    this.options = options;
    this.cards = Array.from({ length: options.players }, () => new ScoreCard(options.scoring));
    this.#enter(Phase.Setup);
  }

  #answer(direction: number): void {
    this.services.sound.play(CURSOR_SOUND);
    this.#choose(withNextAnswer(this.options, QUESTIONS[this.question], direction));
  }

  #accept(): void {
    this.services.sound.play(ACCEPT_SOUND);
    if (++this.question < QUESTIONS.length) {
      this.revision++;
      return;
    }
    this.clock = 0;
    this.#aimAt(FULL_RACK);
  }

  #aimAt(rack: Rack): void {
    this.#rack = rack;
    this.delivery.setPins(rack);
    this.#enter(Phase.Aiming);
  }

  #turnHook(direction: number): void {
    if (this.hook === direction) return;
    this.services.sound.play(CURSOR_SOUND);
    this.hook += direction;
    this.revision++;
  }

  #throw(): void {
    const { random, sound } = this.services;
    const slip = this.options.chance ? random.below(2 * Sweep.Chance + 1) - Sweep.Chance : 0;
    this.delivery.release(this.aim + slip, this.hook);
    sound.play(ROLL_SOUND);
    this.clock = 0;
    this.#enter(Phase.Rolling);
  }

  #step(): void {
    const delivery = this.delivery;
    const standing = delivery.standing;
    const inGutter = delivery.inGutter;
    const rolling = delivery.step();
    if (delivery.standing !== standing) this.services.sound.play(PIN_SOUND);
    else if (delivery.inGutter !== inGutter) this.services.sound.play(GUTTER_SOUND);
    if (!rolling) this.#count();
  }

  #count(): void {
    const card = this.cards[this.player];
    const pins = countOf(this.#rack & ~this.delivery.standing);
    this.call = callOf(this.delivery, pins, card.freshRack);
    card.roll(pins);
    this.services.sound.play(soundOf(this.call));
    this.#enter(Phase.Calling);
  }

  #nextThrow(): void {
    const card = this.cards[this.player];
    this.call = Call.None;
    this.hook = Hook.Straight;
    if (card.finished && this.player === this.cards.length - 1) {
      this.#finish();
      return;
    }
    if (card.turnsDone === this.turn) this.try++;
    else {
      this.player = (this.player + 1) % this.cards.length;
      this.turn = this.cards[this.player].turnsDone;
      this.try = 0;
    }
    this.#aimAt(card.freshRack ? FULL_RACK : this.delivery.standing);
  }

  #finish(): void {
    this.newBest = this.#bestScores.offer(this.options, this.topScore());
    this.delivery.setPins(this.delivery.standing);
    this.services.sound.play(WIN_SOUND);
    this.#enter(Phase.Finished);
  }
}
