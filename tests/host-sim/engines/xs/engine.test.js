import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { boardCreation, heapBytes } from "#host-sim/engines/xs/board-memory.js";
import { finish, startGuest } from "#host-sim/engines/xs/engine.js";
import { loadEngine } from "#host-sim/engines/xs/wasm-module.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { gameWith } from "../../../support/cartridges.js";
import { scratchFolder } from "../../../support/command.js";
import { needXs } from "../../../support/xs.js";

async function runModule(source, options = {}, input = "") {
  const path = join(scratchFolder(), "a guest.js");
  writeFileSync(path, source);
  const guest = await startGuest(path, { xsMemoryKiB: 96, ...options });
  guest.stdin.write(input);
  return finish(guest);
}

/** The JSON value that `body` returns on XS. */
async function evaluate(body, { topLevel = "", input, ...options } = {}) {
  const source = `${topLevel}
    function body(runner) { ${body} }
    export default (runner) => runner.print(JSON.stringify(body(runner)));`;
  return JSON.parse((await runModule(source, options, input)).output);
}

describe("the XS runner", () => {
  before(function () {
    return needXs(this);
  });

  const faults = {
    "an exception": ["export default function play() { null.x; }", /TypeError.*\n at play/],
    "an exception while loading": ['throw new RangeError("too early");', /RangeError: too early/],
    "a thrown value that is no error": ["export default () => { throw 7; };", /exception on XS: 7/],
    "a syntax error": ["export default () => {};\nlet let;", /guest\.js:2: SyntaxError/],
    "a missing import": ['import "./other.js"; export default () => {};', /Cannot import "\.\/other\.js"/],
    "no default export": ["export const play = 1;", /no function as its default export/],
    "endless recursion": [
      "export default function dive() { return 1 + dive(); }",
      /stack is full.*\n at dive\n at dive/,
    ],
    "the Function constructor, which a board lacks": [
      'export default () => (() => {}).constructor("return this")();',
      /A built-in that a board lacks was called/,
    ],
    "a heap that fills up": ["export default () => { for (let list; ; ) list = { list }; };", /heap is full/],
    "one buffer too large for the heap": ["export default () => new ArrayBuffer(99999);", /heap is full/],
    "a full heap that the guest tries to catch": [
      "export default () => { try { new Array(9000).fill(0); } catch {} };",
      /heap is full/,
    ],
  };
  for (const [fault, [source, reason]] of Object.entries(faults)) {
    it(`fails, with the reason, on ${fault}`, () => assert.rejects(runModule(source), reason));
  }

  it("lists whole calls only, however long the stack is", async () => {
    const name = "aFunctionWhoseNameIsRatherLong";
    const dive = `export default function ${name}() { return 1 + ${name}(); }`;
    await assert.rejects(runModule(dive), new RegExp(`\\.(\\n at ${name})+\\n \\.\\.\\.$`));
  });

  for (const [loop, body, stack] of [
    ["of script", "for (;;) try { for (;;); } catch {}", "\n at spin"],
    [
      "of a RegExp",
      '/(a+)+b/.test("a".repeat(50));',
      "\n at RegExp.prototype.exec\n at RegExp.prototype.test\n at spin",
    ],
  ]) {
    it(`stops an endless loop ${loop}`, () =>
      assert.rejects(runModule(`export default function spin() { ${body} }`, { watchdogMs: 100 }), {
        message: `The program is stuck in an endless loop.${stack}`,
      }));
  }

  it("calls the function that a guest returns until that gives false", async () => {
    const source =
      "export default (runner) => { let turn = 0; return () => (runner.print(turn), ++turn < 3); };";
    assert.equal(String((await runModule(source)).output), "0\n1\n2\n");
  });

  it("reaches no file, clock or process but through the runner's own imports", async () => {
    const { module } = await loadEngine();
    const imports = WebAssembly.Module.imports(module).filter((each) => each.module === "host");
    assert.equal(
      imports
        .map(({ name }) => name)
        .sort()
        .join(),
      "beat,exit,find,load,now,read,save,write",
    );
  });

  it("turns numbers into integers as a chip does", async () => {
    const numbers =
      "[1e10 | 0, 4e9 >>> 0, 0x9e3779b9 | 0, ...new Int32Array([-3.5, 4e9]), JSON.parse('3e9')]";
    assert.deepEqual(
      await evaluate(`return ${numbers};`),
      [1410065408, 4e9, -1640531527, -3, -294967296, 3e9],
    );
  });

  it("hands a guest its data, its input and the cartridges", async () => {
    const cartridges = [gameWith("", "one"), gameWith("", "two")];
    const body = `const bytes = new Uint8Array(8);
      const counts = [runner.read(bytes.subarray(1)), runner.read(bytes)];
      return [runner.data.list[1], counts, [...bytes], runner.cartridges.length];`;
    assert.deepEqual(await evaluate(body, { cartridges, data: { list: [1, "♥"] }, input: "AB" }), [
      "♥",
      [2, -1],
      [0, 65, 66, 0, 0, 0, 0, 0],
      2 * openCartridge(cartridges[0]).boardBytes.length,
    ]);
  });

  it("meters an empty loop at the 12 computrons a pass that the frame budget was calibrated with", async () => {
    const body = `const cost = (passes) => {
        runner.takeComputrons();
        for (let pass = 0; pass < passes; pass++);
        return runner.takeComputrons();
      };
      return cost(1100) - cost(100);`;
    assert.equal(await evaluate(body), 12_000);
  });

  it("gives each function its own share of a profile", async () => {
    const { log: profile } = await runModule(`
      function spin(passes) { for (let pass = 0; pass < passes; pass++); }
      class Top { run() { this.#twirl(); } #twirl() { spin(1000); } }
      export default (runner) => { runner.setProfiling(true); new Top().run(); runner.logProfile(); };`);
    assert.match(profile, /^120\d\d 0 spin$/m);
    assert.match(profile, /^\d\d? \d+ Top\.prototype\.run$/m);
    assert.match(profile, /^\d\d? \d+ Top\.#twirl$/m);
  });

  describe("with a board's memory", () => {
    const costOf = (expression) =>
      evaluate(`const before = runner.liveBytes(), kept = ${expression};
        return runner.liveBytes() - before;`);

    it("counts 16 bytes for an object, a property and an item of an array", async () => {
      assert.equal(await costOf("{ a: 1, b: 2 }"), 3 * 16);
      assert.equal((await costOf("new Array(300).fill(0)")) - (await costOf("new Array(100).fill(0)")), 3200);
    });

    it("keeps what the top level builds, and string literals, out of the heap", async () => {
      const topLevel = 'const table = Array.from({ length: 50000 }, (_, index) => "row " + index);';
      const body = `const before = runner.allocatedBytes();
        const row = table[49999], literal = "no copy", after = runner.allocatedBytes();
        return [after - before, runner.liveBytes() < 1024, row, literal];`;
      assert.deepEqual(await evaluate(body, { topLevel }), [0, true, "row 49999", "no copy"]);
    });

    for (const write of [
      "count++",
      "bytes[0] = 1",
      "list.push(1)",
      "list[0] = 2",
      "map.clear()",
      "Kind.x = 1",
    ]) {
      it(`refuses ${write} on what was preloaded`, () => {
        const topLevel =
          "let count = 0; const bytes = new Uint8Array(1), list = [1], map = new Map(); class Kind {}";
        return assert.rejects(evaluate(write, { topLevel }), /TypeError/);
      });
    }

    it("collects each time that garbage fills the board's pool of slots, and loses nothing", async () => {
      const topLevel = 'const names = ["a", "b"].map((letter) => letter.repeat(3));';
      const body = `const kept = { name: names[1] };
        for (let pass = 0; pass < 100000; pass++) ({});
        return [runner.collections(), runner.liveBytes(), kept.name];`;
      const [collections, live, name] = await evaluate(body, { topLevel });
      const freeSlots = boardCreation(96).heap.initial - live / 16;
      assert.ok(Math.abs(collections - 100000 / freeSlots) < 2, `${collections} collections`);
      assert.equal(name, "bbb");
    });

    it("collects sparse arrays that have room to spare", async () => {
      const body = `const kept = [];
        for (let pass = 0; pass < 3000; pass++) {
          const list = [];
          for (let item = 0; item <= pass % 9; item++) list[item] = "\\xff".repeat(item + pass % 40);
          list.length = 1 + pass % 2;
          list.length = 20;
          kept[pass % 30] = list;
        }
        return kept.map((list) => list.length).join("");`;
      assert.equal(await evaluate(body), "20".repeat(30));
    });

    it("holds what fits the board's memory less its stack, in slots or in chunks, and no more", async () => {
      const fills = [
        (kiB) => `let list; for (let item = 0; item < ${kiB * 32}; item++) list = { list }; return 0;`,
        (kiB) => `return new Uint8Array(${kiB * 1024 + 1})[0];`,
      ];
      const slotPoolKiB = boardCreation(96).heap.initial / 64;
      await evaluate(fills[0](heapBytes(96) / 1024 - 6));
      await assert.rejects(evaluate(fills[0](heapBytes(96) / 1024)), /heap is full/);
      await evaluate(fills[1](heapBytes(96) / 1024 - slotPoolKiB - 4));
      await assert.rejects(evaluate(fills[1](heapBytes(96) / 1024 - slotPoolKiB)), /heap is full/);
    });
  });
});
