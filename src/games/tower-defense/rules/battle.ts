import { type Member, NONE, type Random } from "../../../index.js";
import type { Level } from "../campaign/campaign.js";
import { ANY_RANGE, Power, Rule, Scale, type TowerKind } from "../data/figures.js";
import { type BattleListener, Combat } from "./combat.js";
import { Enemies } from "./enemies.js";
import { firstPowerMs, usePower } from "./enemy-powers.js";
import { Market, Offer } from "./market.js";
import { Bonus, Player, Refusal } from "./player.js";
import { Squad, Turn } from "./squad.js";
import { Voices } from "./voices.js";
import { Waves } from "./waves.js";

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
  waves!: Waves;
  readonly player = new Player();
  /** Milliseconds of fighting, in whole ticks. */
  now = 0;
  outcome = Outcome.Open;
  readonly market: Market;
  readonly voices: Voices;
  level!: Level;
  readonly #listener: BattleListener;
  #spareMs = 0;

  constructor(level: Level, random: Random, listener: BattleListener) {
    const towers = new Squad(level.units.towers, { max: Rule.MaxTowers });
    const enemies = new Enemies(level.units.enemies, level.route);
    const combat = new Combat(towers, enemies, this.player, random, listener);
    this.towers = towers;
    this.enemies = enemies;
    this.combat = combat;
    this.market = new Market(random);
    this.voices = new Voices(enemies);
    this.#listener = listener;
    towers.onReady = (tower) => combat.act(towers, tower, enemies);
    towers.onAlarm = (tower) => this.regenerate(tower);
    enemies.onReady = (enemy) => combat.act(enemies, enemy, towers);
    enemies.onAlarm = (enemy) => this.runTimers(enemy);
    enemies.onArrive = (enemy) => enemies.beginLeg(enemy) || this.arrive(enemy);
    this.begin(level);
  }

  /** Starts afresh on a level of the same campaign. A battle is most of the game's memory, and too much garbage. */
  begin(level: Level): this {
    this.now = this.#spareMs = 0;
    this.outcome = Outcome.Open;
    this.level = level;
    this.waves = new Waves(level);
    this.combat.towerPace = 100;
    this.towers.clear();
    this.enemies.begin(level);
    this.player.clear();
    this.market.clear();
    this.voices.clear();
    return this;
  }

  /** Fights for `ms`, or until the outcome. Returns the milliseconds that were not needed. */
  advance(ms: number): number {
    let spare = this.#spareMs + ms;
    while (spare >= Turn.TickMs) {
      spare -= Turn.TickMs;
      this.tick();
      if (this.outcome !== Outcome.Open) return spare;
    }
    this.#spareMs = spare;
    return 0;
  }

  towerOn(tile: number): Member {
    return this.towers.nearest(this.level.centreX(tile), this.level.centreY(tile), 0);
  }

  /** `site` is a construction tile. */
  build(kind: TowerKind, site: number): Refusal {
    const towers = this.towers;
    if (this.towerOn(site) !== NONE) return Refusal.TileTaken;
    if (towers.count === towers.max) return Refusal.TooManyTowers;
    if (this.player.coins < towers.figures[kind].coins) return Refusal.NotEnoughCoins;
    this.player.earn(-towers.figures[kind].coins);
    const tower = towers.addUnit(kind, this.level.centreX(site), this.level.centreY(site));
    towers.order[tower] = site;
    towers.paces[tower] = this.combat.towerPace;
    towers.alarms[tower] = 0;
    // Towers that are built together would otherwise fire in volleys for good, each volley in one frame.
    towers.waits[tower] = ((tower * Stagger.Stride) % Stagger.Turns) * Turn.Ms * 100;
    return Refusal.None;
  }

  /** Fires one railgun, by default at the enemy furthest along. */
  fire(railgun: Member, target = this.enemies.most(this.enemies.progress)): void {
    if (target !== NONE) this.combat.attack(this.towers, railgun, this.enemies, target);
  }

  /** Fires every railgun at the enemy nearest a point. */
  fireAllAt(x: number, y: number): void {
    const { kinds, figures, serials } = this.towers;
    for (let tower = 0; tower < Rule.MaxTowers; tower++) {
      if (serials[tower] !== 0 && figures[kinds[tower]].power === Power.OnDemand)
        this.fire(tower, this.enemies.nearest(x, y, ANY_RANGE));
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
    towers.paces.fill(this.combat.towerPace);
    this.enemies.setSpeedPercent(100 - inventory[Bonus.Slow] * Rule.BonusPercent);
    if (bonus === Bonus.Regeneration) towers.alarms.fill(0);
    if (bonus !== Bonus.Hp) return;
    towers.forEach((tower) => {
      towers.heal(tower, (towers.figures[towers.kinds[tower]].hp * Rule.HpBonusPercent) / 100);
    });
  }

  spawn(kind: number): Member {
    return this.enemies.spawn(kind, firstPowerMs(this.enemies.figures[kind]));
  }

  private tick(): void {
    const now = this.now + Turn.TickMs;
    const enemies = this.enemies;
    const waves = this.waves;
    this.now = enemies.now = now;
    // One a tick, so that a crowd which is due at once costs no frame much.
    if (now >= waves.nextAt && enemies.count < Rule.MaxEnemies) this.spawn(waves.take());
    this.towers.tick(now);
    enemies.tick(now);

    if (this.player.hp === 0) {
      this.outcome = Outcome.Lost;
    } else if (enemies.count === 0 && waves.appeared === waves.size) {
      if (waves.index + 1 === waves.count) {
        this.outcome = Outcome.Won;
      } else {
        waves.beginNext(now);
        this.#listener.waveBegan();
      }
    }
  }

  /** Once a second, and each tower at a turn of its own. */
  private regenerate(tower: Member): void {
    const hp = this.player.inventory[Bonus.Regeneration] * Rule.RegenerationPerSecond;
    if (hp === 0) return;
    const turn = (this.now / Turn.Ms) | 0;
    const turnsSince = (turn + tower) % Turn.PerSecond;
    if (turnsSince === 0) this.towers.heal(tower, hp);
    this.towers.alarms[tower] = (turn - turnsSince + Turn.PerSecond) * Turn.Ms;
  }

  private runTimers(enemy: Member): void {
    const enemies = this.enemies;
    if (enemies.poisonPeriod[enemy] > 0 && this.now >= enemies.poisonAt[enemy]) {
      enemies.poisonAt[enemy] += enemies.poisonPeriod[enemy];
      if (!this.combat.wound(enemies, enemy, enemies.poisonDamage[enemy])) return;
    }
    if (this.now >= enemies.powerAt[enemy])
      enemies.powerAt[enemy] = this.now + usePower(enemies, enemy, this.voices, this.#listener);
    enemies.schedule(enemy);
  }

  private arrive(enemy: Member): void {
    const enemies = this.enemies;
    const figures = enemies.figures[enemies.kinds[enemy]];
    if (figures.power === Power.Trade) this.market.enqueue(enemies.hp[enemy], figures.hp);
    this.player.hurt(figures.attack / Scale.Hp);
    enemies.halt(enemy);
    this.#listener.reachedBase(enemies, enemy);
    enemies.remove(enemy);
  }
}
