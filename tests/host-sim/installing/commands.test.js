import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FlashStore } from "#hardware/storage/flash-store.js";
import { MemoryFlash } from "#hardware/storage/memory-flash.js";
import { install, installedOn } from "#host-sim/installing/install.js";
import { withBoard } from "#host-sim/installing/ports.js";
import { remove } from "#host-sim/installing/remove.js";
import { loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { packagePath } from "#host-sim/paths.js";
import { crc32 } from "#src/bytes/crc32.js";
import { Saves, savedValue } from "#src/console/saves.js";
import { commandPath, quadcade, scratchFolder } from "../../support/command.js";
import { startVirtualBoard } from "../../support/virtual-board.js";

describe("install, list, remove and language, on the virtual board", () => {
  const cwd = scratchFolder();
  let board;

  async function succeed(...args) {
    const { status, stdout, stderr } = await quadcade([...args, "--port", board.path], {
      cwd,
      env: { PATH: "" },
    });
    assert.equal(status, 0, stderr);
    return stdout + stderr;
  }
  const hello = () => withBoard(board.path, async (link) => link.hello);
  const titles = async () => (await withBoard(board.path, installedOn)).cartridges.map(({ title }) => title);

  function writeGame(title, start = "") {
    mkdirSync(join(cwd, "hen"), { recursive: true });
    writeFileSync(
      join(cwd, "hen/game.js"),
      `export default { title: "${title}", start({ saves }) { ${start}; return {}; } };`,
    );
  }

  before(async function () {
    board = await startVirtualBoard(this, { flash: join(cwd, "chip.bin") });
  });
  after(() => board?.stop());

  it("keep a game and a campaign over a power cut, and give the built-in campaign back", async () => {
    writeGame("Poule ailée");
    const content = join(cwd, "my levels");
    cpSync(packagePath("tests/saves/version-1/content"), content, { recursive: true });
    assert.match(
      await succeed("install", "hen", "my levels"),
      /Installed the game hen.*Installed the campaign td-/s,
    );
    await board.reboot();
    const listing = await succeed("list");
    assert.match(listing, /^hen +game +\d KiB +Poule ailée\ntd-.*\nThere is room for 14 more/);
    assert.equal((await hello()).games.at(-1).name, "hen");
    assert.equal((await hello()).games[2].content, crc32(loadCampaign({ content })));

    await succeed("remove", /^td-\S+/m.exec(listing)[0]);
    assert.equal((await hello()).games[2].content, crc32(loadCampaign()));
    assert.match(await succeed("language", "fr"), /now speaks French/);
  });

  it("start a game once it is installed, and keep its saves through a removal", async () => {
    const kind = '{ name: "starts", version: 1, parse: Number }';
    writeGame("Counter", `saves.write(${kind}, (saves.read(${kind}) ?? 0) + 1)`);
    const { bytes } = await packGame(join(cwd, "hen"));
    for (const starts of [1, 2]) {
      await withBoard(board.path, (link) => install(link, [bytes]));
      await withBoard(board.path, (link) => remove(link, ["hen"]));
      const flash = MemoryFlash.over(readFileSync(join(cwd, "chip.bin")).subarray(0x3e9000));
      assert.equal(new Saves(new FlashStore(flash), assert.fail, "hen").read(savedValue("starts")), starts);
    }
  });

  it("send each saved change with --watch, and keep the last good one through a fault", async () => {
    writeGame("One");
    const watcher = spawn(
      process.execPath,
      [commandPath, "install", "hen", "--watch", "--port", board.path],
      { cwd },
    );
    const lines = on(createInterface({ input: watcher.stderr }), "line", { close: ["close"] });
    const nextRound = async () => {
      let said = "";
      while (!said.includes("Watching")) said += (await lines.next()).value;
      return said;
    };
    try {
      await nextRound();
      writeGame("Two", "const all = []; while (all.length < 50000) all.push({ all })");
      assert.match(await nextRound(), /memory was full.*keeps what it had.*flash --with/);
      writeGame("Three", "(");
      assert.match(await nextRound(), /game.js:1/);
      assert.deepEqual(await titles(), ["One"]);
      writeGame("Four");
      assert.match(await nextRound(), /Replaced the game hen/);
      assert.deepEqual(await titles(), ["Four"]);
    } finally {
      watcher.kill();
      await once(watcher, "close");
    }
  });
});
