// What releases left in a board's flash. Every later one must read it: mend the code, and never these samples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { FlashStore, SAVE_SECTORS } from "#hardware/storage/flash-store.js";
import { packagePath } from "#host-sim/paths.js";
import { Saves, savedValue } from "#src/console/saves.js";
import { cutsDuring, FailingFlash } from "../support/failing-flash.js";

const GAMES = ["hen", "asteroids", "asteroid-belt", "my-game", "pong", "maze", "snake_2", "rocks"];
const NAMES = ["best", "settings", "a", "b", "c", "d", "e", "f"];
/** The last two did not fit in version 1. */
const RECORDS = GAMES.flatMap((game) => NAMES.map((name) => [game, name])).slice(0, 62);
/** Where version 1's partition lies in today's. */
const OFFSET_1 = 0x3f0000 - 0x3e9000;

function flashWith(folder, offset) {
  const flash = new FailingFlash(SAVE_SECTORS);
  flash.bytes.set(gunzipSync(readFileSync(packagePath("tests/saves", folder, "saves.bin.gz"))), offset);
  return flash;
}

const savesOf = (store, game) => new Saves(store, assert.fail, game);

function assertWhole(flash) {
  const store = new FlashStore(flash);
  for (const [game, name] of RECORDS)
    assert.equal(savesOf(store, game).read(savedValue(name)), `${game}/${name}/2`.padEnd(380, "."));
  assert.equal(savesOf(store, "gone").read(savedValue("best")), undefined);
  return store;
}

describe("A version 1 saves partition that is full", () => {
  const writeNew = (flash) => new FlashStore(flash).write("settings", "new");

  it("opens whole, without a write", () => {
    assert.equal(assertWhole(flashWith("full-store-1", OFFSET_1).copy(0)).log.size, RECORDS.length);
  });

  it("stays whole through a power cut at each step of the first write", () => {
    let cuts = 0;
    for (const cut of cutsDuring(flashWith("full-store-1", OFFSET_1), writeNew)) {
      assert([undefined, "new"].includes(assertWhole(cut).read("settings")));
      writeNew(cut);
      assert.equal(assertWhole(cut).read("settings"), "new");
      cuts++;
    }
    assert(cuts > 100);
  });

  it("is marked by the first write, where version 1's firmware looks, so that it changes nothing", () => {
    const flash = flashWith("full-store-1", OFFSET_1);
    writeNew(flash);
    assert(
      Buffer.from(flash.bytes)
        .subarray(OFFSET_1, OFFSET_1 + 0x8000)
        .includes("QUADCADE 2"),
    );
  });

  it("stays whole while the log goes round", () => {
    const flash = flashWith("full-store-1", OFFSET_1);
    const store = new FlashStore(flash);
    for (let round = 0; round < 500; round++) {
      store.write("settings", `${round}`.padEnd(400));
      if (round % 10 === 0) assertWhole(flash);
    }
    assert(flash.erases.filter((count) => count > 1).length > 10);
  });
});

// It began as the one above. Its log has gone round, and holds a removal and a sector that was freed out of turn.
describe("The version 2 saves partition", () => {
  it("gives each record, and its owner", () => {
    const store = assertWhole(flashWith("flash-2", 0));
    const owners = Array.from({ length: store.log.size }, (_, row) => store.log.entryAt(row).owner);
    assert.deepEqual(owners.filter(Boolean), ["my-game@k3f9x2"]);
    assert.equal(savesOf(store, "my-game@k3f9x2").read(savedValue("best")), 1999);
    assert.equal(savesOf(store, "my-game@k3f9x2").read(savedValue("level")), undefined);
  });
});
