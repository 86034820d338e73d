import { ART_SCALE, Bursts, Colour, type Member, Particles, type Scene, type Sound } from "../../../index.js";
import { EFFECT_IMAGES, EFFECT_SIDE, EffectImage } from "../art/atlas.js";
import {
  BASE_HIT_SOUND,
  CRASH_SOUND,
  MERCHANT_SOUND,
  POP_SOUND,
  RAILGUN_SOUND,
  SHOT_SOUND,
  WAVE_SOUND,
} from "../controls/sounds.js";
import { type Figures, Power, Rule, Scale } from "../data/figures.js";
import type { BattleListener } from "../rules/combat.js";
import type { Squad } from "../rules/squad.js";
import type { BoardLayout } from "./layout.js";

/** By `Element`. */
const COLOURS = Object.freeze([Colour.Ice, Colour.Red, Colour.Sand, Colour.White, Colour.Yellow]);

/** A shot flies for four steps, and sparks for a fifth. A ring waits for its shot, then shows half grown, then whole. */
const SHOTS = Object.freeze({ max: 28, steps: 5, flight: 4, stepMs: 32 });
const RINGS = Object.freeze({ max: 6, dots: 6, steps: 2, stepMs: 64, delayMs: 64 });

/** An effect's kind is its first `EffectImage`. */
function framesOf(steps: number, imageAt: (kind: EffectImage, step: number) => number): Int16Array {
  const frames = new Int16Array((EffectImage.Puff + 1) * steps);
  return frames.map((_, at) => EFFECT_IMAGES + imageAt((at / steps) | 0, at % steps));
}

const RING_FRAMES = framesOf(RINGS.steps, (kind) => kind);
const SHOT_FRAMES = framesOf(SHOTS.steps, (kind, step) => {
  if (kind === EffectImage.Puff) return kind + (step >> 1);
  return step < SHOTS.flight ? kind : EffectImage.Spark;
});

/** Sounds and shows what happens in a battle. It runs with the rules, drawn or not. */
export class Effects implements BattleListener {
  readonly #shots = new Particles(SHOTS);
  readonly #rings = new Bursts(RINGS);
  /** The cursor's. Its clock stands still. A drawn circle would send the display a large square for a thin line. */
  readonly range = new Bursts({ max: 1, dots: 24, steps: 1 });

  constructor(private readonly sound: Sound) {}

  /** Begins a battle. */
  clear(): void {
    this.#shots.clear();
    this.#rings.clear();
  }

  show(scene: Scene, camera: BoardLayout): void {
    const look = { camera, size: EFFECT_SIDE * ART_SCALE };
    this.#rings.show(scene, RING_FRAMES, look);
    this.#shots.show(scene, SHOT_FRAMES, look);
  }

  setTime(now: number): void {
    this.#shots.now = this.#rings.now = now;
  }

  attacked(attackers: Squad, attacker: Member, victims: Squad, target: Member, figures: Figures): void {
    const power = figures.power;
    const colour = power === Power.Poison ? Colour.Green : COLOURS[figures.element];
    const x = victims.x[target];
    const y = victims.y[target];
    const fromX = attackers.x[attacker];
    const fromY = attackers.y[attacker];
    let image = EffectImage.Spike;
    if (!attackers.path) {
      image = power === Power.Dig ? EffectImage.Coin : EffectImage.Ball;
      this.sound.play(power === Power.OnDemand ? RAILGUN_SOUND : SHOT_SOUND);
    }
    this.#shots.now = this.#rings.now = attackers.now;
    this.#shots.add(fromX, fromY, x - fromX, y - fromY, colour, image);
    if (figures.splash > 0) this.#rings.add(x, y, figures.splash, colour, EffectImage.Spark);
  }

  killed(squad: Squad, unit: Member): void {
    const hostile = squad.path !== undefined;
    const explodes = squad.figures[squad.kinds[unit]].power === Power.Explode;
    this.#shots.now = squad.now;
    const colour = hostile ? Colour.Yellow : Colour.Slate;
    this.#shots.add(squad.x[unit], squad.y[unit], 0, 0, colour, EffectImage.Puff);
    if (explodes) this.ring(squad, unit, Rule.PowerRadius, Colour.Red, EffectImage.Puff);
    this.sound.play(hostile && !explodes ? POP_SOUND : CRASH_SOUND);
  }

  healed(enemies: Squad, healer: Member): void {
    this.ring(enemies, healer, Rule.PowerRadius, Colour.Green, EffectImage.Cross);
  }

  reachedBase(enemies: Squad, enemy: Member): void {
    const trades = enemies.figures[enemies.kinds[enemy]].power === Power.Trade;
    this.ring(enemies, enemy, Scale.Tile, Colour.Red, trades ? EffectImage.Coin : EffectImage.Spark);
    this.sound.play(trades ? MERCHANT_SOUND : BASE_HIT_SOUND);
  }

  waveBegan(): void {
    this.sound.play(WAVE_SOUND);
  }

  private ring(squad: Squad, unit: Member, radius: number, colour: Colour, image: EffectImage): void {
    this.#rings.now = squad.now;
    this.#rings.add(squad.x[unit], squad.y[unit], radius, colour, image);
  }
}
