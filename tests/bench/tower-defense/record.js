// Writes the wave and the scenario of each siege. Run it after a change to the figures:
//     node tests/bench/tower-defense/record.js
// A crowd walks in, every tile gets a tower, and then each unit that falls is replaced, so the load holds.

import { readFileSync, writeFileSync } from "node:fs";
import { TOWERS } from "#src/games/tower-defense/data/figures.js";
import { OPENING_MS, shopSlotPoint, TestLevel, tilePoint } from "../../support/tower-defense.js";

const STEP_MS = 250;
/** A dead Merchant King takes coins, but never below 0, which would upset the count. */
const RESERVE_COINS = 50;
const MEASURED_MS = 12_000;
// biome-ignore format: every kind, and enough of the tough ones to outlive so many towers
const CROWD = [
  "Boss", "Earth Brute", "Water Brute", "Minion", "Boss", "Healer", "Earth Brute", "Water Brute", "Buffer", "Boss",
  "Wind Grognard", "Merchant King", "Boss", "Fire Grognard", "Earth Brute", "Water Brute", "Bomb", "Termiernator",
];

function record(enemies, leadInMs) {
  const folder = new URL(`${enemies}-enemies/`, import.meta.url);
  const map = readFileSync(new URL("content/maps/field.mtp", folder), "utf8");
  const times = Array.from({ length: enemies }, (_, index) => Math.floor((index * leadInMs) / enemies));
  const wave = () => times.map((ms, index) => `${ms / 1000}|${CROWD[index % CROWD.length]}\n`).join("");
  const level = new TestLevel({ map, waves: [wave()] }).level;
  const steps = [
    ["wait", OPENING_MS],
    ["wait", leadInMs],
  ];

  // A wave cannot grow while it is played, so each look at the state plays it all again.
  const look = () => {
    const game = new TestLevel({ map, waves: [wave()] });
    for (const [name, ...values] of steps.slice(1)) game[name]?.(...values);
    return game.state;
  };

  for (let now = leadInMs; now < leadInMs + MEASURED_MS; now += STEP_MS) {
    const state = look();
    const standing = new Set(state.towers.map(({ row, column }) => (row - 1) * level.columns + column - 1));
    let coins = state.coins;
    level.sites.forEach((site, index) => {
      if (standing.has(site)) return;
      const kind = index % TOWERS.length;
      // The coin cheat goes at the start, outside what is measured.
      for (coins -= TOWERS[kind].coins; coins < RESERVE_COINS; coins++) steps.splice(1, 0, ["key", "w"]);
      steps.push(["click", ...shopSlotPoint(kind)]);
      steps.push(["click", ...tilePoint(level, level.rowOf(site) + 1, (site % level.columns) + 1)]);
    });
    for (let alive = state.enemies.length; alive < enemies; alive++) times.push(now + 4);
    // The frame that shows the whole town being built is not one of play.
    if (now === leadInMs + STEP_MS) steps.push(["# bench: start"]);
    steps.push(["wait", 100]);
    if ((now - leadInMs) % 2000 === 1000) {
      const loaded = look();
      steps.push(["expect", "enemies.length", loaded.enemies.length]);
      steps.push(["expect", "towers.length", loaded.towers.length]);
    }
    steps.push(["wait", STEP_MS - 100]);
  }

  const header = [
    `# ${enemies} enemies against ${level.sites.length} towers. Written by ../record.js.`,
    "game tower-defense",
    "tap restart",
  ];
  const lines = [...header, ...steps.map((step) => step.join(" ")), "expect phase playing"];
  writeFileSync(new URL("play.scenario", folder), `${lines.join("\n")}\n`);
  writeFileSync(new URL("content/waves/crowd.wve", folder), wave());
}

record(63, 24_000);
record(128, 48_000);
