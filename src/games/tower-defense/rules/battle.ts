import type { Random } from "../../../console/random.js";
import type { EnemyKind, Level } from "../campaign.js";
import { Board } from "./board.js";
import { Chatter } from "./chatter.js";
import { Combat } from "./combat.js";
import { Enemies, Status } from "./enemies.js";
import { EnemyPowers, firstPowerMs } from "./enemy-powers.js";
import { ANY_RANGE, ENEMIES, Power, Rule, Scale, TOWERS, type TowerKind } from "./figures.js";
import { Change } from "./journal.js";
import { Market, Offer } from "./market.js";
import { Bonus, Player, Refusal } from "./player.js";
import { Slot, Squad, type Unit } from "./squad.js";
import { Turn } from "./turns.js";
import { Waves } from "./waves.js";
import type { Witness } from "./witness.js";

export const enum Outcome {
  Open,
  Won,
  Lost,
}

/** A new tower holds its fire for up to this many turns, by its slot. The two numbers share no factor. */
const enum Stagger {
  Turns = 15,
  Stride = 4,
}

/** One level, from its first wave to its outcome. */
export class Battle {
  readonly towers: Squad;
  readonly enemies: Enemies;
  readonly combat: Combat;
  readonly waves: Waves;
  readonly player = new Player();
  /** Milliseconds of fighting, in whole ticks. */
  now = 0;
  outcome = Outcome.Open;
  readonly market: Market;
  readonly chatter: Chatter;
  readonly board: Board;
  readonly #powers: EnemyPowers;
  readonly #witness: Witness;
  #spareMs = 0;

  /** It takes over the squads of a `finished` battle, which are most of the game's memory, to leave no garbage. */
  constructor(level: Level, random: Random, witness: Witness, finished?: Battle) {
    this.board = new Board(level);
    this.towers = finished?.towers ?? new Squad(TOWERS, Rule.MaxTowers);
    this.enemies = finished?.enemies ?? new Enemies();
    this.towers.clear();
    this.enemies.clear();
    this.enemies.march(this.board);
    this.combat = new Combat(this.towers, this.enemies, this.player, random, witness);
    this.market = new Market(random);
    this.chatter = new Chatter(this.enemies);
    this.#powers = new EnemyPowers(this.enemies, this.chatter, witness);
    this.#witness = witness;
    this.waves = new Waves(level);
    this.waves.beginNext(0);
  }

  /** Fights for `ms`, or until the outcome. Returns the milliseconds that were not needed. */
  advance(ms: number): number {
    let spare = this.#spareMs + ms;
    while (spare >= Turn.TickMs) {
      spare -= Turn.TickMs;
      this.#tick();
      if (this.outcome !== Outcome.Open) return spare;
    }
    this.#spareMs = spare;
    return 0;
  }

  towerOn(tile: number): Unit {
    return this.towers.at(this.board.centreX(tile), this.board.centreY(tile));
  }

  /** `site` is a construction tile. */
  build(kind: TowerKind, site: number): Refusal {
    if (this.towerOn(site) !== Slot.None) return Refusal.TileTaken;
    if (this.towers.full) return Refusal.TooManyTowers;
    if (this.player.coins < TOWERS[kind].coins) return Refusal.NotEnoughCoins;
    this.player.earn(-TOWERS[kind].coins);
    const tower = this.towers.add(kind, this.board.centreX(site), this.board.centreY(site));
    // Towers that are built together would otherwise fire in volleys for good, each volley in one frame.
    this.towers.reload[tower] = ((tower * Stagger.Stride) % Stagger.Turns) * Turn.Ms * 100;
    return Refusal.None;
  }

  isRailgun(tower: Unit): boolean {
    return TOWERS[this.towers.kinds[tower]]?.power === Power.OnDemand;
  }

  /** Fires one railgun at the enemy furthest along. */
  fire(railgun: Unit): void {
    const enemies = this.enemies;
    this.#shoot(railgun, enemies.best(enemies.gather(0, 0, ANY_RANGE), enemies.progress, 1));
  }

  /** Fires every railgun at the enemy nearest a point. */
  fireAllAt(x: number, y: number): void {
    for (let tower = 0; tower < this.towers.end; tower++) {
      if (this.isRailgun(tower)) this.#shoot(tower, this.enemies.nearest(x, y, ANY_RANGE));
    }
  }

  /** A merchant must be at the base. */
  take(offer: number): Refusal {
    const { market, player } = this;
    if (offer === Offer.Gift) {
      player.earn(Rule.GiftCoins);
    } else {
      const bonus = market.bonuses[offer];
      if (player.inventory[bonus] === Rule.MaxStack) return Refusal.FullStack;
      if (player.coins < market.priceOf(offer)) return Refusal.NotEnoughCoins;
      player.earn(-market.priceOf(offer));
      this.grant(bonus);
    }
    market.dismiss();
    return Refusal.None;
  }

  grant(bonus: Bonus): void {
    const towers = this.towers;
    const inventory = this.player.inventory;
    inventory[bonus]++;
    towers.setPercents(
      100 + inventory[Bonus.Hp] * Rule.HpBonusPercent,
      100 + inventory[Bonus.Attack] * Rule.BonusPercent,
      100 + inventory[Bonus.Range] * Rule.BonusPercent,
    );
    this.combat.towerPace = 100 + inventory[Bonus.Rate] * Rule.BonusPercent;
    this.enemies.setSpeedPercent(100 - inventory[Bonus.Slow] * Rule.BonusPercent);
    for (let tower = 0; tower < towers.end; tower++) {
      const kind = towers.kinds[tower];
      if (kind === Slot.None) continue;
      towers.journal.note(tower, Change.Look);
      if (bonus === Bonus.Hp) towers.heal(tower, (TOWERS[kind].hp * Rule.HpBonusPercent) / 100);
    }
  }

  spawn(kind: EnemyKind): Unit {
    return this.enemies.spawn(kind, firstPowerMs(kind));
  }

  #tick(): void {
    const now = this.now + Turn.TickMs;
    const enemies = this.enemies;
    const waves = this.waves;
    const first = (this.now >> Turn.TickShift) % Turn.Ticks;
    this.now = this.towers.now = enemies.now = now;

    // One a tick, so that a crowd which is due at once costs no frame much.
    if (now >= waves.nextAt && !enemies.full) this.spawn(waves.take());
    this.#towerTurns(first);
    this.#enemyTurns(first);

    if (this.player.hp === 0) {
      this.outcome = Outcome.Lost;
    } else if (enemies.count === 0 && waves.appeared === waves.size) {
      if (waves.index + 1 === waves.count) {
        this.outcome = Outcome.Won;
      } else {
        waves.beginNext(now);
        this.#witness.waveBegan();
      }
    }
  }

  #towerTurns(first: Unit): void {
    const towers = this.towers;
    const kinds = towers.kinds;
    const reload = towers.reload;
    const turn = Turn.Ms * this.combat.towerPace;
    const regeneration = this.player.inventory[Bonus.Regeneration] * Rule.RegenerationPerSecond;
    for (let tower = first, end = towers.end; tower < end; tower += Turn.Ticks) {
      if (kinds[tower] < 0) continue;
      // Once a second, and each tower at a turn of its own.
      if (regeneration > 0 && (((this.now / Turn.Ms) | 0) + tower) % Turn.PerSecond === 0)
        towers.heal(tower, regeneration);
      reload[tower] -= turn;
      if (reload[tower] <= 0) this.combat.act(towers, tower, this.enemies);
    }
  }

  #enemyTurns(first: Unit): void {
    const enemies = this.enemies;
    const kinds = enemies.kinds;
    const reload = enemies.reload;
    const pace = enemies.pace;
    const dueAt = enemies.dueAt;
    const now = this.now;
    for (let enemy = first, end = enemies.end; enemy < end; enemy += Turn.Ticks) {
      if (kinds[enemy] < 0 || (now >= dueAt[enemy] && !this.#runTimers(enemy))) continue;
      if (!enemies.walk(enemy)) {
        this.#arrive(enemy);
        continue;
      }
      reload[enemy] -= Turn.Ms * pace[enemy];
      if (reload[enemy] <= 0) this.combat.act(enemies, enemy, this.towers);
    }
  }

  /** Returns whether the enemy lives. */
  #runTimers(enemy: Unit): boolean {
    const enemies = this.enemies;
    if (enemies.statuses[enemy] & Status.Poisoned && this.now >= enemies.poisonAt[enemy]) {
      enemies.poisonAt[enemy] += enemies.poisonPeriod[enemy];
      if (!this.combat.wound(enemies, enemy, enemies.poisonDamage[enemy])) return false;
    }
    if (this.now >= enemies.powerAt[enemy]) enemies.powerAt[enemy] = this.now + this.#powers.use(enemy);
    enemies.schedule(enemy);
    return true;
  }

  #arrive(enemy: Unit): void {
    const enemies = this.enemies;
    const figures = ENEMIES[enemies.kinds[enemy]];
    if (figures.power === Power.Trade) this.market.welcome(enemies.hp[enemy], figures.hp);
    this.player.hurt(figures.attack / Scale.Hp);
    this.#witness.reachedBase(enemies, enemy);
    enemies.remove(enemy);
  }

  #shoot(railgun: Unit, target: Unit): void {
    if (target !== Slot.None) this.combat.attack(this.towers, railgun, this.enemies, target);
  }
}
