import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { packagePath } from "#host-sim/paths.js";
import { UserError } from "#host-sim/user-error.js";
import { scratchFolder } from "./command.js";
import { skip } from "./prerequisite.js";
import { campaignFromText } from "./text-campaign.js";

/** A clean campaign of one level, for tests to vary. */
export const SMALL_CAMPAIGN = Object.freeze({
  "games/game.g": "one\n",
  "levels/one.lvl": "field\nfirst\n",
  "maps/field.mtp": "SRRX\nCCRC\nBRRX\n",
  "waves/first.wve": "1|Minion\n2.5|Earth Brute\n5.33|Boss\n",
});

/** The lines of the error that loading gives, or none. `changes` replace files of the small campaign. */
export function faultsOf(changes) {
  try {
    campaignFromText({ ...SMALL_CAMPAIGN, ...changes });
    return [];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.message.split("\n").map((line) => line.replace(/^(\w+)\\/, "$1/"));
  }
}

export function assertOneFault(changes, start, words) {
  const faults = faultsOf(changes);
  assert.equal(faults.length, 1, faults.join("\n"));
  assert.equal(faults[0].slice(0, start.length + 1), `${start}:`);
  assert.match(faults[0], words);
}

/** A PNG of rows in which `R` is red and anything else is clear. */
export function pngOf(rows) {
  const pixels = [...rows.join("")].flatMap((letter) => (letter === "R" ? [255, 0, 0, 255] : [0, 0, 0, 0]));
  return PNG.sync.write({ width: rows[0].length, height: rows.length, data: Buffer.from(pixels) });
}

/** Writes paths and their contents into a folder, and returns it. */
export function contentFolder(files, folder = scratchFolder()) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

/** The university course's files, which are not ours to ship. Their absence skips the test. */
export function needCourse(context) {
  const folder = packagePath("..", "shared", "data", "tower-defense-course");
  return existsSync(folder) ? folder : skip(context, `${folder} is absent`);
}
