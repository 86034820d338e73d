import { type Member, NEVER, NONE, type Random } from "../../../index.js";
import { Aim, DAMAGE_HALVES, damageOf, type Figures, Power, Rule } from "../data/figures.js";
import type { Enemies } from "./enemies.js";
import type { Player } from "./player.js";
import { type Squad, Turn } from "./squad.js";

/** Is told of what happens in an instant and leaves no trace in the state: all that sights and sounds need. */
export interface BattleListener {
  attacked(attackers: Squad, attacker: Member, victims: Squad, target: Member, figures: Figures): void;
  killed(squad: Squad, unit: Member): void;
  healed(enemies: Squad, healer: Member): void;
  reachedBase(enemies: Squad, enemy: Member): void;
  waveBegan(): void;
}

/** Taken off a splash's radius, it spares a unit on the very edge, and no other. */
const EDGE_MARGIN = 0.0001;

/** Aiming, damage and death, for towers against enemies and enemies against towers alike. */
export class Combat {
  /** The towers' attack rate, in percent. */
  towerPace = 100;

  constructor(
    private readonly towers: Squad,
    private readonly enemies: Enemies,
    private readonly player: Player,
    private readonly random: Random,
    private readonly listener: BattleListener,
  ) {}

  /** For a unit that has reloaded: attacks if it has a target. Returns the milliseconds until it next tries. */
  act(attackers: Squad, attacker: Member, victims: Squad): number {
    const figures = attackers.figures[attackers.kinds[attacker]];
    if (figures.aim === Aim.Nobody) return NEVER;
    const target = victims.count > 0 ? this.aim(attackers, attacker, victims, figures.aim) : NONE;
    if (target === NONE) {
      attackers.waits[attacker] = 0;
      return Turn.IdleMs;
    }
    this.attack(attackers, attacker, victims, target);
    return figures.period;
  }

  attack(attackers: Squad, attacker: Member, victims: Squad, target: Member): void {
    const kind = attackers.kinds[attacker];
    const figures = attackers.figures[kind];
    this.listener.attacked(attackers, attacker, victims, target, figures);
    if (figures.splash > 0) {
      const count = victims.within(
        victims.x[target],
        victims.y[target],
        figures.splash - EDGE_MARGIN,
        victims.order,
      );
      this.splash(victims, count, figures, attackers.attacks[kind]);
    } else {
      victims.hp[target] -= damageOf(attackers.attacks[kind], figures.element, victims.elements[target]);
      this.afterHit(victims, target, figures, attackers.attacks[kind]);
    }
  }

  /** Returns whether the unit lives. */
  wound(squad: Squad, unit: Member, damage: number): boolean {
    squad.hp[unit] -= damage;
    if (squad.hp[unit] > 0) return true;
    this.kill(squad, unit);
    return false;
  }

  private aim(attackers: Squad, attacker: Member, victims: Squad, aim: Aim): Member {
    const x = attackers.x[attacker];
    const y = attackers.y[attacker];
    const range = attackers.ranges[attackers.kinds[attacker]];
    if (aim === Aim.Nearest) return victims.nearest(x, y, range);
    if (aim === Aim.Furthest) return victims.most(victims.progress, x, y, range);
    if (aim === Aim.MostHp) return victims.most(victims.hp, x, y, range);
    if (aim === Aim.LeastHp) return victims.least(victims.hp, x, y, range);
    if (aim !== Aim.Random) return victims.most(victims.progress, x, y, range, this.enemies.poisonPeriod);
    const count = victims.within(x, y, range, victims.order);
    return count === 0 ? NONE : victims.found[this.random.below(count)];
  }

  /** Hits the first `count` of `victims.found`. */
  private splash(victims: Squad, count: number, figures: Figures, attack: number): void {
    const found = victims.found;
    const elements = victims.elements;
    const hp = victims.hp;
    const halves = DAMAGE_HALVES[figures.element];
    // Most victims of a splash only lose HP, and in a crowd any call for each would be most of the frame.
    const plainAbove = figures.power === Power.None || figures.power > Power.Dig ? 0 : Infinity;
    let at = 0;
    let victim: Member;
    while (at < count) {
      victim = found[at++];
      // biome-ignore lint/suspicious/noAssignInExpressions: reading the HP again costs a sixth of the loop
      if ((hp[victim] -= (attack * halves[elements[victim]]) >> 1) <= plainAbove)
        this.afterHit(victims, victim, figures, attack);
    }
  }

  /** All that a hit does besides its damage. */
  private afterHit(victims: Squad, victim: Member, figures: Figures, attack: number): void {
    const power = figures.power;
    if (power === Power.Dig) this.player.earn(1);
    if (victims.hp[victim] <= 0) this.kill(victims, victim);
    else if (power === Power.Freeze) this.enemies.freeze(victim);
    else if (power === Power.Poison) {
      const damage = damageOf(attack, figures.element, victims.elements[victim]);
      this.enemies.poison(victim, damage, ((figures.period * 100) / this.towerPace) | 0);
    }
  }

  private kill(squad: Squad, unit: Member): void {
    const figures = squad.figures[squad.kinds[unit]];
    this.listener.killed(squad, unit);
    squad.remove(unit);
    if (squad === this.enemies) this.player.earn(figures.coins);
    if (figures.power !== Power.Explode) return;
    // It searches the towers, so a splash that is going through the enemies found is not disturbed.
    const count = this.towers.within(squad.x[unit], squad.y[unit], Rule.PowerRadius, this.towers.order);
    this.splash(this.towers, count, figures, figures.attack * Rule.BlastFactor);
  }
}
