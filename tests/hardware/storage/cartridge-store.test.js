import assert from "node:assert/strict";
import fc from "fast-check";
import {
  CARTRIDGE_SECTORS,
  CartridgeStore,
  MAX_CARTRIDGE_BYTES,
  MAX_CARTRIDGES,
} from "#hardware/storage/cartridge-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { ourPartitions } from "#host-sim/boards/partition-table.js";
import { FailingFlash, PowerCut } from "../../support/failing-flash.js";

const SECTOR_BYTES = 128;
const SLOT_BYTES = 3 * SECTOR_BYTES;
const PIECE_BYTES = 100;

const smallFlash = () => new FailingFlash((MAX_CARTRIDGES + 1) * 4, SECTOR_BYTES);
const bytesOf = (length, seed) => Buffer.from(Array.from({ length }, (_, at) => at * 7 + seed));

function put(flash, name, bytes) {
  const upload = new CartridgeStore(flash).begin(name, bytes.length);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) upload.append(bytes.subarray(at, at + PIECE_BYTES));
  upload.commit();
}

/** Removes the name when there are no bytes. */
function change(flash, name, bytes) {
  if (bytes) put(flash, name, bytes);
  else new CartridgeStore(flash).remove(name);
}

/** What a power-on finds, oldest first. */
function contents(flash) {
  return new CartridgeStore(flash)
    .list()
    .map(({ name, bytes }) => `${name} ${Buffer.from(bytes).toString("hex")}`);
}

function changed(before, name, bytes) {
  const others = before.filter((line) => !line.startsWith(`${name} `));
  return bytes ? [...others, `${name} ${bytes.toString("hex")}`] : others;
}

function filled(count) {
  const flash = smallFlash();
  for (let at = 0; at < count; at++) put(flash, `game-${at}`, bytesOf(SLOT_BYTES - at, at));
  return flash;
}

/** False if the power was cut. */
function finishes(act) {
  try {
    act();
    return true;
  } catch (error) {
    if (!(error instanceof PowerCut)) throw error;
    return false;
  }
}

/** Cut after the new label, so that the old one is still there. */
function withLeftover() {
  const flash = filled(3);
  for (let steps = 0; ; steps++) {
    const cut = flash.copy(steps);
    finishes(() => put(cut, "game-1", bytesOf(9, 50)));
    if (contents(cut).at(-1).startsWith("game-1 ")) return cut.copy();
  }
}

describe("The cartridge store", () => {
  it("fills its partition with slots of the stated size, and gives views of the flash", () => {
    assert.equal(ourPartitions().find(({ name }) => name === "cartridges").size, CARTRIDGE_SECTORS * 4096);
    const flash = new MemoryFlash(CARTRIDGE_SECTORS);
    const store = new CartridgeStore(flash);
    assert.equal(store.slotBytes, MAX_CARTRIDGE_BYTES);
    const bytes = bytesOf(MAX_CARTRIDGE_BYTES, 1);
    put(flash, "x".repeat(32), bytes);
    assert.ok(bytes.equals(store.list()[0].bytes));
    assert.equal(store.list()[0].bytes.buffer, flash.bytes.buffer);
  });

  for (const [what, start, name, bytes] of [
    ["a first install", () => filled(0), "new", bytesOf(301, 99)],
    ["an install that fills the board", () => filled(MAX_CARTRIDGES - 1), "new", bytesOf(SLOT_BYTES, 99)],
    ["a replacement on a full board", () => filled(MAX_CARTRIDGES), "game-4", bytesOf(SLOT_BYTES, 99)],
    ["a removal", () => filled(3), "game-1", undefined],
    ["a replacement that follows a cut one", withLeftover, "game-1", bytesOf(130, 99)],
    ["a removal that follows a cut replacement", withLeftover, "game-1", undefined],
  ]) {
    it(`has the old or the new after a power cut at any byte or erase of ${what}, and works on`, () => {
      const flash = start();
      const before = contents(flash);
      const after = changed(before, name, bytes);
      let steps = 0;
      for (let cut = flash.copy(0); !finishes(() => change(cut, name, bytes)); cut = flash.copy(++steps)) {
        const next = cut.copy();
        assert.ok([`${before}`, `${after}`].includes(`${contents(next)}`), `cut at step ${steps}`);
        change(next, name, bytes);
        assert.deepEqual(contents(next), after, `cut at step ${steps}`);
      }
      assert.ok(steps > (bytes?.length ?? 5));
    });
  }

  it("matches a plain list through any run of changes and cuts, and refuses only when full", () => {
    const step = fc.record({
      name: fc.nat(MAX_CARTRIDGES + 1).map((number) => `game-${number}`),
      length: fc.option(fc.integer({ min: 1, max: SLOT_BYTES }), { freq: 5 }),
      cutAt: fc.option(fc.nat(120), { freq: 2 }),
    });
    const full = filled(MAX_CARTRIDGES - 1);
    const holds = (steps) => {
      let flash = full;
      for (const [seed, { name, length, cutAt }] of steps.entries()) {
        const before = contents(flash);
        const bytes = length && bytesOf(length, seed);
        const after = changed(before, name, bytes);
        // The cuts fall about the label, where the store's state changes.
        flash = flash.copy(cutAt === null ? undefined : length + cutAt);
        if (after.length > MAX_CARTRIDGES) assert.throws(() => change(flash, name, bytes), /is full/);
        else if (finishes(() => change(flash, name, bytes))) assert.deepEqual(contents(flash), after);
        else assert.ok([`${before}`, `${after}`].includes(`${contents(flash)}`));
      }
    };
    fc.assert(fc.property(fc.array(step, { minLength: 40, maxLength: 40 }), holds), {
      seed: 11,
      numRuns: 20,
    });
  });

  it("refuses one that is too large, or one too many, before it touches the flash", () => {
    const flash = filled(MAX_CARTRIDGES).copy(0);
    assert.throws(() => put(flash, "game-0", bytesOf(SLOT_BYTES + 1, 0)), /is larger/);
    assert.throws(() => put(flash, "new", bytesOf(1, 0)), /is full/);
  });

  it("keeps an upload within the length that it gave", () => {
    const upload = new CartridgeStore(smallFlash()).begin("game", 8);
    upload.append(bytesOf(4, 0));
    assert.throws(() => upload.append(bytesOf(5, 0)), /longer/);
    assert.throws(() => upload.commit(), /shorter/);
  });

  it("spreads the wear of replacements over the free slots", () => {
    const flash = filled(1);
    for (let round = 0; round < 160; round++) put(flash, "mine", bytesOf(10, round));
    assert.equal(Math.max(...flash.erases), 2 * (160 / MAX_CARTRIDGES));
  });

  it("keeps the old one when the flash is worn", () => {
    const flash = filled(2);
    const before = contents(flash);
    flash.write = (offset, bytes) => MemoryFlash.prototype.write.call(flash, offset, bytes.subarray(1));
    assert.throws(() => put(flash, "game-0", bytesOf(20, 9)), /worn out/);
    flash.erase = () => {};
    assert.throws(() => change(flash, "game-0"), /does not erase/);
    assert.deepEqual(contents(flash), before);
  });

  it("finds nothing in what another firmware left, and installs over it", () => {
    for (const litter of [bytesOf(smallFlash().bytes.length, 3), Buffer.alloc(smallFlash().bytes.length)]) {
      const flash = smallFlash();
      flash.bytes.set(litter);
      assert.deepEqual(contents(flash), []);
      put(flash, "game", Buffer.of(1, 2));
      assert.deepEqual(contents(flash), ["game 0102"]);
    }
  });
});
