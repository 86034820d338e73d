import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { packagePath } from "#host-sim/paths.js";
import { ANY_RANGE, Scale } from "#src/games/tower-defense/data/figures.js";
import { ENEMY_NAMES, figuresOf, TOWER_NAMES } from "../../../support/battle.js";

describe("Tower Defense's page", () => {
  it("gives every unit's figures as the game has them", () => {
    const page = readFileSync(packagePath("docs", "playing.md"), "utf8");
    const tiles = (length) => (length === ANY_RANGE ? "any" : Number((length / Scale.Tile).toFixed(2)));
    for (const name of [...TOWER_NAMES, ...ENEMY_NAMES]) {
      const { hp, attack, period, range, splash, element, coins, speed } = figuresOf(name);
      const cells = [name, hp / Scale.Hp, attack / Scale.Hp, period / 1000, tiles(range), tiles(splash)];
      cells.push(["water", "fire", "earth", "air"][element], coins, ...(speed ? [tiles(speed)] : []));
      const row = `|${cells.map((cell) => (cell ? ` ${cell} |` : " |")).join("")}`;
      assert(page.includes(row), `the page lacks ${row}`);
    }
  });
});
