import type { Sound } from "../../../console/sound.js";
import { Colour } from "../../../graphics/palette.js";
import { ENEMIES, type Figures, Power, Rule, Scale } from "../rules/figures.js";
import type { Squad, Unit } from "../rules/squad.js";
import type { Witness } from "../rules/witness.js";
import {
  BASE_HIT_SOUND,
  CRASH_SOUND,
  MERCHANT_SOUND,
  POP_SOUND,
  RAILGUN_SOUND,
  SHOT_SOUND,
  WAVE_SOUND,
} from "../sounds.js";
import { EffectImage } from "./art/atlas.js";

/** By `Element`. */
const ELEMENT_COLOURS: readonly Colour[] = Object.freeze([
  Colour.Ice,
  Colour.Red,
  Colour.Sand,
  Colour.White,
  Colour.Yellow,
]);

/** Effects are animated in steps, each of two frames. */
export const enum Step {
  Shift = 5,
  Ms = 1 << Shift,
  /** A shot flies for the first four steps, and sparks for the last. */
  FlightShift = 2,
  Flight = 1 << FlightShift,
  Count = 5,
  LifeMs = Count * Ms,
}

/** The latest effects of one sort. A new one takes the place of the oldest. */
export class Trail {
  readonly startAt: Int32Array;
  readonly x: Int16Array;
  readonly y: Int16Array;
  /** A shot's way to its target, or, in `reachX`, a ring's radius. */
  readonly reachX: Int16Array;
  readonly reachY: Int16Array;
  readonly images: Uint8Array;
  readonly colours: Uint8Array;
  /** The place of the oldest. */
  next = 0;

  constructor(capacity: number) {
    this.startAt = new Int32Array(capacity).fill(-Step.LifeMs);
    this.x = new Int16Array(capacity);
    this.y = new Int16Array(capacity);
    this.reachX = new Int16Array(capacity);
    this.reachY = new Int16Array(capacity);
    this.images = new Uint8Array(capacity);
    this.colours = new Uint8Array(capacity);
  }

  /** Starts an effect where a unit is. */
  add(squad: Squad, unit: Unit, image: EffectImage, colour: Colour, reachX: number, reachY: number): void {
    const at = this.next;
    this.next = (at + 1) % this.startAt.length;
    this.startAt[at] = squad.now;
    this.x[at] = squad.x[unit];
    this.y[at] = squad.y[unit];
    this.reachX[at] = reachX;
    this.reachY[at] = reachY;
    this.images[at] = image;
    this.colours[at] = colour;
  }
}

/** Sounds what happens in a battle, and notes it for the view. It runs with the rules, drawn or not. */
export class Effects implements Witness {
  readonly shots = new Trail(28);
  readonly rings = new Trail(6);
  readonly #sound: Sound;

  constructor(sound: Sound) {
    this.#sound = sound;
  }

  attacked(attackers: Squad, attacker: Unit, victims: Squad, target: Unit): void {
    const figures = attackers.figures[attackers.kinds[attacker]];
    const colour = shotColour(figures);
    const hostile = attackers.figures === ENEMIES;
    let image = hostile ? EffectImage.Spike : EffectImage.Ball;
    if (figures.power === Power.Dig) image = EffectImage.Coin;
    const reachX = victims.x[target] - attackers.x[attacker];
    const reachY = victims.y[target] - attackers.y[attacker];
    this.shots.add(attackers, attacker, image, colour, reachX, reachY);
    if (figures.splash > 0) this.rings.add(victims, target, EffectImage.Spark, colour, figures.splash, 0);
    if (!hostile) this.#sound.play(figures.power === Power.OnDemand ? RAILGUN_SOUND : SHOT_SOUND);
  }

  killed(squad: Squad, unit: Unit): void {
    const hostile = squad.figures === ENEMIES;
    const explodes = squad.figures[squad.kinds[unit]].power === Power.Explode;
    this.shots.add(squad, unit, EffectImage.Puff, hostile ? Colour.Yellow : Colour.Slate, 0, 0);
    if (explodes) this.rings.add(squad, unit, EffectImage.Puff, Colour.Red, Rule.PowerRadius, 0);
    this.#sound.play(hostile && !explodes ? POP_SOUND : CRASH_SOUND);
  }

  healed(enemies: Squad, healer: Unit): void {
    this.rings.add(enemies, healer, EffectImage.Cross, Colour.Green, Rule.PowerRadius, 0);
  }

  reachedBase(enemies: Squad, enemy: Unit): void {
    const trades = ENEMIES[enemies.kinds[enemy]].power === Power.Trade;
    this.rings.add(enemies, enemy, trades ? EffectImage.Coin : EffectImage.Spark, Colour.Red, Scale.Tile, 0);
    this.#sound.play(trades ? MERCHANT_SOUND : BASE_HIT_SOUND);
  }

  waveBegan(): void {
    this.#sound.play(WAVE_SOUND);
  }
}

function shotColour(figures: Figures): Colour {
  return figures.power === Power.Poison ? Colour.Green : ELEMENT_COLOURS[figures.element];
}
