import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FlashStore } from "#hardware/storage/flash-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { ourPartitions } from "#host-sim/boards/partition-table.js";
import { install } from "#host-sim/installing/install.js";
import { withBoard } from "#host-sim/installing/ports.js";
import { newGame } from "#host-sim/packing/authoring/new-game.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { Saves, savedValue } from "#src/console/saves.js";
import { quadcade, scratchFolder } from "../../support/command.js";
import { startVirtualBoard } from "../../support/virtual-board.js";

const STUDENTS = Array.from({ length: 30 }, (_, number) => `student-${number + 10}`);
const ON_THE_BOARD = STUDENTS.slice(0, 16);
const RECORDS = [..."abcdefgh"];
const PADDING = 330;

/** Each start counts itself in eight long records. In play, it writes one of them again at every step. */
const saverBy = (student) => `import { defineGame, savedValue } from "quadcade";
export default defineGame({
  title: "My-game",
  start({ saves }) {
    const kinds = ${JSON.stringify(RECORDS)}.map((name) => savedValue<{ starts: number }>(name));
    const starts = kinds.map((kind) => (saves.read(kind)?.starts ?? 0) + 1);
    let step = 0;
    const write = (at: number) => {
      const record = { by: "${student}", starts: starts[at], step, padding: "x".repeat(${PADDING}) };
      saves.write(kinds[at], record);
    };
    kinds.forEach((_, at) => write(at));
    return { advance: () => write(step++ % kinds.length) };
  },
});`;

describe("A class of 30, whose games are all made by `new my-game`", function () {
  this.timeout(900_000);
  const cwd = scratchFolder();
  const folderOf = (student) => join("class", student, "my-game");
  let board;

  async function succeed(...args) {
    const { status, stdout, stderr } = await quadcade(args, { cwd });
    assert.equal(status, 0, stdout + stderr);
    return stdout + stderr;
  }
  const onBoard = (...args) => succeed(...args, "--port", board.path);

  before(async () => {
    await succeed("new", folderOf(STUDENTS[0]));
    // What the command calls, which spares 29 starts of Node.
    for (const student of STUDENTS.slice(1)) newGame(join(cwd, folderOf(student)));
  });
  after(() => board?.stop());

  it("has them checked in one command", async () => {
    const said = await succeed("check", "class");
    assert.equal(said.match(/^Game my-game/gm).length, STUDENTS.length);
    assert.match(said, /No faults\n$/);
  });

  it("has 16 of them share a board, each with its eight records, through a power cut", async function () {
    const flash = join(cwd, "chip.bin");
    board = await startVirtualBoard(this, { flash });
    const games = [];
    for (const student of ON_THE_BOARD) {
      writeFileSync(join(cwd, folderOf(student), "game.ts"), saverBy(student));
      games.push(await packGame(join(cwd, folderOf(student))));
    }

    async function assertEachHasStarted(starts) {
      // The last game is saving at every step.
      await board.reboot();
      const { offset, size } = ourPartitions().find(({ name }) => name === "saves");
      const store = new FlashStore(MemoryFlash.over(readFileSync(flash).subarray(offset, offset + size)));
      for (const [at, by] of ON_THE_BOARD.entries()) {
        for (const record of RECORDS) {
          const found = new Saves(store, assert.fail, games[at].name).read(savedValue(record));
          assert.deepEqual([found?.by, found?.starts], [by, starts]);
        }
      }
    }

    for (const starts of [1, 2]) {
      // Each starts as its session ends.
      for (const { bytes } of games) await withBoard(board.path, (link) => install(link, [bytes]));
      assert.equal((await onBoard("list")).match(/^ {2}my-game@\w+ +8 saves/gm).length, games.length);
      await assertEachHasStarted(starts);
    }
    const said = await onBoard("install", ...ON_THE_BOARD.map(folderOf));
    assert.equal(said.match(/^Replaced the game my-game \(\d KiB\)\.$/gm).length, games.length);
    assert.match(await onBoard("language", "fr"), /now speaks French/);
    assert.match(await onBoard("remove", folderOf(STUDENTS[3]), "--saves"), /and its 8 saves/);
    assert.match(await onBoard("list"), /Games have 120 saves/);
  });
});
