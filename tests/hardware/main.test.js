import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { builtInBoards, loadBoard } from "#host-sim/boards/load-board.js";
import { Link } from "#host-sim/link/link.js";
import { packagePath } from "#host-sim/paths.js";
import { Camera } from "#host-sim/scenarios/run/camera.js";
import { crc32 } from "#src/bytes/crc32.js";
import { ALL_BUTTON_NAMES, BUTTON_NAMES } from "#src/console/buttons.js";
import { LOSS_SOUND } from "#src/console/sound.js";
import { boardOf } from "../support/board-files.js";
import { campaign, hold, powerOn } from "../support/fake-board.js";

/** A host on the chip's serial port. The chip runs until its answer has left. */
function connect(chip) {
  let deliver;
  return new Link({
    label: "the fake board",
    silenceMs: 1,
    lossy: false,
    listen(onBytes) {
      deliver = onBytes;
    },
    write(bytes) {
      chip.receive(bytes);
      deliver(chip.run(200));
    },
    close: async () => {},
  }).open();
}

describe("the ESP32's entry point, on fakes of the SDK's modules", () => {
  for (const board of builtInBoards()) {
    it(`shows Squash on ${board.name}, and answers on its serial port with the same picture`, async () => {
      const chip = powerOn(board);
      const atPowerOn = chip.picture.checksum();
      const link = await connect(chip);
      const { name, wired, games } = link.hello;
      const { content } = games[2];
      assert.deepEqual(
        { name, content, wired },
        { name: board.name, content: crc32(campaign), wired: !!board.jumpers },
      );
      await link.request({ kind: "begin" });
      const picture = (await new Camera(link).take(board.display.width)).checksum();
      // Live play shows touch's keys too.
      assert.equal(picture, board.touch ? powerOn().picture.checksum() : atPowerOn);
      assert.deepEqual(link.hello.faults ?? {}, {});
    });
  }

  it("plays from the buttons' pins, and Reset brings the first picture back", () => {
    const chip = powerOn();
    const atPowerOn = chip.picture.checksum();
    hold(chip, ["restart"], 20);
    assert.notEqual(chip.picture.checksum(), atPowerOn);
    hold(chip, ["reset"], 20);
    assert.equal(chip.picture.checksum(), atPowerOn);
  });

  it("is not reset by a spike", () => {
    const [spiked, quiet] = [1, 0].map((spikes) => {
      const chip = powerOn();
      hold(chip, ["restart"], 20);
      if (spikes) hold(chip, ["reset"], 0);
      else chip.run(50);
      return chip.picture.checksum();
    });
    assert.equal(spiked, quiet);
  });

  it("reads every button as up with its jumper fitted, whatever the jumper's pin starts with", () => {
    const { pins, board } = powerOn();
    assert.deepEqual(
      BUTTON_NAMES.map((name) => pins.level(board.buttons[name])),
      [1, 1, 1, 1],
    );
  });

  it("undoes the inversion on an M5Stack whose panel does not pull its reset pin up", () => {
    assert.deepEqual(powerOn(loadBoard("m5stack"), { pulledUp: [33] }).panelCommands, []);
    assert.deepEqual(powerOn(loadBoard("m5stack")).panelCommands, [0x20]);
  });

  it("plays the ODROID-GO from its pad and its Menu button, with its amplifier on and its SD card off the bus", () => {
    const chip = powerOn(loadBoard("odroid-go"));
    const push = (reading) => {
      for (const level of [reading, 0]) {
        chip.pins.readings.set(35, level);
        chip.run(50);
      }
      return chip.picture.checksum();
    };
    chip.pins.ground(13, true);
    const menu = push(0);
    const devkit = powerOn();
    hold(devkit, ["up", "down"], 1100);
    assert.equal(menu, devkit.picture.checksum());
    hold(devkit, ["down"], 20);
    assert.deepEqual([push(1900), push(4095)], [devkit.picture.checksum(), menu]);
    assert.deepEqual(
      [22, 25].map((pin) => chip.pins.level(pin)),
      [1, 1],
    );
  });

  it("hears each of the ODROID-GO's buttons as it is sold", async () => {
    const chip = powerOn(loadBoard("odroid-go"));
    const link = await connect(chip);
    const heard = async (press) => {
      await link.call({ kind: "test-buttons" });
      press();
      chip.run(50);
      return link.call({ kind: "test-buttons" });
    };
    assert.deepEqual(await heard(() => chip.pins.readings.set(34, 4095)), ["left"]);
    assert.deepEqual(await heard(() => chip.pins.readings.set(34, 1900).set(35, 4095)), ["up", "right"]);
    assert.deepEqual(await heard(() => chip.pins.ground(33, true)), ["b"]);
  });

  it("tells a host of a board that has every button, and presses the second player's through a jumper", async () => {
    const free = [1, 2, 4, 5, 6, 7, 8, 13, 15, 16, 17, 18, 21];
    const buttons = Object.fromEntries(ALL_BUTTON_NAMES.map((name, at) => [name, free[at]]));
    const jumpers = { up: 38, down: 39, restart: 40, reset: null, b2: 41 };
    const board = boardOf({ extends: "devkit-s3-ili9341", buttons, jumpers, menuButton: 42, speaker: 47 });
    const chip = powerOn(board);
    const link = await connect(chip);
    assert.deepEqual(link.hello.board.buttons, buttons);
    await link.request({ kind: "begin", wired: true });
    await link.request({ kind: "press", button: "b2" });
    assert.equal(chip.pins.level(buttons.b2), 0);
    const c = readFileSync(packagePath("hardware/drivers/button-pins.c"), "utf8");
    assert.match(c, new RegExp(`MOST_BUTTONS = ${ALL_BUTTON_NAMES.length + 1} `));
  });

  it("sounds a bounce as a square wave, then falls silent", () => {
    const chip = powerOn();
    hold(chip, ["restart"], 20);
    chip.run(1500);
    assert.ok(chip.tones.some((hz) => hz > 0));
    assert.equal(chip.tones.at(-1), 0);
  });

  it("plays an effect, note after note", () => {
    const chip = powerOn();
    hold(chip, ["restart"], 20);
    chip.run(30_000);
    assert.deepEqual(chip.tones.slice(-5), [...LOSS_SOUND.notes.filter((_, at) => at % 2 === 0), 0]);
  });

  it("leaves alone the pins of a speaker and a Reset button that a board does not have", () => {
    const { speaker, jumpers, buttons, ...rest } = loadBoard();
    const three = { up: buttons.up, down: buttons.down, restart: buttons.restart };
    const chip = powerOn({ ...rest, buttons: three });
    hold(chip, ["restart"], 20);
    chip.run(1500);
    assert.deepEqual(
      new Set(chip.pins.claimed.keys()),
      new Set([1, 3, 18, 23, 5, 21, 22, ...Object.values(three)]),
    );
  });

  it("presses a button through its jumper", async () => {
    const link = await connect(powerOn());
    await link.request({ kind: "begin", wired: true });
    await link.request({ kind: "tap", button: "restart" });
    await link.request({ kind: "wait", ms: 1980 });
    assert.deepEqual(await link.request({ kind: "state", path: "score" }), { value: 1 });
  });

  it("reports the free memory", async () => {
    const link = await connect(powerOn());
    await link.request({ kind: "begin" });
    assert.equal((await link.request({ kind: "figures" })).freeBytes, 123456);
  });

  it("writes nothing at power-on, and keeps a best score over a power cut", () => {
    const menuAfterPowerOn = (flash) => {
      const chip = powerOn(loadBoard(), { flash });
      hold(chip, ["up", "down"], 1100);
      hold(chip, ["down"], 20);
      return chip.picture.checksum();
    };
    const chip = powerOn();
    const withNoSaves = menuAfterPowerOn(chip.flash);
    assert.ok(chip.flash.every((byte) => byte === 0xff));
    hold(chip, ["restart"], 20);
    chip.run(30_000);
    assert.notEqual(menuAfterPowerOn(chip.flash), withNoSaves);
  });

  it("leaves UART0 to the debugger in a debug build", () => {
    assert.equal(powerOn(loadBoard(), { debug: true }).pins.claimed.has(1), false);
  });
});
