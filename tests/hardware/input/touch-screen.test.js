import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CROSSES } from "#hardware/input/calibration.js";
import { TOUCH_ZONES } from "#hardware/input/touch-zones.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { packagePath } from "#host-sim/paths.js";
import { boardOf } from "../../support/board-files.js";
import { hold, powerOn } from "../../support/fake-board.js";

const KEYS = Object.fromEntries(
  TOUCH_ZONES.map(({ name, x, y, width, height }) => [name, { x: x + width / 2, y: y + height / 2 }]),
);
/** The keys have faded by then. */
const FADE_MS = 3100;

function touch(chip, spot, ms = 100) {
  chip.touch.fingers = [{ id: 0, ...spot }];
  chip.run(ms);
  chip.touch.fingers = [];
  chip.run(450);
}

function calibrate(chip) {
  chip.run(500);
  for (const cross of CROSSES) touch(chip, cross);
  return chip;
}

function ready(board) {
  return board.touch.aligned ? powerOn(board) : calibrate(powerOn(board));
}

function settled(chip) {
  chip.run(FADE_MS);
  return chip.picture.checksum();
}

const pictures = {};

/** The picture after these are tapped on a board with buttons. The screens that it is used for stand still. */
function byButtons(names) {
  if (!(names in pictures)) {
    const chip = powerOn();
    for (const name of names)
      hold(chip, name === "menu" ? ["up", "down"] : [name], name === "menu" ? 1100 : 20);
    pictures[names] = settled(chip);
  }
  return pictures[names];
}

function byKeys(chip, names) {
  for (const name of names) touch(chip, KEYS[name], name === "reset" ? 1100 : 100);
  return settled(chip);
}

describe("a touch screen, from the entry point on fakes", () => {
  const cyd = loadBoard("cyd");
  const core2 = loadBoard("m5stack-core2");
  const TO_BOWLING = ["menu", "down", "down", "down", "up", "restart"];

  for (const board of [cyd, core2, loadBoard("m5stack-cores3"), boardOf({ sdkTarget: "moddable_two" })]) {
    it(`opens the menu, picks a game, answers in it and resets, on ${board.sdkTarget ?? board.name}`, () => {
      const chip = ready(board);
      assert.equal(byKeys(chip, [...TO_BOWLING, "up"]), byButtons([...TO_BOWLING, "up"]));
      assert.equal(byKeys(chip, ["reset"]), byButtons([]));
    });
  }

  it("clicks a row of the menu", () => {
    const chip = ready(cyd);
    touch(chip, KEYS.menu);
    touch(chip, { x: 320, y: 112 + 2.5 * 40 });
    assert.equal(settled(chip), byButtons(TO_BOWLING));
  });

  it("serves in Squash from anywhere on the right", () => {
    const chip = ready(core2);
    touch(chip, { x: 400, y: 100 });
    chip.run(1500);
    assert.ok(chip.tones.some((hz) => hz > 0));
  });

  it("takes the Core2's rings for Up, Down and Restart", () => {
    const chip = ready(core2);
    touch(chip, KEYS.menu);
    for (const ring of "bbbac") {
      for (chip.touch.ring of [ring, undefined]) chip.run(50);
    }
    assert.equal(settled(chip), byButtons(TO_BOWLING));
  });

  it("waits for a touch controller that is slow to start, whoever made it", () => {
    const chip = powerOn(loadBoard("m5stack-cores3"), { m5: { touchStartsMs: 300 } });
    chip.run(300);
    assert.equal(byKeys(chip, ["menu"]), byButtons(["menu"]));
  });

  it("lands once, though a resistive panel strays at first and loses contact for a frame", () => {
    const chip = ready(cyd);
    touch(chip, KEYS.menu);
    chip.touch.noise = Array(6).fill(900);
    for (const [fingers, ms] of [
      [[KEYS.down], 100],
      [[], 17],
      [[KEYS.down], 100],
      [[], 100],
    ]) {
      chip.touch.fingers = fingers;
      chip.run(ms);
    }
    assert.equal(settled(chip), byButtons(["menu", "down"]));
  });

  it("shows its keys until the first touch", () => {
    assert.notEqual(settled(powerOn(core2)), byButtons([]));
  });

  describe("that needs calibration", () => {
    const firstCross = powerOn(cyd).picture.checksum();
    const opensMenu = (chip) => byKeys(chip, ["menu"]) === byButtons(["menu"]);

    it("keeps it over a power cut, and asks again for a finger that is down at power-on", () => {
      const { flash } = ready(cyd);
      const again = powerOn(cyd, { flash });
      again.run(500);
      assert.ok(opensMenu(again));
      const held = powerOn(cyd, { flash });
      touch(held, { x: 300, y: 300 });
      assert.equal(held.picture.checksum(), firstCross);
      assert.ok(opensMenu(calibrate(held)));
    });

    it("starts over when a touch misses its cross", () => {
      const chip = powerOn(cyd);
      chip.run(500);
      for (const spot of [CROSSES[0], { x: 320, y: 240 }, ...CROSSES.slice(2)]) touch(chip, spot);
      assert.ok(chip.flash.every((byte) => byte === 0xff));
      assert.ok(opensMenu(calibrate(chip)));
    });

    it("steps aside when nothing touches it, and comes back at the first touch", () => {
      const chip = powerOn(cyd);
      chip.run(20_100);
      assert.equal(chip.picture.checksum(), powerOn(core2).picture.checksum());
      touch(chip, KEYS.menu);
      assert.equal(chip.picture.checksum(), firstCross);
    });

    it("opens the frozen record", () => {
      const flash = new Uint8Array(8 * 4096).fill(0xff);
      flash.set(readFileSync(packagePath("tests/saves/touch-flash.bin")));
      const chip = powerOn(cyd, { flash });
      chip.run(500);
      assert.ok(opensMenu(chip));
    });
  });
});
