import assert from "node:assert/strict";
import { CartridgeStore } from "#hardware/storage/cartridge-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { install, storeLanguage } from "#host-sim/installing/install.js";
import { listingOf } from "#host-sim/installing/listing.js";
import { remove } from "#host-sim/installing/remove.js";
import { writeGameCartridge, writeResourceCartridge } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packagePath } from "#host-sim/paths.js";
import { UserError } from "#host-sim/user-error.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { encodeRecord } from "#src/console/saves.js";
import { FONT_ONLY } from "#src/graphics/art.js";
import { BAUD_RATE } from "#src/link/messages.js";
import { FakeFirmware } from "../../support/fake-firmware.js";

/** With its start and stop bits. */
const BITS_A_BYTE = 10;
/** The longest that a USB bridge holds an answer back. */
const BRIDGE_DELAY_MS = 16;

const campaign = (name, length = 10) =>
  writeResourceCartridge({
    name,
    title: `Île ${name}`,
    game: "tower-defense",
    content: Buffer.alloc(length, name),
  });
const game = (name, code = "0") =>
  writeGameCartridge({
    name,
    title: "Poule ailée",
    art: FONT_ONLY,
    sourceMap: "{}",
    code: `export default ${code}`,
  });

const heldBy = (store) => store.list().map(({ bytes }) => openCartridge(bytes).checksum);
const sumsOf = (...cartridges) => cartridges.map((bytes) => openCartridge(bytes).checksum);
const refused = (promise, message) =>
  assert.rejects(promise, (error) => error instanceof UserError && !assert.match(error.message, message));

describe("Installing", () => {
  let firmware;
  let link;
  const held = () => heldBy(firmware.cartridges);

  beforeEach(async () => {
    firmware = new FakeFirmware();
    link = await firmware.open();
  });

  it("adds, replaces, lists and removes, and tells its progress", async () => {
    const progress = [];
    await install(link, [game("hen"), campaign("isle", 2500)], (...step) => progress.push(step));
    assert.deepEqual(
      progress.map(([, , name]) => name),
      ["hen", "hen", "isle", "isle", "isle"],
    );
    assert.equal(progress.at(-1)[0], progress[0][1]);
    await install(link, [game("hen", "1")]);
    assert.deepEqual(held(), sumsOf(campaign("isle", 2500), game("hen", "1")));
    assert.deepEqual((await listingOf(link)).split("\n"), [
      "isle  campaign  3 KiB  Île isle",
      "hen   game      2 KiB  Poule ailée",
      "There is room for 14 more cartridges, of up to 96 KiB each.",
      "",
      "Games have 0 saves, and there is room for 159 more.",
    ]);
    assert.match((await remove(link, ["./Hen/", "ile ISLE"])).join(), /^Removed hen\..*Removed isle\./);
    assert.match(await listingOf(link), /^Nothing is installed/);
  });

  it("has the old game or the new one after a cable is pulled at any byte", async () => {
    const flash = new MemoryFlash(17 * 9, 256);
    const [other, old, fresh] = [campaign("other"), campaign("isle", 99), campaign("isle", 1100)];
    await install(await new FakeFirmware(flash).open(), [other, old]);
    const start = flash.bytes.slice();
    const sent = [];
    await install(await new FakeFirmware(flash).open((bytes) => sent.push(...bytes)), [fresh]);

    // The flash after each byte is what a pull there would leave.
    flash.bytes.set(start);
    const receive = new FakeFirmware(flash).connect(() => {});
    for (const [at, byte] of sent.entries()) {
      receive(Uint8Array.of(byte));
      assert.deepEqual(
        heldBy(new CartridgeStore(flash)),
        sumsOf(other, at === sent.length - 1 ? fresh : old),
      );
    }
  });

  it("forgets half an upload when another session opens", async () => {
    await link.call({ kind: "install-begin", name: "hen", length: 8 });
    await link.open();
    await refused(link.call({ kind: "install-write" }, { bytes: Buffer.alloc(8) }), /No install has begun/);
  });

  it("keeps nothing that is damaged, misnamed or badly asked for", async () => {
    const send = async (name, bytes, length = bytes.length) => {
      await link.call({ kind: "install-begin", name, length });
      await link.call({ kind: "install-write" }, { bytes });
      await link.call({ kind: "install-commit" });
    };
    await refused(send("isle", campaign("isle").fill(1, 40, 41)), /checksum is wrong/);
    await refused(send("hen", campaign("isle")), /another name/);
    await refused(send("isle", campaign("isle"), 1e9), /larger than/);
    for (const [name, length] of [
      ["A b", 8],
      [7, 8],
      ["isle", -1],
      ["isle", "8"],
    ])
      await refused(send(name, Buffer.alloc(8), length), /needs a name and a length/);
    assert.deepEqual(held(), []);
  });

  it("sends Pearl Diver in bytes and round trips that take under half of its five seconds", async () => {
    const { bytes } = await packGame(packagePath("docs/examples/pearl-diver"));
    firmware.diagnosis.board = loadBoard();
    const [sent, answers] = [[], []];
    const counted = await firmware.open(
      (frame) => sent.push(...frame),
      (frame) => answers.push([...frame]),
    );
    await install(counted, [bytes]);
    const wireMs = ((sent.length + answers.flat().length) * BITS_A_BYTE * 1000) / BAUD_RATE;
    assert.ok(
      wireMs + answers.length * BRIDGE_DELAY_MS < 2500,
      `${wireMs} ms, and ${answers.length} round trips`,
    );
  });

  it("refuses them all, before replacing any, if one is too large or there are too many", async () => {
    const first = Array.from({ length: 15 }, (_, at) => campaign(`c${at}`));
    await install(link, first);
    const newer = campaign("c0", 20);
    const large = game("hen", JSON.stringify("x".repeat(100_000)));
    await refused(install(link, [newer, large]), /"hen" takes \d+ KiB.*may take 96 KiB.*flash --with/);
    await refused(install(link, [newer, campaign("isle", 100_000)]), /flash --content/);
    await refused(install(link, [newer, game("a"), game("b")]), /room for 1 more.*Remove 1 cartridge/);
    await refused(install(link, [newer, game("c1")]), /is a game, and the board has a campaign of that name/);
    assert.deepEqual(held(), sumsOf(...first));
    await install(link, [game("a")]);
    await install(link, [newer]);
    assert.equal(held().length, 16);
    assert.match(await listingOf(link), /The board is full/);
  });

  it("refuses a game that the board's memory cannot compile", async () => {
    firmware.diagnosis.board = loadBoard("vga32-640");
    await link.open();
    const long = game("hen", `function (a) { return [${"a.b(a.c + a.d),".repeat(300)}] }`);
    await refused(install(link, [long]), /"hen" does not fit this board.*memory.*flash --with/s);
  });

  it("keeps the old game when the new one throws or restarts the board", async () => {
    await install(link, [game("hen")]);
    firmware.installHost.tryOut = () => {
      throw new TypeError("\u001b[2J is no function");
    };
    await refused(
      install(link, [game("hen", "1")]),
      /could not start it. TypeError: <U\+001B>.*keeps what it had/s,
    );

    firmware.installHost.tryOut = () => {};
    const restartAtTheEnd = (sent, total) => {
      if (sent < total) return;
      firmware.diagnosis.failure = { cause: "full-heap", game: "hen", recent: true };
      firmware.restart();
    };
    await refused(install(link, [game("hen", "1")], restartAtTheEnd), /keeps what it had.*flash --with/s);
    assert.deepEqual(held(), sumsOf(game("hen")));
  });

  it("keeps the old game when the flash is worn, and does not blame the new one", async () => {
    const flash = new MemoryFlash(17 * 9, 256);
    const worn = await new FakeFirmware(flash).open();
    await install(worn, [game("hen")]);
    const wearOut = (sent, total) => sent === total && Object.assign(flash, { write() {} });
    await refused(
      install(worn, [game("hen", "1")], wearOut),
      /^The flash is worn out\n"hen" was not installed/,
    );
    assert.deepEqual(heldBy(new CartridgeStore(flash)), sumsOf(game("hen")));
  });

  it("lists a cartridge whose flash has decayed, which can be replaced", async () => {
    await install(link, [game("hen")]);
    firmware.cartridges.list()[0].bytes[500] ^= 1;
    assert.match(await listingOf(link), /^hen +damaged.*checksum is wrong. Install it again/);
    await install(link, [game("hen")]);
    assert.deepEqual(held(), sumsOf(game("hen")));
  });

  it("removes nothing unless every name is installed", async () => {
    await install(link, [game("hen")]);
    await refused(remove(link, ["hen", "hem"]), /No cartridge is named "hem". The board has hen/);
    await refused(remove(link, ["squash"]), /part of the firmware/);
    assert.equal(held().length, 1);
  });

  it("stores a language beside the player's other settings, or says why not", async () => {
    firmware.store.write("settings", encodeRecord(1, { sound: false, scoreLine: true }));
    await storeLanguage(link, "fr");
    assert.equal(
      firmware.store.read("settings"),
      encodeRecord(1, { sound: false, scoreLine: true, language: "fr" }),
    );
    await refused(storeLanguage(link, "xx"), /does not speak that language/);
    firmware.store.write("settings", encodeRecord(2, {}));
    await refused(storeLanguage(link, "en"), /The board says: .*newer/);
  });
});
