import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { openXs } from "#host-sim/targets/xs.js";
import { crc32 } from "#src/bytes/crc32.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { Block, SectionKind } from "#src/cartridge/format.js";
import { Random } from "#src/console/random.js";
import { cartridgeOf } from "../../../support/cartridges.js";
import { needNativeXs } from "../../../support/xs.js";
import { PAD } from "./programs.js";

/** Each has forty names of its own, and hands literals to the console. */
function gameNumber(number) {
  const fields = Array.from({ length: 40 }, (_, at) => `field${number}x${at}: ${at}`);
  const code = `var pad = () => {}, table = { ${fields} }, mark = Symbol.for("mark${number}");
    table["made${number}"] = table["at" + "RunTime${number}"] = table[mark] = 1;
    export default { start(services) {
      services.notify("Notice ${number}");
      return { state() { ${PAD} return { sum: Object.values(table).length + table.field${number}x39 }; } };
    } };`;
  return cartridgeOf(code, { name: `game${number}` });
}

/** The xs target, with the loader's C built to stop at any use of freed or foreign memory. */
async function openSanitized(cartridges) {
  const { link } = await openXs({ board: loadBoard("vga32-640"), cartridges, sanitized: true });
  await link.call({ kind: "begin" });
  return link;
}

describe("the loader, under a sanitizer", function () {
  this.timeout(600_000);
  let link;
  before(function () {
    return needNativeXs(this);
  });
  afterEach(() => link?.close());

  async function liveBytesInSquash() {
    await link.call({ kind: "game", name: "squash" });
    await link.call({ kind: "figures" });
    return (await link.call({ kind: "figures" })).peakHeapBytes;
  }

  it("leaves the heap flat over 1,000 switches among eight cartridges, and keeps none of their names", async () => {
    const plain = cartridgeOf(
      'export default { start(services) { services.notify("Notice"); return {}; } };',
      { name: "plain" },
    );
    link = await openSanitized([plain, ...Array.from({ length: 8 }, (_, number) => gameNumber(number))]);
    // A notice outlives its game, so there is one in the first count too.
    await link.call({ kind: "game", name: "plain" });
    await link.call({ kind: "state" });
    const before = await liveBytesInSquash();
    const after = [];
    for (let turn = 0; turn < 1000; turn++) {
      await link.call({ kind: "game", name: `game${turn % 8}` });
      if (turn % 7 === 0) assert.equal((await link.call({ kind: "state", path: "sum" })).value, 42 + 39);
      if (turn % 248 === 7) after.push(await liveBytesInSquash());
    }
    assert.equal(new Set(after).size, 1, `${after}`);
    // One game's names would take over 1,500.
    assert.ok(after[0] - before < 200, `${before} bytes, then ${after[0]}`);
    await link.call({ kind: "game", name: "squash" });
    assert.equal((await link.call({ kind: "state", path: "notice" })).value, "Notice 7");
  });

  it("collects chains that are too long for the C stack, and moves what outlives them", async () => {
    const code = `class Cell { #next; constructor(next) { this.#next = next; } get next() { return this.#next; } }
      const LINKS = [(next) => [next], (next) => () => next, (next) => new Cell(next), (next) => new Map([[0, next]])];
      const NEXTS = [(link) => link[0], (link) => link(), (link) => link.next, (link) => link.get(0)];
      export default { start(services) {
        let chain, length = 0;
        for (; length < 340; length++) chain = LINKS[length % 4](chain);
        services.notify("Kept " + length);
        return { state() {
          for (let turn = 0; turn < 2000; turn++) [[turn]];
          let left = length;
          for (let link = chain; link; ) link = NEXTS[--left % 4](link);
          return { left };
        } };
      } };`;
    link = await openSanitized([cartridgeOf(code, { name: "chain" })]);
    for (let turn = 0; turn < 3; turn++) {
      await link.call({ kind: "game", name: "chain" });
      assert.equal((await link.call({ kind: "state", path: "left" })).value, 0);
      await link.call({ kind: "game", name: "squash" });
      assert.equal((await link.call({ kind: "state", path: "notice" })).value, "Kept 340");
    }
  });

  it("plays or refuses code that has been changed behind a right checksum, and never crashes", async () => {
    const random = new Random(5);
    const cartridges = Array.from({ length: 60 }, (_, number) => {
      const bytes = openCartridge(gameNumber(number)).boardBytes.slice();
      const code = openCartridge(bytes).section(SectionKind.Code);
      const span = number % 3 === 0 ? 12 : code.length;
      code[random.below(span)] = [0, 1, 0xff, 0x7d, random.below(128)][random.below(5)];
      new DataView(bytes.buffer).setUint32(Block.Checksum, crc32(bytes, Block.Length), true);
      return bytes;
    });
    link = await openSanitized(cartridges);
    let refused = 0;
    for (const number of cartridges.keys()) {
      await link.call({ kind: "begin" });
      try {
        await link.call({ kind: "game", name: `game${number}` });
        await link.call({ kind: "state" });
      } catch (error) {
        assert.equal(error.refusal?.reason, "exception", error.message);
        refused++;
      }
    }
    assert.ok(refused > 20, `${refused} refused`);
  });
});
