import assert from "node:assert/strict";
import { Bindings } from "#host-sim/simulator/page/input/bindings.js";
import { Preferences } from "#host-sim/simulator/page/saves/preferences.js";
import { buttonsFor } from "#src/console/buttons.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { Saves } from "#src/console/saves.js";
import { TestConsole } from "../../../../support/console.js";

/** As the release with the pad stored them. Never change these: every later one must open them. */
const RECORDS = {
  keys: 'eab1f6cf:1:{"up":["ArrowUp"],"down":["ArrowDown"],"restart":["Space","Enter"],"reset":["R"],"b":["C"],"up2":["I"]}',
  pad: '8a81419f:1:{"b":"b5","left":"a9<"}',
  page: '5efd73ef:1:{"volume":30,"port":"COM3"}',
  "td-save-1":
    'df10d9a0:1:{"campaign":"other","fingerprint":1,"level":2,"wave":3,"won":false,"order":4,"mark":1850,"trail":7}',
};

describe("The simulator's records with a pad, a port and a mark", () => {
  const store = new MemoryStore(Object.entries(RECORDS));
  const saves = new Saves(store, assert.fail);

  it("give it the remapped keys and gamepad, and the port", () => {
    const bindings = new Bindings(saves);
    const meanings = ["b5", "a9<"].map((name) => bindings.meaningOf({ name }, buttonsFor({ pad: true })));
    assert.deepEqual([bindings.keysOf("b"), bindings.keysOf("up2"), meanings], [["C"], ["I"], ["b", "left"]]);
    assert.equal(new Preferences(saves, { sinceMs: 0 }).port, "COM3");
  });

  it("give Tower Defense its save", () => {
    const game = new TestConsole({ store });
    game.console.startGame("tower-defense");
    assert.deepEqual(game.state.saves, [{ slot: 1, status: "campaign-absent", level: 2, wave: 3 }]);
  });
});
