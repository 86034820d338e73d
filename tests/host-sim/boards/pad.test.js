import assert from "node:assert/strict";
import { wiringTable } from "#host-sim/boards/board-tables.js";
import { wiringDiagram } from "#host-sim/boards/diagram.js";
import { builtInBoards, loadBoard } from "#host-sim/boards/load-board.js";
import { missingButtons } from "#host-sim/boards/missing-buttons.js";
import { buttonsFor } from "#src/console/buttons.js";
import { assertFaults, boardOf, vga } from "../../support/board-files.js";

describe("a board file with more buttons", () => {
  it("has them in its wiring, with their jumpers", () => {
    const board = boardOf({ extends: "devkit-s3-ili9341", buttons: { left: 1, b2: 2 }, jumpers: { b2: 8 } });
    assert.match(
      wiringTable(board),
      /GPIO 1 +\| Left button.*GPIO 2 +\| B 2 button.*GPIO 8 +\| jumper.*\| GPIO 2 /s,
    );
    assert.match(wiringDiagram(board), />Left<.*>B 2<.*>GPIO 8</s);
  });

  it("is checked as the four are", () => {
    assertFaults(vga({ buttons: { left2: 32 } }), /^buttons.left2 is GPIO 32, which buttons.up uses too/);
    assertFaults({ extends: "devkit-ili9341", jumpers: { b: 16 } }, /^jumpers.b has no button to press/);
    assertFaults(
      { extends: "odroid-go", buttons: { b: 32 } },
      /^buttons.b is GPIO 32, which buttons.restart/,
    );
  });

  it("keeps a pin that it had before the board that it extends had a pad", () => {
    const { buttons } = boardOf({ extends: "odroid-go", buttons: { reset: 33 } });
    assert.deepEqual([buttons.reset, buttons.b, buttons.left.pin], [33, undefined, 34]);
  });
});

describe("the boards that lack a game's buttons", () => {
  const lacking = (needs, ...names) =>
    missingButtons(
      buttonsFor(needs),
      names.map((name) => loadBoard(name)),
    );

  it("are none, for a game of four", () =>
    assert.deepEqual(missingButtons(buttonsFor({}), builtInBoards()), []));

  it("are named with what they lack", () => {
    assert.deepEqual(lacking({ pad: true }, "cyd", "odroid-go", "m5stack", "vga32"), [
      "m5stack and vga32 lack Left, Right and B.",
    ]);
    assert.deepEqual(lacking({ pad: true, players: 2 }, "cyd", "m5stack-cores3", "vga32"), [
      "cyd lacks the second player's buttons.",
      "vga32 lacks Left, Right, B and the second player's buttons.",
    ]);
    assert.deepEqual(
      missingButtons(buttonsFor({ players: 2 }), [boardOf(vga({ buttons: { up2: 13, down2: 14 } }))]),
      ["mine lacks Restart 2."],
    );
  });
});
