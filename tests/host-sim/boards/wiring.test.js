import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { boardsTable, pinSourcesTable, wiringTable } from "#host-sim/boards/board-tables.js";
import { wiringDiagram } from "#host-sim/boards/diagram.js";
import { builtInBoards } from "#host-sim/boards/load-board.js";
import { pinUses } from "#host-sim/boards/pin-uses.js";
import { targetOf } from "#host-sim/boards/sdk-targets.js";
import { VGA_OHMS } from "#host-sim/boards/wiring.js";
import { packagePath } from "#host-sim/paths.js";
import { boardOf, warningsOf } from "../../support/board-files.js";
import { quadcade, scratchFolder } from "../../support/command.js";

const readDoc = (name) => readFileSync(packagePath("docs", name), "utf8");
const distinct = (pins) => [...new Set(pins)].sort((a, b) => a - b);
const pinsIn = (text) => distinct([...text.matchAll(/GPIO (\d+)/g)].map((match) => Number(match[1])));

/** Boards that are wired alike share a section. */
const SHARED = { "cyd-st7789": "cyd", "vga32-640": "vga32" };

describe("the page on boards and wiring", () => {
  const page = readDoc("boards.md");
  const boards = builtInBoards();

  it("lists the boards as `quadcade boards` does", () => {
    assert.ok(page.includes(boardsTable(boards)));
  });

  // An emulator has nothing to wire.
  for (const board of boards.filter(({ name }) => name !== "qemu")) {
    const shown = boards.find(({ name }) => name === (SHARED[board.name] ?? board.name));
    const { name } = shown;

    it(`has the wiring of ${board.name}, as its file gives it`, () => {
      const mend = `run: quadcade boards ${name} --diagram docs/boards/${name}.svg`;
      assert.ok(page.includes(`(boards/${name}.svg)`), mend);
      assert.deepEqual(pinUses(board), pinUses(shown));
      assert.equal(readDoc(`boards/${name}.svg`), wiringDiagram(shown), mend);
    });

    it(`shows every pin of ${board.name}, and no other`, () => {
      const targets = Object.values(targetOf(board)?.parts ?? {}).flatMap(Object.values);
      const pins = distinct([...pinUses(board).map(({ pin }) => pin), ...targets]);
      assert.deepEqual(pinsIn(wiringTable(board)), pins);
      assert.deepEqual(pinsIn(wiringDiagram(board)), pins);
    });
  }

  it("has examples that pass the checks, with no warning", () => {
    const examples = [...page.matchAll(/```json\n(.*?)```/gs)].map((match) => match[1]);
    assert.ok(examples.length >= 6);
    assert.deepEqual(examples.flatMap(warningsOf), []);
  });

  it("has VGA resistors that give four even steps up to 0.7 V", () => {
    const [low, high] = VGA_OHMS.map((ohms) => 1 / (ohms + 30));
    const volts = [0, low, high, low + high].map((on) => ((3.3 * on) / (low + high + 1 / 75)).toFixed(2));
    assert.deepEqual(volts, ["0.00", "0.23", "0.47", "0.70"]);
  });
});

describe("quadcade boards", () => {
  it("lists the built-in boards", async () => {
    const { status, stdout } = await quadcade(["boards"]);
    assert.equal(status, 0);
    assert.match(stdout, /\| vga32-640 +\| ESP32 +\| VGA 640×480 /);
    assert.match(stdout, /\| odroid-go +\| Hardkernel/);
    assert.doesNotMatch(stdout, /links|runs on|compiles/, "it has run no check");
  });

  it("needs nothing of a board but its file", () => {
    const boards = [boardOf({ extends: "vga32", name: "new-one", pinSources: null })];
    assert.match(boardsTable(boards), /new-one/);
    assert.doesNotMatch(pinSourcesTable(boards), /new-one/);
  });

  it("shows and draws a user's board from any folder, and will not draw over it", async () => {
    const cwd = scratchFolder();
    const file = '{ "extends": "vga32", "buttons": { "up": 34 }, "externalPullUps": [34] }';
    writeFileSync(join(cwd, "mine.json"), file);
    const { stdout } = await quadcade(["boards", "mine.json", "--diagram", "mine.svg"], { cwd });
    assert.match(stdout, /GPIO 34 \| Up button +\| GND.*GPIO 34 \| 10 kΩ +\| 3.3 V/s);
    assert.match(readFileSync(join(cwd, "mine.svg"), "utf8"), /^<svg.*>10 kΩ<.*>GPIO 34</s);

    const refused = await quadcade(["boards", "mine.json", "--diagram", "mine.json"], { cwd });
    assert.deepEqual([refused.status, readFileSync(join(cwd, "mine.json"), "utf8")], [2, file]);
  });

  it("warns of a risky file once, and goes on", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "risky.json"), '{ "extends": "m5stack", "xsMemoryKiB": 72 }');
    const { status, stderr } = await quadcade(["boards", "risky.json"], { cwd });
    assert.equal(status, 0);
    assert.match(stderr, /^risky\.json: warning: xsMemoryKiB is 72.*\n$/);
  });

  it("gives a faulty file's reasons alone, with status 2", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "bad.json"), '{ "extends": "vga32", "speaker": 36 }');
    assert.deepEqual(await quadcade(["boards", "bad.json"], { cwd }), {
      status: 2,
      stdout: "",
      stderr: "bad.json: speaker is GPIO 36, which cannot be an output. 34 to 39 are inputs only.\n",
    });
  });
});
