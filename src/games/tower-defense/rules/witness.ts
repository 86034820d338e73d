import type { Squad, Unit } from "./squad.js";

/** Is told of what happens in an instant and leaves no trace in the state: all that sights and sounds need. */
export interface Witness {
  attacked(attackers: Squad, attacker: Unit, victims: Squad, target: Unit): void;
  /** Just before the unit is removed. */
  killed(squad: Squad, unit: Unit): void;
  healed(enemies: Squad, healer: Unit): void;
  /** Just before the enemy is removed. */
  reachedBase(enemies: Squad, enemy: Unit): void;
  waveBegan(): void;
}
