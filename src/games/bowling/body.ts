import { Fixed, inverseLength } from "./fixed-point.js";
import { Length } from "./lane.js";

export const enum Posture {
  /** In the pit, or swept away before this throw. */
  Gone,
  Standing,
  /** A pin that has come to rest on its side. */
  Lying,
  Moving,
}

/** The inverse masses of a 7 kg ball and a 1.6 kg pin, to a common scale. */
export const enum InverseMass {
  Ball = 8,
  Pin = 35,
}

/** 0.67, in 1,024ths. */
export const RESTITUTION = 686;

// These are fitted, so that the sweep in docs/design.md shows what bowlers know.
const enum Fitted {
  /** A slower blow, under 2 mph, leaves a pin standing. */
  ToppleSpeed = 60,
  /** A pin's reach grows by this in a step, and by an eighth of the speed that it was struck with. */
  FallRate = 120,
  /** What is left of a pin's speed and spin after a step, in 1,024ths. */
  Glide = 1008,
  /** A pin that is slower than this, across and along together, comes to rest. */
  RestSpeed = 24,
  /** Pins slow the ball but not its turning, which drives it on until it is back at this speed. */
  RollSpeed = 220,
  Drive = 3,
}

/**
 * The ball or a pin, seen from above: all that lies within `radius` of a line through its centre. The line has no
 * length until a pin topples. Speeds are in lengths a step.
 */
export class Body {
  x = 0;
  y = 0;
  posture = Posture.Gone;
  /** Half the line's length. */
  reach = 0;
  /** The direction from a pin's foot to its head. */
  axisX = 0;
  axisY = 0;
  speedX = 0;
  speedY = 0;
  /** Anticlockwise. */
  spin = 0;
  /** This step's blows, kept apart until all are known so that their order cannot matter. */
  blows = 0;
  pushX = 0;
  pushY = 0;
  pushSpin = 0;
  /** What `reach` gains in a step. */
  fallRate = 0;
  /** Steps since it started to move. */
  age = 0;

  constructor(
    readonly inverseMass: InverseMass,
    readonly radius: number,
  ) {}

  place(posture: Posture, x: number, y: number): void {
    this.posture = posture;
    this.x = x;
    this.y = y;
    this.reach = this.axisX = this.axisY = this.fallRate = this.age = 0;
    this.speedX = this.speedY = this.spin = 0;
  }

  /** Takes the step's blows, and moves on. */
  move(): void {
    if (this.blows) this.#takePush();
    if (this.posture !== Posture.Moving) return;
    this.x += this.speedX;
    this.y += this.speedY;
    this.age++;
    if (this.inverseMass === InverseMass.Pin) this.#tumble();
    else if (this.speedY < Fitted.RollSpeed) this.speedY += Fitted.Drive;
    if (this.y > Length.Pit) this.#fallIntoPit();
  }

  #takePush(): void {
    const pushX = this.pushX;
    const pushY = this.pushY;
    const pushSpin = this.pushSpin;
    this.blows = 0;
    if ((pushX | pushY | pushSpin) === 0) return;
    this.pushX = this.pushY = this.pushSpin = 0;
    if (this.posture === Posture.Standing) {
      const squared = pushX * pushX + pushY * pushY;
      if (squared < Fitted.ToppleSpeed * Fitted.ToppleSpeed) return;
      // The blow lands below the centre of mass, so the foot flies out and the head falls back.
      const inverse = inverseLength(squared);
      this.axisX = ((-pushX * inverse) / Fixed.One) | 0;
      this.axisY = ((-pushY * inverse) / Fixed.One) | 0;
      this.fallRate = Fitted.FallRate + ((((-pushX * this.axisX - pushY * this.axisY) / Fixed.One) | 0) >> 3);
    }
    this.posture = Posture.Moving;
    this.speedX += pushX;
    this.speedY += pushY;
    this.spin += pushSpin;
  }

  #fallIntoPit(): void {
    this.speedY = Math.max(this.speedY, Fitted.RollSpeed);
    this.posture = this.y > Length.Cushion ? Posture.Gone : Posture.Moving;
  }

  #tumble(): void {
    const { spin, x } = this;
    if (this.reach < Length.PinReach) this.reach = Math.min(this.reach + this.fallRate, Length.PinReach);
    if (spin) {
      const axisX = this.axisX - (((this.axisY * spin) / Fixed.One) | 0);
      const axisY = this.axisY + (((this.axisX * spin) / Fixed.One) | 0);
      const inverse = inverseLength(axisX * axisX + axisY * axisY);
      this.axisX = ((axisX * inverse) / Fixed.One) | 0;
      this.axisY = ((axisY * inverse) / Fixed.One) | 0;
      this.spin = ((spin * Fitted.Glide) / Fixed.One) | 0;
    }
    if (x > Length.HalfLane || x < -Length.HalfLane) this.#meetWall();
    this.speedX = ((this.speedX * Fitted.Glide) / Fixed.One) | 0;
    this.speedY = ((this.speedY * Fitted.Glide) / Fixed.One) | 0;
    if (this.speedY < Fitted.RestSpeed && this.reach === Length.PinReach) this.#restIfSlow();
  }

  #restIfSlow(): void {
    if (Math.abs(this.speedX) + Math.abs(this.speedY) >= Fitted.RestSpeed) return;
    this.speedX = this.speedY = this.spin = 0;
    this.posture = Posture.Lying;
  }

  #meetWall(): void {
    const outermost = Math.abs(this.x) + (Math.abs(this.axisX * this.reach) >> Fixed.Bits) + this.radius;
    if (outermost < Length.Kickback || this.speedX * this.x <= 0) return;
    this.speedX = ((this.speedX * -RESTITUTION) / Fixed.One) | 0;
  }
}
