import assert from "node:assert/strict";
import fc from "fast-check";
import { damageOf, Element, ENEMIES, Scale } from "#src/games/tower-defense/data/figures.js";
import { Status } from "#src/games/tower-defense/rules/enemies.js";
import { assertAbout, ENEMY_NAMES, figuresOf, TestBattle, TOWER_NAMES } from "../../../support/battle.js";

const BEATS = { Water: "Fire", Fire: "Earth", Earth: "Air", Air: "Water" };
const factorOf = (from, to) => (BEATS[from] === to ? 1.5 : BEATS[to] === from ? 0.5 : 1);

/** Of those in range, an attacker takes the one with the least key. */
const AIMS = {
  "the nearest": (victim) => victim.distance,
  "the one furthest along": (victim) => -victim.progress,
  "the unpoisoned one furthest along": (victim) =>
    victim.poisoned ? Number.POSITIVE_INFINITY : -victim.progress,
  "the one with most HP": (victim) => -victim.hp,
  "the one with least HP": (victim) => victim.hp,
  "any one": undefined,
};

/** What makes each unit itself, however its figures are balanced: its aim, its element, and whether it splashes. */
const ROLES = {
  Archer: ["the one furthest along", "None"],
  "Wind Caster": ["the nearest", "Air"],
  "Water Caster": ["the one furthest along", "Water"],
  "Earth Caster": ["the one with most HP", "Earth", "splash"],
  "Fire Caster": ["the nearest", "Fire", "splash"],
  "Ice Caster": ["the one furthest along", "Water", "splash"],
  "Poison Caster": ["the unpoisoned one furthest along", "Air"],
  "Gold Digger": ["the nearest", "Earth"],
  Railgun: [undefined, "Fire"],
  Minion: [undefined, "None"],
  "Wind Grognard": ["the one with least HP", "Air"],
  "Fire Grognard": ["the nearest", "Fire", "splash"],
  "Water Brute": ["the one with least HP", "Water", "splash"],
  "Earth Brute": ["the nearest", "Earth"],
  Boss: ["the nearest", "Fire"],
  Healer: ["the nearest", "None"],
  Buffer: ["any one", "Air"],
  Bomb: ["the one with least HP", "Fire", "splash"],
  "Merchant King": [undefined, "Earth"],
  Termiernator: ["any one", "None"],
};

/** Every living unit, oldest first, as seen from a point. It uses none of the engine's queries. */
function survey(squad, x, y) {
  const names = squad.figures === ENEMIES ? ENEMY_NAMES : TOWER_NAMES;
  return [...squad.kinds.keys()]
    .filter((unit) => squad.has(unit))
    .sort((one, other) => squad.serials[one] - squad.serials[other])
    .map((unit) => ({
      unit,
      name: names[squad.kinds[unit]],
      hp: squad.hp[unit],
      distance: Math.sqrt((squad.x[unit] - x) ** 2 + (squad.y[unit] - y) ** 2),
      progress: squad.progress?.[unit],
      poisoned: squad.statuses?.[unit] & Status.Poisoned,
    }));
}

/** Checks the target and the damage of each attack by units of one name. Calls `seen` with the number in range. */
function referee(battle, name, seen) {
  const [aim, element, splashes] = ROLES[name];
  const figures = figuresOf(name);
  const attack = battle.combat.attack.bind(battle.combat);
  battle.combat.attack = (attackers, attacker, victims, target) => {
    if (attackers.figures[attackers.kinds[attacker]] !== figures)
      return attack(attackers, attacker, victims, target);
    const all = survey(victims, attackers.x[attacker], attackers.y[attacker]);
    const key = AIMS[aim] ?? (({ unit }) => Number(unit !== target));
    const inRange = all.filter((one) => one.distance <= figures.range && key(one) < Number.POSITIVE_INFINITY);
    assert.equal(target, inRange.sort((one, other) => key(one) - key(other))[0]?.unit);
    seen(inRange.length);

    const around = survey(victims, victims.x[target], victims.y[target]);
    attack(attackers, attacker, victims, target);
    for (const victim of around) {
      const hit = victim.unit === target || (splashes && victim.distance < figures.splash);
      const damage = hit ? figures.attack * factorOf(element, ROLES[victim.name][1]) : 0;
      assert.equal(victims.hp[victim.unit], victim.hp - damage);
    }
  };
}

describe("Tower Defense's combat", () => {
  it("has a role for every unit", () =>
    assert.deepEqual(Object.keys(ROLES), [...TOWER_NAMES, ...ENEMY_NAMES]));

  for (const [name, [aim, element, splashes]] of Object.entries(ROLES)) {
    const isTower = TOWER_NAMES.includes(name);
    const does = aim
      ? `attack ${aim} in range, with ${element}${splashes ? " and a splash" : ""}`
      : "attack nobody";
    it(`has the ${name} ${does}`, () => {
      const siteOf = fc.tuple(fc.constantFrom(0, 1, 2, 4, 5), fc.integer({ min: 2, max: 22 }));
      const sites = fc.uniqueArray(siteOf, { selector: String, minLength: 30, maxLength: 40 });
      const columns = fc.array(fc.noBias(fc.nat(24)), { minLength: 12, maxLength: 12 });
      const crowds = [];
      const property = fc.property(sites, columns, (places, quarters) => {
        const battle = new TestBattle();
        referee(battle, name, (inRange) => crowds.push(inRange));
        for (const [at, [row, column]] of places.entries()) {
          battle.tower(isTower ? name : TOWER_NAMES[at % TOWER_NAMES.length], column, { row, sturdy: true });
        }
        for (const [at, quarter] of quarters.entries()) {
          battle.enemy(isTower ? ENEMY_NAMES[at % ENEMY_NAMES.length] : name, quarter / 4, { sturdy: true });
        }
        battle.player.hp = 100_000;
        battle.advance(figuresOf(name).period + 3000);
      });
      fc.assert(property, { numRuns: 4 });
      assert(aim ? crowds.some((inRange) => inRange > 1) : crowds.length === 0);
      assert.equal(figuresOf(name).splash > 0, Boolean(splashes));
      assert.equal(Element[figuresOf(name).element], element);
    });
  }

  it("has each unit attack once a period", () => {
    for (const name of Object.keys(ROLES).filter((one) => ROLES[one][0])) {
      const battle = new TestBattle();
      const isTower = TOWER_NAMES.includes(name);
      const squad = isTower ? battle.towers : battle.enemies;
      // Between them they keep a target in range, and unpoisoned, all along.
      if (isTower) for (let at = 0; at < 60; at++) battle.enemy("Minion", at / 4, { sturdy: true });
      else for (let column = 0; column < 24; column++) battle.tower("Railgun", column, { sturdy: true });
      const unit = isTower ? battle.tower(name, 14) : battle.enemy(name);
      const { period } = figuresOf(name);
      assertAbout(battle.periodOf(squad, unit, (isTower ? 4 : 2) * period + 100), period);
    }
  });

  it("multiplies damage by 1.5 one way round the elements, and by 0.5 the other", () => {
    const elements = [...Object.keys(BEATS), "None"];
    for (const [from, to] of elements.flatMap((one) => elements.map((other) => [one, other]))) {
      assert.equal(damageOf(300, Element[from], Element[to]), 300 * factorOf(from, to), `${from} on ${to}`);
    }
  });

  it("spares a unit on the very edge of a splash", () => {
    const battle = new TestBattle();
    const radius = figuresOf("Earth Caster").splash / Scale.Tile;
    const crowd = [5, 5 + radius - 1 / Scale.Tile, 5 - radius].map((column) => battle.enemy("Boss", column));
    battle.strikeOnce("Earth Caster", crowd[0]);
    assert.deepEqual(
      crowd.map((enemy) => battle.enemies.hp[enemy] < figuresOf("Boss").hp),
      [true, true, false],
    );
  });

  it("gives a tie to the oldest, even when a younger one has an earlier slot", () => {
    const battle = new TestBattle();
    const [gone, oldest] = [battle.enemy("Minion"), battle.enemy("Minion", 4)];
    battle.enemies.remove(gone);
    battle.enemy("Minion", 4);
    for (const [row, name] of [
      [2, "Archer"],
      [4, "Wind Caster"],
      [1, "Earth Caster"],
    ]) {
      battle.enemies.hp.fill(figuresOf("Boss").hp);
      battle.combat.act(battle.towers, battle.tower(name, 4, { row }), battle.enemies);
    }
    assert.deepEqual(
      battle.attacks.map(({ target }) => target),
      [oldest, oldest, oldest],
    );
  });

  it("splashes tile by tile, and on one tile first the enemy that last began half a tile", () => {
    const battle = new TestBattle();
    const crowd = [5.625, 5.25, 4.375, 4.75].map((column) => battle.enemy("Minion", column));
    const [onSixth, earlier, onFourth, later] = crowd;
    for (const enemy of crowd) battle.enemies.hp[enemy] = 1;
    battle.strikeOnce("Earth Caster", earlier);
    assert.deepEqual(battle.deaths, [onFourth, later, earlier, onSixth]);
  });
});
