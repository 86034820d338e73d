import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkGame } from "#host-sim/check/check-game.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packToFile } from "#host-sim/packing/games/pack-to-file.js";
import { quadcade } from "../../../support/command.js";
import { gameFolder, gameSource, png } from "../../../support/games.js";

describe("quadcade pack", () => {
  it("replaces a cartridge, and no other file", async () => {
    const source = gameSource("");
    const folder = gameFolder({ "game.ts": source, "old.cartridge": "stale" });
    await packToFile(folder, join(folder, "old.cartridge"));
    assert.equal((await packGame(join(folder, "old.cartridge"))).name, "sample");
    await assert.rejects(
      packToFile(folder, join(folder, "game.ts")),
      /is not a cartridge, so it was left alone/,
    );
    assert.equal(readFileSync(join(folder, "game.ts"), "utf8"), source);
  });
});

describe("quadcade check, on games", () => {
  it("checks each game of a class with no C compiler, and gives each fault once, with its place", async () => {
    const root = gameFolder({
      "ada/my-game/game.ts": gameSource(
        'import hen from "./hen.png"; import one from "one";',
        "{ hen, one }",
      ),
      "ada/my-game/hen.png": png(1, 1, () => 0xf01010ff),
      "node_modules/one/index.js": "export default 1;",
      "tom/game.ts": gameSource('const lives: number = "3";\nsetTimeout(() => lives, 1);'),
    });
    writeFileSync(join(root, "zoe.cartridge"), "half of one");
    const env = { CC: "no-such-compiler" };
    const { status, stdout } = await quadcade(["check", ".", "--board", "vga32"], { cwd: root, env });
    const expected = [
      /^Art: 1 image from 1 file, with 1 colour beyond the console's 16$/m,
      /^Libraries: ..\/..\/node_modules\/one$/m,
      /^Fits vga32$/m,
      /^A busy frame takes \d+% /m,
      /^tom.game.ts:1:7: Type 'string' is not assignable to type 'number'.$/m,
      /^tom.game.ts:2:1: a game has no setTimeout/m,
      /^zoe.cartridge: This is not a cartridge.$/m,
      /^3 faults$/m,
    ];
    for (const line of expected) assert.match(stdout, line);
    assert.equal(status, 1);
  });

  it("calls it a fault when no board has the room", async () => {
    const folder = gameFolder({ "game.js": gameSource(""), "content.bin": Buffer.alloc(200_000) });
    const { faults, summary } = await checkGame(folder);
    assert.match(faults[0], /flash --with/);
    assert.match(summary.join("\n"), /^Does not fit .*vga32.*: It takes \d+ KiB of flash/m);
  });
});
