// Every figure that balances the game. Times are in milliseconds, distances in tiles, speeds in tiles a second.

export const enum TowerKind {
  Archer,
  WindCaster,
  WaterCaster,
  EarthCaster,
  FireCaster,
  IceCaster,
  PoisonCaster,
  GoldDigger,
  Railgun,
}

/** Packs store these numbers, and those of `Element` and `Aim`. A campaign's own kinds follow them. */
export const enum EnemyKind {
  Minion,
  WindGrognard,
  FireGrognard,
  WaterBrute,
  EarthBrute,
  Boss,
  Healer,
  Buffer,
  Bomb,
  MerchantKing,
  Termiernator,
}

/** Each beats the next, and the last beats the first. */
export const enum Element {
  Water,
  Fire,
  Earth,
  Air,
  None,
}

/** Whom a unit attacks by itself, of those within its range. */
export const enum Aim {
  Nobody,
  Nearest,
  MostHp,
  LeastHp,
  Random,
  Furthest,
  FurthestUnpoisoned,
}

/** Those up to `Dig` act at each hit. */
export const enum Power {
  None,
  Freeze,
  Poison,
  Dig,
  OnDemand,
  Heal,
  Haste,
  Explode,
  Trade,
}

/** Each has one speech bubble. */
export const enum Voice {
  None = -1,
  Minion,
  King,
  Robot,
  Count,
}

/** Rules count distance in 1,024ths of a tile, and HP in hundredths, so that bonuses need no fractions. */
export const enum Scale {
  TileShift = 10,
  Tile = 1 << TileShift,
  Hp = 100,
}

/** In the units of `Scale`. */
export interface Figures {
  readonly aim: Aim;
  readonly power: Power;
  readonly hp: number;
  readonly attack: number;
  readonly period: number;
  readonly range: number;
  readonly splash: number;
  readonly element: Element;
  /** A tower's cost, or an enemy's reward. */
  readonly coins: number;
  readonly speed: number;
  readonly voice: Voice;
  /** Counted from the first of its side. */
  readonly image: number;
  /** For the state, so the same in every language. */
  readonly name: string;
}

/** More than the diagonal of the largest map. */
const ANY = 34;
export const ANY_RANGE = ANY * Scale.Tile;

// biome-ignore format: a table
export const TOWERS: readonly Figures[] = table([
  //                      HP  attack period range splash element         cost speed aim                     power
  unit("Archer",         60,     4,   600,  2.5,     0, Element.None,    20,    0, Aim.Furthest),
  unit("Wind Caster",    80,    13,  1200,    6,     0, Element.Air,     40,    0, Aim.Nearest),
  unit("Water Caster",  100,     8,   600,  3.5,     0, Element.Water,   50,    0, Aim.Furthest),
  unit("Earth Caster",  240,     8,   800,  2.5,     1, Element.Earth,   80,    0, Aim.MostHp),
  unit("Fire Caster",   160,    10,   600,  2.5,  0.75, Element.Fire,    80,    0, Aim.Nearest),
  unit("Ice Caster",    120,     3,  1500,  3.5,     1, Element.Water,   50,    0, Aim.Furthest,           Power.Freeze),
  unit("Poison Caster", 120,     4,  1000,    4,     0, Element.Air,     60,    0, Aim.FurthestUnpoisoned, Power.Poison),
  unit("Gold Digger",    60,     1,  1500,   10,     0, Element.Earth,   30,    0, Aim.Nearest,            Power.Dig),
  unit("Railgun",       100,    15,     0,  ANY,     0, Element.Fire,   120,    0, Aim.Nobody,             Power.OnDemand),
]);

// biome-ignore format: a table
export const ENEMIES: readonly Figures[] = table([
  //                      HP  attack period range splash element         reward speed aim          power
  unit("Minion",         16,     3,     0,    0,     0, Element.None,       5,    1, Aim.Nobody,  Power.None,  Voice.Minion),
  unit("Wind Grognard",   4,     2,  2500,    3,     0, Element.Air,        4,    2, Aim.LeastHp),
  unit("Fire Grognard",   4,     2,  2500,    2,   1.5, Element.Fire,       4,    2, Aim.Nearest),
  unit("Water Brute",    70,     3,  4000,    2,   1.5, Element.Water,      6,  0.8, Aim.LeastHp),
  unit("Earth Brute",    70,     4,  3000,    2,     0, Element.Earth,      6,  0.8, Aim.Nearest),
  unit("Boss",          750,    40,  6000,    2,     0, Element.Fire,     100,  0.6, Aim.Nearest),
  unit("Healer",         30,     1,  2000,    2,     0, Element.None,       6,  0.8, Aim.Nearest, Power.Heal),
  unit("Buffer",         30,     1,  2000,    3,     0, Element.Air,        6,  0.8, Aim.Random,  Power.Haste),
  unit("Bomb",            6,     2,  3000,    2,   1.5, Element.Fire,       4,    2, Aim.LeastHp, Power.Explode),
  unit("Merchant King", 300,     0,     0,    0,     0, Element.Earth,    -10,    2, Aim.Nobody,  Power.Trade, Voice.King),
  unit("Termiernator",  999,   999, 15000,  ANY,     0, Element.None,     100,  0.5, Aim.Random,  Power.None,  Voice.Robot),
]);

export const enum Rule {
  StartingHp = 100,
  StartingCoins = 50,
  MaxEnemies = 128,
  MaxTowers = 96,
  /** Kinds that a campaign may add. */
  MaxAddedEnemies = 16,
  /** How far healing, haste and a bomb's blast reach: a tile and a half. */
  PowerRadius = (Scale.Tile * 3) / 2,
  HealPeriod = 5000,
  HealHp = 5 * Scale.Hp,
  BlastFactor = 10,
  FrozenMs = 3000,
  FrozenPercent = 70,
  HastedPercent = 150,
  /** For each bonus of the kind. */
  BonusPercent = 10,
  HpBonusPercent = 25,
  RegenerationPerSecond = Scale.Hp,
  MaxStack = 5,
  /** The full price of a bonus. */
  BonusPrice = 60,
  GiftCoins = 30,
}

function table(rows: Figures[]): readonly Figures[] {
  return Object.freeze(rows.map((figures, image) => Object.freeze({ ...figures, image })));
}

function unit(
  name: string,
  hp: number,
  attack: number,
  period: number,
  range: number,
  splash: number,
  element: Element,
  coins: number,
  speed: number,
  aim: Aim,
  power = Power.None,
  voice = Voice.None,
): Figures {
  // XS finds a property by walking a list, so the most used come first.
  return Object.freeze({
    aim,
    power,
    hp: hp * Scale.Hp,
    element,
    range: (range * Scale.Tile) | 0,
    attack: attack * Scale.Hp,
    splash: (splash * Scale.Tile) | 0,
    period,
    coins,
    speed: (speed * Scale.Tile) | 0,
    voice,
    image: 0,
    name,
  });
}

/** By the attacker's element and then the victim's: the damage, in halves of the attack. */
export const DAMAGE_HALVES: readonly (readonly number[])[] = Object.freeze([
  Object.freeze([2, 3, 2, 1, 2]),
  Object.freeze([1, 2, 3, 2, 2]),
  Object.freeze([2, 1, 2, 3, 2]),
  Object.freeze([3, 2, 1, 2, 2]),
  Object.freeze([2, 2, 2, 2, 2]),
]);

/** The damage that `attack` of one element does to a unit of another. */
export function damageOf(attack: number, from: Element, to: Element): number {
  return (attack * DAMAGE_HALVES[from][to]) >> 1;
}

export function percentOf(value: number, percent: number): number {
  return ((value * percent) / 100) | 0;
}
