import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { Column } from "#host-sim/bench/guest/bench-plan.js";
import { FRAME_COMPUTRONS } from "#host-sim/bench/limits.js";
import { play } from "#host-sim/bench/play.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { packagePath } from "#host-sim/paths.js";
import { largestCampaign, QUICKEST_SPLASH, undyingSiege, workloadOf } from "../../support/heavy-campaigns.js";
import { needXs } from "../../support/xs.js";

/** Each line gets a frame of its own, as a player's presses do. */
const paced = (...lines) =>
  lines
    .flat(2)
    .map((line) => `${line}\nwait 34\n`)
    .join("");
const times = (count, ...lines) => Array(count).fill(lines).flat(2);

const UNTIL_PLAYING = "until phase playing 6000";
const MENU_AND_BACK = [
  "press up",
  "press down",
  "wait 1000",
  "release up",
  "release down",
  "expect menu.selected resume",
  "tap down",
  "tap up",
  "tap restart",
];
/** The cursor opens on the latest save, and New game is the next row. */
const ANOTHER_SAVE = ["tap down", 'expect selected "New game"', "tap restart", UNTIL_PLAYING, "key escape"];
const SEVEN_SAVES = [
  "game tower-defense",
  "tap restart",
  UNTIL_PLAYING,
  "key escape",
  ...times(6, ANOTHER_SAVE),
];

const scenarioText = (path) => readFileSync(packagePath("tests", "scenarios", path), "utf8");

async function assertWithinBudget(scenario, options) {
  const { column } = await play(await workloadOf(scenario, options), { board: loadBoard() });
  const endsMs = column(Column.TimeMs);
  const slow = column(Column.Computrons).flatMap((computrons, frame) =>
    computrons > FRAME_COMPUTRONS ? `${computrons} computrons at ${endsMs[frame]} ms` : [],
  );
  assert(endsMs.length > 10);
  assert.deepEqual(slow, []);
}

describe("No frame of a built-in game passes the budget", () => {
  before(function () {
    return needXs(this);
  });

  for (const language of ["en", "fr"]) {
    const onLargest = (...lines) =>
      assertWithinBudget(`# bench: stop\nlanguage ${language}\nwait 34\n# bench: start\n${paced(...lines)}`, {
        content: largestCampaign(),
      });

    it(`through the largest campaign, in ${language}`, () =>
      onLargest(
        [
          "game tower-defense",
          "tap restart",
          UNTIL_PLAYING,
          "tap restart",
          times(10, "tap down"),
          "tap restart",
        ],
        MENU_AND_BACK,
        times(2, "key n", UNTIL_PLAYING),
        ["key n", "until phase won 6000", "tap restart", "expect phase saves"],
      ));

    it(`among eight saves with the longest title, in ${language}`, () =>
      onLargest(
        SEVEN_SAVES,
        ANOTHER_SAVE,
        ["expect saves.length 8", "tap down", "tap restart", "expect phase saves", ...MENU_AND_BACK],
        [
          "tap reset",
          ...MENU_AND_BACK,
          "game tower-defense",
          "tap restart",
          UNTIL_PLAYING,
          "key n",
          UNTIL_PLAYING,
          "key escape",
        ],
        [
          "tap down",
          "tap down",
          "tap restart",
          "tap restart",
          "tap down",
          "tap restart",
          "expect saves.length 7",
        ],
      ));
  }

  it("with both sides at their quickest splash", () => {
    const { content, leadIn } = undyingSiege(QUICKEST_SPLASH);
    return assertWithinBudget(`${leadIn}# bench: start\nwait 10000\n${paced(MENU_AND_BACK)}`, { content });
  });

  it("back from the menu to a full score sheet", () =>
    assertWithinBudget(scenarioText("bowling/four-players.scenario") + paced(MENU_AND_BACK)));

  for (const game of ["squash", "bowling", "tower-defense"])
    for (const file of readdirSync(packagePath("tests", "scenarios", game)))
      it(`in ${game}/${file}`, () => assertWithinBudget(scenarioText(`${game}/${file}`)));
});
