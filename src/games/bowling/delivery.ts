import { Rods } from "../../index.js";
import { Body, InverseMass, Posture } from "./body.js";
import { collide } from "./collision.js";
import {
  FULL_RACK,
  Hook,
  hookDrift,
  isInGutter,
  Length,
  PIN_COLUMNS,
  PIN_COUNT,
  PIN_ROWS,
  type Rack,
} from "./lane.js";

/** How far the ball goes in a step. */
const enum Stride {
  /** Down the lane, where it can hit nothing. */
  Lane = 8 * Length.Inch,
  /** Among the pins a step stands for 1/240 s, which makes this 17 mph. */
  Deck = 1.25 * Length.Inch,
  /** Sideways among the pins, at the angle that a hook has reached. */
  Hook = 52,
  /** Sideways, as it drops to the middle of a gutter. */
  Drop = Length.Inch,
}

/** Where the ball's next stride could touch the head pin. */
const DECK_START = -Stride.Lane;
const GUTTER_MIDDLE = Length.HalfLane + Length.Gutter / 2;

/** The pins from the back row on, then the ball, so that the first sort finds nothing to move. */
const RACKED_BY_DEPTH = Object.freeze([7, 8, 9, 10, 4, 5, 6, 2, 3, 1, 0]);

/** Few throws get this far, and no pin falls so late. */
export const MAX_STEPS = (DECK_START - Length.FoulLine) / Stride.Lane + 140;

/** One ball's way down the lane and through the pins, in fixed steps. It allocates nothing once built. */
export class Delivery {
  readonly ball = new Body(InverseMass.Ball, Length.BallRadius);
  /** The ball, then pins 1 to 10. */
  readonly bodies = [this.ball, ...PIN_ROWS.map(() => new Body(InverseMass.Pin, Length.PinRadius))];
  /** The same, from the furthest to the nearest. */
  readonly byDepth = RACKED_BY_DEPTH.map((at) => this.bodies[at]);
  standing: Rack = FULL_RACK;
  steps = 0;
  inGutter = false;
  #releaseX = 0;
  #hook = Hook.Straight;
  /** The bodies' shapes. Nothing meets a gutter ball or a body in the pit. */
  readonly #rods = new Rods(1 + PIN_COUNT);
  readonly #collide = (
    one: number,
    other: number,
    alongOne: number,
    alongOther: number,
    gapX: number,
    gapY: number,
  ) => collide(this.bodies[one], this.bodies[other], alongOne, alongOther, gapX, gapY);

  /** Clears the deck, and stands the pins of `rack` on their spots. */
  setPins(rack: Rack): void {
    this.standing = rack;
    this.ball.place(Posture.Gone, 0, Length.FoulLine);
    for (let pin = 0; pin < PIN_COUNT; pin++) {
      const body = this.bodies[1 + pin];
      const x = (PIN_COLUMNS[pin] * Length.PinSpacing) >> 1;
      if (rack & (1 << pin)) body.place(Posture.Standing, x, PIN_ROWS[pin] * Length.RowSpacing);
      else body.place(Posture.Gone, x, Length.Cushion);
    }
    this.#sortByDepth();
  }

  release(x: number, hook: Hook): void {
    this.ball.place(Posture.Moving, x, Length.FoulLine);
    this.ball.speedX = hook * Stride.Hook;
    this.ball.speedY = Stride.Deck;
    this.#releaseX = x;
    this.#hook = hook;
    this.steps = 0;
    this.inGutter = false;
    const { x: xs, y: ys, axisX, axisY, reach, radius } = this.#rods;
    for (let at = 1; at <= PIN_COUNT; at++) {
      const pin = this.bodies[at];
      xs[at] = pin.x;
      ys[at] = pin.y;
      axisX[at] = axisY[at] = reach[at] = 0;
      radius[at] = pin.posture === Posture.Gone ? 0 : pin.radius;
    }
  }

  /** Returns false once the throw has played out. */
  step(): boolean {
    const ball = this.ball;
    this.steps++;
    if (isInGutter(ball.x)) this.#followGutter();
    if (ball.y < DECK_START) {
      ball.y += Stride.Lane;
      if (!this.inGutter) ball.x = this.#releaseX + this.#hook * hookDrift(ball.y);
      return true;
    }
    const rods = this.#rods;
    rods.x[0] = ball.x;
    rods.y[0] = ball.y;
    rods.radius[0] = this.inGutter || ball.y > Length.Pit ? 0 : ball.radius;
    rods.contacts(this.#collide);
    const moving = this.#moveBodies();
    this.#sortByDepth();
    return moving && this.steps < MAX_STEPS;
  }

  #followGutter(): void {
    const ball = this.ball;
    this.inGutter = true;
    ball.speedX = 0;
    ball.x = Math.sign(ball.x) * Math.min(Math.abs(ball.x) + Stride.Drop, GUTTER_MIDDLE);
  }

  /** Few bodies change places in a step, so an insertion sort has little to do. */
  #sortByDepth(): void {
    const sorted = this.byDepth;
    let nearestY = sorted[0].y;
    for (let count = 1; count <= PIN_COUNT; count++) {
      if (sorted[count].y <= nearestY) nearestY = sorted[count].y;
      else moveBack(sorted, count);
    }
  }

  /** Returns whether any still moves. */
  #moveBodies(): boolean {
    const { bodies, ball } = this;
    const { x, y, axisX, axisY, reach, radius } = this.#rods;
    ball.move();
    let moving = ball.posture === Posture.Moving;
    // Declared once: XS pays for a declaration at each turn of a loop.
    let pin: Body;
    for (let at = 1; at <= PIN_COUNT; at++) {
      pin = bodies[at];
      if (pin.posture === Posture.Moving) pin.move();
      else if (pin.blows) this.#wake(pin, at);
      else continue;
      if (pin.posture === Posture.Moving) moving = true;
      x[at] = pin.x;
      y[at] = pin.y;
      axisX[at] = pin.axisX;
      axisY[at] = pin.axisY;
      reach[at] = pin.reach;
      if (pin.y > Length.Pit) radius[at] = 0;
    }
    return moving;
  }

  #wake(pin: Body, number: number): void {
    pin.move();
    if (pin.posture !== Posture.Standing) this.standing &= ~(1 << (number - 1));
  }
}

function moveBack(sorted: Body[], from: number): void {
  const body = sorted[from];
  let at = from;
  for (; at > 0 && sorted[at - 1].y < body.y; at--) sorted[at] = sorted[at - 1];
  sorted[at] = body;
}
