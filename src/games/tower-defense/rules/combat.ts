import type { Random } from "../../../console/random.js";
import type { Enemies } from "./enemies.js";
import { Aim, damageOf, type Figures, Power, Rule } from "./figures.js";
import { Change } from "./journal.js";
import type { Player } from "./player.js";
import { Slot, type Squad, type Unit } from "./squad.js";
import { Turn } from "./turns.js";
import type { Witness } from "./witness.js";

/** Aiming, damage and death, for towers against enemies and enemies against towers alike. */
export class Combat {
  /** The towers' attack rate, in percent. */
  towerPace = 100;
  readonly #enemies: Enemies;
  readonly #towers: Squad;
  readonly #witness: Witness;
  readonly #player: Player;
  readonly #random: Random;

  constructor(towers: Squad, enemies: Enemies, player: Player, random: Random, witness: Witness) {
    this.#towers = towers;
    this.#enemies = enemies;
    this.#player = player;
    this.#random = random;
    this.#witness = witness;
  }

  /** For a unit that has reloaded: attacks if it has a target, and sets when it next tries. */
  act(attackers: Squad, attacker: Unit, victims: Squad): void {
    const figures = attackers.figures[attackers.kinds[attacker]];
    const target = victims.count > 0 ? this.#aim(attackers, attacker, victims, figures.aim) : Slot.None;
    if (target === Slot.None) {
      attackers.reload[attacker] = figures.aim === Aim.Nobody ? Turn.Never : Turn.IdleMs * 100;
      return;
    }
    // Adding keeps what was left of the turn, so a period need not be a whole number of turns.
    attackers.reload[attacker] += figures.period * 100;
    this.attack(attackers, attacker, victims, target);
  }

  attack(attackers: Squad, attacker: Unit, victims: Squad, target: Unit): void {
    const kind = attackers.kinds[attacker];
    const figures = attackers.figures[kind];
    const attack = attackers.attackOf(kind);
    this.#witness.attacked(attackers, attacker, victims, target);
    if (figures.splash === 0) {
      this.#hit(victims, target, figures, attack);
      return;
    }
    const count = victims.gather(victims.x[target], victims.y[target], figures.splash);
    const edge = figures.splash * figures.splash;
    for (let at = 0; at < count; at++) {
      const victim = victims.found[at];
      if (victims.distances[victim] < edge) this.#hit(victims, victim, figures, attack);
    }
  }

  /** Returns whether the unit lives. */
  wound(squad: Squad, unit: Unit, damage: number): boolean {
    squad.journal.note(unit, Change.Hp);
    squad.hp[unit] -= damage;
    if (squad.hp[unit] > 0) return true;

    const figures = squad.figures[squad.kinds[unit]];
    this.#witness.killed(squad, unit);
    squad.remove(unit);
    if (squad === this.#enemies) this.#player.earn(figures.coins);
    if (figures.power === Power.Explode) this.#explode(squad.x[unit], squad.y[unit], figures);
    return false;
  }

  #aim(attackers: Squad, attacker: Unit, victims: Squad, aim: Aim): Unit {
    if (aim === Aim.Nobody) return Slot.None;
    const x = attackers.x[attacker];
    const y = attackers.y[attacker];
    const range = attackers.rangeOf(attackers.kinds[attacker]);
    if (aim === Aim.Nearest) return victims.nearest(x, y, range);

    const count = victims.gather(x, y, range);
    if (count === 0) return Slot.None;
    switch (aim) {
      case Aim.Furthest:
        return victims.best(count, this.#enemies.progress, 1);
      case Aim.FurthestUnpoisoned:
        return victims.best(this.#enemies.keepUnpoisoned(count), this.#enemies.progress, 1);
      case Aim.MostHp:
        return victims.best(count, victims.hp, 1);
      case Aim.LeastHp:
        return victims.best(count, victims.hp, -1);
      case Aim.Random:
        return victims.found[this.#random.below(count)];
    }
  }

  #hit(victims: Squad, victim: Unit, figures: Figures, attack: number): void {
    const damage = damageOf(attack, figures.element, victims.figures[victims.kinds[victim]].element);
    const power = figures.power;
    if (power === Power.Dig) this.#player.earn(1);
    if (!this.wound(victims, victim, damage)) return;
    if (power === Power.Freeze) this.#enemies.freeze(victim);
    else if (power === Power.Poison) {
      this.#enemies.poison(victim, damage, ((figures.period * 100) / this.towerPace) | 0);
    }
  }

  /** It searches the towers, so a splash that is going through the enemies found is not disturbed. */
  #explode(x: number, y: number, bomb: Figures): void {
    const towers = this.#towers;
    const count = towers.gather(x, y, Rule.PowerRadius);
    for (let at = 0; at < count; at++)
      this.#hit(towers, towers.found[at], bomb, bomb.attack * Rule.BlastFactor);
  }
}
