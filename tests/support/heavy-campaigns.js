// Campaigns at the limits of their format, for the tests that count a frame's work.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scenarioWorkload } from "#host-sim/bench/workloads.js";
import { packagePath } from "#host-sim/paths.js";
import { Aim, ENEMIES, Power, TOWERS } from "#src/games/tower-defense/data/figures.js";
import { scratchFolder } from "./command.js";
import { contentFolder, pngOf } from "./content.js";

const SIEGE = packagePath("tests", "bench", "tower-defense", "128-enemies");

/** The longest title, in letters that a save must escape. */
export const LONG_TITLE = "é".repeat(20);

export const QUICKEST_SPLASH = {
  tower: { period: 0.5, splash: 1, range: "any" },
  enemy: { period: 1, splash: 1.5, range: "any" },
};

/** Every kind is changed and 16 are added, which takes the most RAM. Nothing dies, so the load never eases. */
function undyingUnits({ tower, enemy }) {
  const added = Array.from({ length: 16 }, (_, at) => [
    `${at}`.padStart(24, "é"),
    { like: "Boss", image: "a.png" },
  ]);
  const towers = TOWERS.map(({ name, power }) => [
    name,
    { hp: 4000, ...(power === Power.OnDemand ? {} : tower) },
  ]);
  const enemies = ENEMIES.map(({ name, aim }) => [
    name,
    { hp: 99_999, attack: 0, ...(aim === Aim.Nobody ? {} : enemy) },
  ]);
  const units = { towers: Object.fromEntries(towers), enemies: Object.fromEntries([...enemies, ...added]) };
  return { "units.json": JSON.stringify(units), "a.png": pngOf(["R"]) };
}

/** 24 by 24, with a road that bends at most of its tiles. */
function windingMap() {
  const band = [`${"RCRR".repeat(5)}RCCC`, `${"RRRC".repeat(5)}RRRR`, `${"C".repeat(23)}R`];
  const mirrored = band.map((row) => [...row].reverse().join(""));
  const rows = Array(4).fill([band, mirrored]).flat(2).join("\n");
  return `S${rows.slice(1, -24)}B${rows.slice(-23)}\n`;
}

/** A folder with three levels on the largest map, 36 kinds of unit and the longest titles. */
export function largestCampaign() {
  return contentFolder({
    [`games/${LONG_TITLE}.g`]: `${LONG_TITLE}\n`.repeat(3),
    [`levels/${LONG_TITLE}.lvl`]: "field\nfirst\nfirst\n",
    "maps/field.mtp": windingMap(),
    "waves/first.wve": "0|Minion\n",
    ...undyingUnits({}),
  });
}

/** The siege of 128 enemies with units that never die: its folder, and the lines that fill the field. */
export function undyingSiege(figures) {
  const content = scratchFolder();
  cpSync(join(SIEGE, "content"), content, { recursive: true });
  const [leadIn] = readFileSync(join(SIEGE, "play.scenario"), "utf8")
    .replace(/^expect.*/gm, "")
    .split("# bench: start");
  return { content: contentFolder(undyingUnits(figures), content), leadIn: `${leadIn}wait 500\n` };
}

/** Checks a scenario's text, and gives what `play` measures. */
export function workloadOf(scenario, options = {}) {
  return scenarioWorkload(join(contentFolder({ "a.scenario": scenario }), "a.scenario"), options);
}
