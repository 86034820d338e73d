import assert from "node:assert/strict";
import { Random } from "#src/console/random.js";
import { Campaign } from "#src/games/tower-defense/campaign/campaign.js";
import { ENEMIES, Scale, TOWERS } from "#src/games/tower-defense/data/figures.js";
import { Battle, Outcome } from "#src/games/tower-defense/rules/battle.js";
import { Refusal } from "#src/games/tower-defense/rules/player.js";
import { Turn } from "#src/games/tower-defense/rules/squad.js";
import { campaignFromText } from "./text-campaign.js";

export const TOWER_NAMES = TOWERS.map(({ name }) => name);
export const ENEMY_NAMES = ENEMIES.map(({ name }) => name);

const SITES = `${"C".repeat(24)}\n`.repeat(3);
/** A straight road along row 3, with three rows of construction tiles on each side. */
const AVENUE = `${SITES}S${"R".repeat(22)}B\n${SITES}`;
/** A wave that keeps the level open, and brings nobody while a test lasts. */
export const QUIET_WAVE = "14400|Minion";

/** A pack of `levels` equal levels. */
export function packOf({ map = AVENUE, waves = [QUIET_WAVE], levels = 1, name = "test" } = {}) {
  return campaignFromText({
    [`games/${name}.g`]: `${name}\n`.repeat(levels),
    [`levels/${name}.lvl`]: ["map", ...waves.keys()].join("\n"),
    "maps/map.mtp": map,
    ...Object.fromEntries(waves.map((wave, index) => [`waves/${index}.wve`, wave])),
  });
}

/** Tests take figures from the game's table, so that rebalancing breaks none of them. */
export const figuresOf = (name) => TOWERS[TOWER_NAMES.indexOf(name)] ?? ENEMIES[ENEMY_NAMES.indexOf(name)];

/** Times are right to within the turn that each unit takes. */
export function assertAbout(actual, expected, within = Turn.Ms) {
  assert(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}

/** A battle in which a test places the units. Rows and columns count from 0. */
export class TestBattle extends Battle {
  constructor({ seed = 1, ...content } = {}) {
    const attacks = [];
    const deaths = [];
    const listener = {
      attacked: (squad, attacker, _, target) => attacks.push({ at: squad.now, squad, attacker, target }),
      killed: (_, unit) => deaths.push(unit),
      healed() {},
      reachedBase() {},
      waveBegan() {},
    };
    super(new Campaign(packOf(content)).level(0), new Random(seed), listener);
    this.attacks = attacks;
    this.deaths = deaths;
  }

  /** Builds a tower as a gift, by default beside the road. A `sturdy` one outlasts the test. */
  tower(name, column, { row = 2, sturdy = false } = {}) {
    const site = row * this.level.columns + column;
    this.player.earn(figuresOf(name).coins);
    assert.equal(this.build(TOWER_NAMES.indexOf(name), site), Refusal.None);
    const tower = this.towerOn(site);
    if (sturdy) this.towers.hp[tower] = 10_000 * Scale.Hp;
    return tower;
  }

  /** Puts an enemy on the avenue, at a column that may have a fraction. */
  enemy(name, column = 0, { sturdy = false } = {}) {
    const { enemies } = this;
    const enemy = this.spawn(ENEMY_NAMES.indexOf(name));
    enemies.progress[enemy] = column * Scale.Tile * 256;
    enemies.x[enemy] = (column + 0.5) * Scale.Tile;
    enemies.beginLeg(enemy);
    if (sturdy) enemies.hp[enemy] = 10_000 * Scale.Hp;
    return enemy;
  }

  /** Has a tower strike now, whatever its aim and range. */
  strike(tower, enemy) {
    this.combat.attack(this.towers, tower, this.enemies, enemy);
  }

  /** As `strike`, from a tower that is gone afterwards. */
  strikeOnce(name, enemy) {
    const tower = this.tower(name, 23, { row: 0 });
    this.strike(tower, enemy);
    this.towers.remove(tower);
  }

  /** Returns the milliseconds that it took. */
  advanceUntil(done) {
    const start = this.now;
    while (!done()) {
      assert(this.now - start < 120_000, `never: ${done}`);
      assert.equal(this.outcome, Outcome.Open);
      this.advance(Turn.TickMs);
    }
    return this.now - start;
  }

  /** The mean time between a unit's attacks over the next `ms`. */
  periodOf(squad, unit, ms) {
    this.attacks.length = 0;
    this.advance(ms);
    const times = this.attacks
      .filter((one) => one.squad === squad && one.attacker === unit)
      .map(({ at }) => at);
    return (times.at(-1) - times[0]) / (times.length - 1);
  }

  /** An enemy's speed over the next two seconds, in percent of its kind's. */
  speedPercentOf(enemy) {
    const start = this.enemies.x[enemy];
    this.advance(2000);
    return Math.round((50 * (this.enemies.x[enemy] - start)) / ENEMIES[this.enemies.kinds[enemy]].speed);
  }
}
