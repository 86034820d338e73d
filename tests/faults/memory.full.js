// Games that `check` once passed and a board could not run, or the other way round.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { checkGame } from "#host-sim/check/check-game.js";
import { install } from "#host-sim/installing/install.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { openXs } from "#host-sim/targets/xs.js";
import { RESOURCE } from "../support/built-in-games.js";
import { gameWith } from "../support/cartridges.js";
import { quadcade } from "../support/command.js";
import { needXs } from "../support/xs.js";

const folderOf = (name) => fileURLToPath(new URL(name, import.meta.url));

describe("a board's memory", () => {
  let link;
  before(function () {
    return needXs(this);
  });
  afterEach(async () => {
    await link?.close();
    link = undefined;
  });

  it("is too small for swarm, and check names the line that fills it", async () => {
    const { faults } = await checkGame(folderOf("swarm"));
    assert.match(faults.join(), /The XS heap is full.*was made at \S*swarm.game\.ts:8 \(4\d KiB\)/s);
  });

  it("is too small for a large JSON file, which check names", async () => {
    const { faults } = await checkGame(folderOf("tiled-json-heap"));
    assert.match(faults.join(), /was made at \S*level\.json:\d+.*save it as level\.tmj/s);
  });

  it("holds heavy and then Tower Defense, a maze of linked cells, and 45 calls", async () => {
    const { status, stderr } = await quadcade([
      "run",
      ...["heavy", "maze", "deep"].map(folderOf),
      "--target",
      "xs",
    ]);
    assert.equal(status, 0, stderr);
  });

  it("loads methods on just the boards that check says it fits", async () => {
    const { bytes } = await packGame(folderOf("methods"));
    const { summary } = await checkGame(folderOf("methods"));
    const fitting = summary.find((line) => line.startsWith("Fits ")).split(/,? /);
    for (const board of ["vga32", "vga32-640"]) {
      ({ link } = await openXs({ board: loadBoard(board), cartridges: [bytes] }));
      await link.request({ kind: "begin" });
      const loads = await link.request({ kind: "game", name: "methods" }).then(
        () => true,
        () => false,
      );
      assert.equal(loads, fitting.includes(board), board);
      await link.close();
      link = undefined;
    }
  });

  it("is all there for a game of large arrays after a game of many objects", async () => {
    const objects = gameWith(
      "press() { for (let at = 0; at < 1300; at++) this.list = { list: this.list }; }",
      "objects",
    );
    const arrays = gameWith("press() { (this.list ??= []).push(new Uint8Array(1000)); }", "arrays");
    const mostArrays = async (...before) => {
      ({ link } = await openXs({ board: loadBoard(), cartridges: [RESOURCE] }));
      await install(link, [objects, arrays]);
      await link.request({ kind: "begin" });
      for (const name of before) {
        await link.request({ kind: "game", name });
        await link.request({ kind: "tap", button: "up" });
      }
      await link.request({ kind: "game", name: "arrays" });
      let count = 0;
      const tap = () => link.request({ kind: "tap", button: "up" });
      while (
        await tap().then(
          () => true,
          () => false,
        )
      )
        count++;
      await link.close();
      return count;
    };
    const fresh = await mostArrays();
    assert.ok(fresh > 30, `${fresh}`);
    assert.equal(await mostArrays("objects", "squash", "objects"), fresh);
  });
});
