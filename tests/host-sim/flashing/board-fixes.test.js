import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInBoards, examineBoard, loadBoard } from "#host-sim/boards/load-board.js";
import { boardManifest } from "#host-sim/engines/sdk/board-manifest.js";
import { fixesFor } from "#host-sim/flashing/board-fixes.js";
import { scratchFolder } from "../../support/command.js";

const WELL = { picture: "card", corner: "top left", red: "red", green: "green", buttons: {}, heard: "tones" };

/** The board that results from saving the lines. */
function mended(board, findings) {
  const file = join(scratchFolder(), "mine.json");
  writeFileSync(
    file,
    JSON.stringify({ extends: board.name, ...fixesFor(board, { ...WELL, ...findings }).fields }),
  );
  return examineBoard(file).board;
}

/** What the firmware sends to the panel: its memory access control, and whether it turns inversion on. */
function commandsOf(board) {
  const { registers } = JSON.parse(boardManifest(board)).defines.ili9341;
  const access = Number(registers.find((line) => line.startsWith("54, 1,")).split(",")[2]);
  return { access, inverts: registers.includes("33, 0,") };
}

describe("Fixes a board file from the test's answers", () => {
  const devkit = loadBoard("devkit-ili9341");

  it("changes nothing when all is well, on any board", () => {
    for (const board of builtInBoards()) assert.deepEqual(fixesFor(board, WELL), { fields: {}, advice: [] });
  });

  it("gives lines that load, whatever is seen, on any board", () => {
    const sights = [
      ...["blank", "specks", "sideways"].map((picture) => ({ picture })),
      { corner: "top right", red: "yellow" },
      { corner: "bottom right", red: "blue" },
    ];
    for (const board of builtInBoards()) {
      for (const sight of sights) {
        const { fields, advice } = fixesFor(board, { ...WELL, ...sight });
        assert.ok(Object.keys(fields).length + advice.length > 0);
        mended(board, sight);
      }
    }
  });

  it("flips just the panel's bits that the answers call for", () => {
    // With its axes swapped, a controller's MX (0x40) mirrors top and bottom, and MY (0x80) left and right.
    const corners = { "top left": 0, "bottom left": 0x40, "top right": 0x80, "bottom right": 0xc0 };
    const reds = { red: [0, false], blue: [0x08, false], cyan: [0, true], yellow: [0x08, true] };
    for (const board of [devkit, loadBoard("devkit-st7789")]) {
      const { access, inverts } = commandsOf(board);
      for (const [corner, mirrors] of Object.entries(corners)) {
        for (const [red, [bgr, flips]] of Object.entries(reds)) {
          const wanted = { access: access ^ mirrors ^ bgr, inverts: inverts !== flips };
          assert.deepEqual(commandsOf(mended(board, { corner, red })), wanted, `${corner}, ${red}`);
        }
      }
    }
  });

  it("offers the SDK's SPI layer for a dark screen, and a slower wire for specks", () => {
    assert.equal(mended(devkit, { picture: "blank" }).display.spi, "sdk");
    assert.equal(mended(devkit, { picture: "specks" }).display.hz, 20_000_000);
  });

  it("gives each VGA channel the pins that were seen to drive it", () => {
    const vga = loadBoard("vga32");
    const { pins } = vga.display;
    const turned = { ...pins, green: pins.red, blue: pins.green, red: pins.blue };
    assert.deepEqual(mended(vga, { red: "green", green: "blue" }).display.pins, turned);
  });

  it("swaps two buttons, with their jumpers", () => {
    const { buttons, jumpers } = mended(devkit, { buttons: { up: "down", down: "up", restart: "restart" } });
    assert.deepEqual(buttons, { ...devkit.buttons, up: devkit.buttons.down, down: devkit.buttons.up });
    assert.deepEqual(jumpers, { ...devkit.jumpers, up: devkit.jumpers.down, down: devkit.jumpers.up });
  });

  it("names the pins for what no field can fix", () => {
    const { fields, advice } = fixesFor(devkit, {
      ...WELL,
      buttons: { up: "down", down: null },
      heard: "nothing",
    });
    assert.deepEqual(fields, {});
    assert.match(
      advice.join("\n"),
      new RegExp(`down.*GPIO ${devkit.buttons.down}.*up came as down.*GPIO ${devkit.speaker}`, "s"),
    );
  });
});
