import assert from "node:assert/strict";
import { MAX_CARTRIDGES } from "#hardware/storage/cartridge-store.js";
import { CONSOLE_RECORDS, FlashStore, SAVE_SECTORS } from "#hardware/storage/flash-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { ourPartitions } from "#host-sim/boards/partition-table.js";
import { MAX_SAVES_A_GAME, Saves, savedValue } from "#src/console/saves.js";

const LONGEST = "x".repeat(387);
const numbers = (length) => Array.from({ length }, (_, number) => number);
const longName = (number) => `${`game-${number}-`.padEnd(32, "x")}@k3f9x2`;

/** One play of a game, which writes these records at their longest. Gives how many were kept. */
function play(store, game, names) {
  const saves = new Saves(store, () => {}, game);
  return names.filter((name) => saves.write(savedValue(`r${name}`), LONGEST)).length;
}

describe("A board's saves partition", () => {
  const eight = numbers(MAX_SAVES_A_GAME);

  it("has the size that the store is made for", () => {
    assert.equal(ourPartitions().find(({ name }) => name === "saves").size, SAVE_SECTORS * 4096);
  });

  it("holds eight records for each of a full board's games, though one of them never stops writing new ones", () => {
    const flash = new MemoryFlash(SAVE_SECTORS);
    const store = new FlashStore(flash);
    const greedy = numbers(10).map((round) =>
      play(
        store,
        "greedy",
        eight.map((name) => 8 * round + name),
      ),
    );
    assert.deepEqual(greedy, [8, 8, 8, 8, 7, 0, 0, 0, 0, 0]);
    for (const game of numbers(MAX_CARTRIDGES - 1)) assert.equal(play(store, longName(game), eight), 8);

    const restarted = new FlashStore(flash);
    for (const game of numbers(MAX_CARTRIDGES - 1)) {
      const saves = new Saves(restarted, assert.fail, longName(game));
      for (const name of eight) assert.equal(saves.read(savedValue(`r${name}`)), LONGEST);
    }
  });

  it("keeps room for the console once games have filled theirs, and lets them change what they have", () => {
    const store = new FlashStore(new MemoryFlash(SAVE_SECTORS));
    const kept = numbers(30).reduce((sum, game) => sum + play(store, longName(game), eight), 0);
    assert.equal(kept, store.gameCapacity);
    assert.equal(play(store, undefined, numbers(CONSOLE_RECORDS)), CONSOLE_RECORDS);
    assert(new Saves(store, assert.fail, longName(0)).write(savedValue("r0"), "changed"));
  });
});
