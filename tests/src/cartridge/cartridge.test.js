import assert from "node:assert/strict";
import { block, writeResourceCartridge } from "#host-sim/packing/cartridges/write-cartridge.js";
import { crc32 } from "#src/bytes/crc32.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { Block, SectionKind } from "#src/cartridge/format.js";
import { withCartridges } from "#src/cartridge/with-cartridges.js";
import { Random } from "#src/console/random.js";
import { cartridgeOf } from "../../support/cartridges.js";

const GAME = cartridgeOf("export default { start: () => ({}) };", {
  name: "poule",
  title: { en: "Hen", fr: "Poule ailée" },
  art: Uint8Array.of(1, 2, 3),
});
const resource = (name, game, byte) =>
  writeResourceCartridge({ name, title: name, game, content: Uint8Array.of(byte) });

/** A changed copy of the boards' block, with the checksum that it then has. */
function resealed(change) {
  const bytes = Buffer.from(openCartridge(GAME).boardBytes);
  change(bytes);
  bytes.writeUInt32LE(crc32(bytes, Block.Length), Block.Checksum);
  return bytes;
}

describe("a cartridge", () => {
  it("gives its label and its art from where they lie", () => {
    const cartridge = openCartridge(GAME);
    assert.deepEqual(
      [cartridge.kind, cartridge.name, cartridge.title],
      ["game", "poule", { en: "Hen", fr: "Poule ailée" }],
    );
    assert.deepEqual([...cartridge.section(SectionKind.Art)], [1, 2, 3]);
    assert.equal(cartridge.section(SectionKind.Art).buffer, GAME.buffer);
  });

  it("is the same one to a board without the desktops' block", () => {
    const whole = openCartridge(GAME);
    const sent = openCartridge(whole.boardBytes.slice());
    assert.equal(sent.checksum, whole.checksum);
    assert.throws(() => sent.readScript(), /only the part for boards/);
  });

  it("is refused if it is cut anywhere, or if any byte has changed", () => {
    const readAll = (bytes) => openCartridge(bytes).readScript();
    for (let at = 0; at < GAME.length; at++) {
      assert.throws(() => readAll(GAME.subarray(0, at)), RangeError);
      assert.throws(() => readAll(GAME.with(at, GAME[at] ^ (1 << (at % 8)))), RangeError);
    }
  });

  it("says that a later format or API needs a newer release", () => {
    for (const field of [Block.Version, Block.ApiVersion])
      assert.throws(() => openCartridge(resealed((bytes) => bytes[field]++)), /needs a newer Quadcade/);
  });

  it("may have sections that this release does not know", () => {
    const label = Buffer.from('{"name":"a","title":"A","game":"b","author":"C"}');
    const bytes = block([
      [99, Buffer.from("later")],
      [SectionKind.Label, label],
      [SectionKind.Content, Uint8Array.of(7)],
    ]);
    assert.deepEqual([...openCartridge(bytes).content], [7]);
  });

  it("has no title that a terminal would obey, and no name that is a path", () => {
    for (const parts of [
      { title: "\x1b[2J" },
      { title: "\x9b2J" },
      { title: "x".repeat(25) },
      { name: "../a" },
    ])
      assert.throws(() => cartridgeOf("", parts), /label is unreadable/);
  });

  it("opens whole or throws a RangeError, however it is changed behind a right checksum", () => {
    const random = new Random(11);
    let opened = 0;
    for (let round = 0; round < 5000; round++) {
      const bytes = resealed((bytes) => {
        for (let changes = 1 + random.below(3); changes > 0; changes--)
          bytes[random.below(bytes.length)] = [0, 0xff, 0x22, random.below(256)][random.below(4)];
      });
      let cartridge;
      try {
        cartridge = openCartridge(bytes);
      } catch (error) {
        assert.ok(error instanceof RangeError, error.stack);
        continue;
      }
      opened++;
      const [game] = withCartridges([], [cartridge], {});
      assert.match(game.name, /^[\w-]+$/);
      assert.ok(game.art.byteOffset + game.art.length <= bytes.byteOffset + bytes.length);
      assert.equal(game.content, undefined);
    }
    assert.ok(opened > 100 && opened < 4900, `${opened} opened`);
  });
});

describe("the games of a console with cartridges", () => {
  const builtIn = ["first", "poule", "towers"].map((name) => ({ name, title: name, start() {} }));
  const list = (...cartridges) =>
    withCartridges(
      builtIn,
      cartridges.map((bytes) => openCartridge(bytes)),
      {},
    ).map((game) => `${game.name}${game.preloaded ? "" : "*"}${game.content?.[0] ?? ""}`);

  it("are the built-in ones, then the others, each in the place of one of its name", () => {
    assert.deepEqual(list(cartridgeOf(""), GAME), ["first", "poule*", "towers", "test*"]);
  });

  it("take their content from their last resource, and an earlier one gets a row of its own", () => {
    const resources = [
      resource("old", "towers", 1),
      resource("new", "towers", 2),
      resource("eggs", "poule", 3),
    ];
    assert.deepEqual(list(GAME, ...resources, resource("stray", "absent", 4)), [
      "first",
      "poule*3",
      "towers2",
      "old1",
    ]);
  });
});
