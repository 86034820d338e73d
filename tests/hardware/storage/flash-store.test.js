import assert from "node:assert/strict";
import fc from "fast-check";
import { FlashStore } from "#hardware/storage/flash-store.js";
import { encodeLabel } from "#hardware/storage/flash-store-label.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { crc32 } from "#src/bytes/crc32.js";
import { Saves } from "#src/console/saves.js";
import { SETTINGS_RECORD } from "#src/console/settings.js";
import { cutsDuring as cutsIn, FailingFlash, PowerCut } from "../../support/failing-flash.js";

const NAMES = ["a", "b", "c", "settings", "fifteen-letters"];

const contentsOf = (store, names = NAMES) =>
  Object.fromEntries(names.map((name) => [name, store.read(name)]));
const afterRestart = (flash, names) => contentsOf(new FlashStore(flash), names);
const change = (store, name, record) =>
  record === undefined ? store.remove(name) : store.write(name, record);
const totalErases = (flash) => flash.erases.reduce((sum, count) => sum + count);

const cutsDuring = (flash, name, record) =>
  cutsIn(flash, (copy) => change(new FlashStore(copy), name, record));

function assertOldOrNew(flash, before, name, record) {
  const found = afterRestart(flash);
  assert.deepEqual(found, found[name] === record ? { ...before, [name]: record } : before);
  return found;
}

describe("The flash store", () => {
  it("behaves like a map through any changes and restarts", () => {
    const record = fc.option(fc.string({ maxLength: 400, size: "max" }), { nil: undefined });
    const step = fc.tuple(fc.constantFrom(...NAMES), record, fc.boolean());
    const property = fc.property(fc.array(step, { maxLength: 150, size: "max" }), (steps) => {
      const flash = new FailingFlash(4, 1024);
      let store = new FlashStore(flash);
      const expected = contentsOf(store);
      for (const [name, text, restart] of steps) {
        change(store, name, text);
        expected[name] = text;
        if (restart) store = new FlashStore(flash);
        assert.deepEqual(contentsOf(store), expected);
      }
    });
    fc.assert(property, { numRuns: 40 });
  });

  it("moves an empty record that lies at the very end of a sector", () => {
    const flash = new FailingFlash(4, 544);
    const store = new FlashStore(flash);
    store.write("a", "x".repeat(400));
    store.write("b", "");
    for (let round = 0; round < 50; round++) store.write("a", `${round}`);
    assert.equal(afterRestart(flash).b, "");
  });

  it("touches nothing to start, to read, or to make a change that changes nothing", () => {
    const flash = new FailingFlash(4);
    assert.equal(new FlashStore(flash.copy(0)).read("a"), undefined);
    new FlashStore(flash).write("a", "kept");
    const store = new FlashStore(flash.copy(0));
    store.write("a", "kept");
    store.remove("b");
    assert.equal(store.read("a"), "kept");
  });

  it("wears every sector alike, and erases at most once a write and once in 20 writes", () => {
    const flash = new FailingFlash(8);
    const store = new FlashStore(flash);
    for (let slot = 0; slot < 15; slot++) store.write(`idle-${slot}`, "x".repeat(100));
    for (let round = 0; round < 2000; round++) {
      const before = totalErases(flash);
      store.write("a", `${round}`.padEnd(100));
      assert(totalErases(flash) - before <= 1);
    }
    assert(Math.max(...flash.erases) - Math.min(...flash.erases) <= 1, `${flash.erases}`);
    assert(totalErases(flash) <= 2000 / 20, `${totalErases(flash)} erases`);
  });

  it("takes one erase at most for a write, when it is full of long records that never change", () => {
    const flash = new FailingFlash(8);
    const store = new FlashStore(flash);
    const names = Array.from({ length: store.log.capacity }, (_, slot) => `slot-${slot}`);
    for (const name of names) store.write(name, name.padEnd(400), "o".repeat(40));
    for (let round = 0; round < 100; round++) {
      const before = totalErases(flash);
      store.write("slot-30", `${round}`.padEnd(400), "o".repeat(40));
      assert(totalErases(flash) - before <= 1);
    }
    const expected = names.map((name) => (name === "slot-30" ? "99" : name).padEnd(400));
    assert.deepEqual(Object.values(afterRestart(flash, names)), expected);
  });

  it("brings no removed record back, when sectors are freed out of turn", () => {
    const names = Array.from({ length: 9 }, (_, slot) => `slot-${slot}`);
    const step = fc.tuple(fc.constantFrom(...names.slice(0, 4), ...names), fc.boolean(), fc.boolean());
    const property = fc.property(fc.array(step, { maxLength: 80, size: "max" }), (steps) => {
      const flash = new FailingFlash(6, 1024);
      const store = new FlashStore(flash);
      for (const name of names) store.write(name, name.padEnd(400));
      const expected = contentsOf(store, names);
      for (const [round, [name, ...coins]] of steps.entries()) {
        expected[name] = coins.every(Boolean) ? undefined : `${round}`.padEnd(400);
        change(store, name, expected[name]);
        assert.deepEqual(afterRestart(flash, names), expected);
      }
    });
    fc.assert(property, { numRuns: 25 });
  });

  it("tells apart two names with one checksum", () => {
    const flash = new FailingFlash(4);
    const store = new FlashStore(flash);
    assert.equal(crc32("plumless"), crc32("buckeroo"));
    for (const name of ["plumless", "buckeroo"]) store.write(name, name);
    assert.deepEqual(Object.values(afterRestart(flash, ["plumless", "buckeroo"])), ["plumless", "buckeroo"]);
    store.remove("buckeroo");
    assert.deepEqual(Object.values(afterRestart(flash, ["plumless", "buckeroo"])), ["plumless", undefined]);
  });

  it("refuses one name too many, and can still change and remove the others", () => {
    const flash = new FailingFlash(4);
    const store = new FlashStore(flash);
    const names = Array.from({ length: 23 }, (_, slot) => `slot-${slot}`);
    for (const name of names) store.write(name, name.padEnd(400, "."));
    assert.throws(() => store.write("more", "x"), /full/);
    for (const name of names) store.write(name, name.padEnd(400, "!"));
    store.remove("slot-0");
    store.write("more", "x");
    const expected = [undefined, ...names.slice(1).map((name) => name.padEnd(400, "!")), "x"];
    assert.deepEqual(Object.values(afterRestart(flash, [...names, "more"])), expected);
  });

  it("refuses names and records that are outside the limits", () => {
    const store = new FlashStore(new FailingFlash(4).copy(0));
    for (const name of ["", "A", "a b", "sixteen-letters-"])
      assert.throws(() => store.write(name, "x"), RangeError);
    for (const record of ["é", "\n", "x".repeat(401)])
      assert.throws(() => store.write("a", record), RangeError);
  });

  it("takes over a partition full of another program's data", () => {
    const flash = new FailingFlash(4);
    flash.bytes.set(flash.bytes.map((_, at) => at * 31));
    new FlashStore(flash).write("a", "first");
    assert.equal(afterRestart(flash).a, "first");
  });

  it("keeps its records when a later release makes the partition larger", () => {
    const small = new FailingFlash(4, 1024);
    const store = new FlashStore(small);
    store.write("b", "old");
    for (let round = 0; round < 70; round++) store.write("a", `${round}`);
    const large = new FailingFlash(8, 1024);
    large.bytes.set(small.bytes);
    for (let round = 0; round < 200; round++) {
      new FlashStore(large).write("c", `${round}`);
      assert.deepEqual(afterRestart(large, ["a", "b", "c"]), { a: "69", b: "old", c: `${round}` });
    }
  });

  it("leaves a newer version's layout alone", () => {
    const flash = new FailingFlash(4);
    new FlashStore(flash).write("a", "old");
    flash.write(2 * flash.sectorBytes, encodeLabel("QUADCADE 3", 2));
    const store = new FlashStore(flash.copy(0));
    assert.equal(store.read("a"), undefined);
    assert.throws(() => store.write("a", "new"), /newer version/);
    store.remove("a");
  });

  describe("when power is lost", () => {
    // Small sectors make the log go round, and move records that nobody changes, within a few writes.
    function changesOn(flash) {
      const store = new FlashStore(flash);
      return Array.from({ length: 60 }, (_, round) => {
        const name = NAMES[round < 5 ? round : round % 3];
        const record = round % 7 === 6 ? undefined : `${round}`.padEnd(5 + ((round * 37) % 70), "=");
        const before = { image: flash.copy(), contents: contentsOf(store), erases: totalErases(flash) };
        change(store, name, record);
        return { ...before, name, record, erased: totalErases(flash) > before.erases };
      });
    }

    it("keeps the old or the new record, and all the others, at every byte and erase", () => {
      const flash = new FailingFlash(4, 1024);
      for (const { image, contents, name, record } of changesOn(flash)) {
        for (const cut of cutsDuring(image, name, record)) {
          const found = assertOldOrNew(cut, contents, name, record);
          new FlashStore(cut).write("b", "afterwards");
          assert.deepEqual(afterRestart(cut), { ...found, b: "afterwards" });
        }
      }
      assert(flash.erases[0] >= 2, "the log did not go round");
    });

    it("does so when power is lost again at every step of the next change", () => {
      // The fourth erase is the first that makes room by moving records.
      const erasing = changesOn(new FailingFlash(4, 1024)).filter(({ erased }) => erased);
      const { image, contents, name, record } = erasing[3];
      const firstCuts = [...cutsDuring(image, name, record)];
      assert(firstCuts.length > 300, "no record was moved");
      const again = "again".padEnd(record.length + 4);
      for (const first of firstCuts.filter((_, step) => step < 7 || step % 13 === 0)) {
        const found = assertOldOrNew(first, contents, name, record);
        for (const second of cutsDuring(first, "a", again)) assertOldOrNew(second, found, "a", again);
      }
    });

    it("survives a long run of cuts at random moments, with 16 records in sectors of 4 KiB", () => {
      const names = Array.from({ length: 16 }, (_, slot) => `slot-${slot}`);
      const record = fc.option(fc.string({ maxLength: 400, size: "max" }), { nil: undefined });
      const step = fc.tuple(fc.constantFrom(...names), record, fc.noBias(fc.nat(1500)));
      let flash = new FailingFlash(4);
      let expected = afterRestart(flash, names);
      for (const [name, text, steps] of fc.sample(step, 1500)) {
        flash = flash.copy(steps);
        try {
          change(new FlashStore(flash), name, text);
          expected = { ...expected, [name]: text };
        } catch (error) {
          if (!(error instanceof PowerCut)) throw error;
          if (new FlashStore(flash).read(name) === text) expected = { ...expected, [name]: text };
        }
        assert.deepEqual(afterRestart(flash, names), expected);
      }
    });
  });

  describe("when cells fail", () => {
    const OLD = { sound: true, scoreLine: true };
    const NEW = { sound: false, scoreLine: true };

    it("gives the latest record or reports damage, whichever byte is wrong", () => {
      const flash = new FailingFlash(3, 1024);
      const store = new FlashStore(flash);
      for (const settings of [OLD, NEW]) new Saves(store, assert.fail).write(SETTINGS_RECORD, settings);
      store.write("a", "later");
      let reports = 0;
      for (let at = 0; at < Buffer.from(flash.bytes).indexOf("later"); at++) {
        const damaged = flash.copy();
        damaged.bytes[at] ^= 0x10;
        const notices = [];
        const settings = new Saves(new FlashStore(damaged), (notice) => notices.push(notice.en)).read(
          SETTINGS_RECORD,
        );
        if (settings) assert.deepEqual(settings, NEW);
        else assert.match(notices[0], /"settings" is damaged/);
        assert.equal(afterRestart(damaged).a, "later");
        reports += notices.length;
      }
      assert.equal(reports, store.read("settings").length);
    });

    it("keeps the old record when a write does not take, and moves on to other cells", () => {
      const flash = new MemoryFlash(4);
      const store = new FlashStore(flash);
      store.write("a", "old");
      flash.write = (offset, bytes) => flash.bytes.fill(0, offset, offset + bytes.length);
      assert.throws(() => store.write("a", "new"), /worn out/);
      assert.equal(afterRestart(flash).a, "old");
      delete flash.write;
      store.write("a", "newer");
      assert.equal(afterRestart(flash).a, "newer");
    });
  });
});
