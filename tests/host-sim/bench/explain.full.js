import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { explainCosts } from "#host-sim/bench/explain.js";
import { play } from "#host-sim/bench/play.js";
import { loadWorkload } from "#host-sim/bench/workloads.js";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { quadcade, scratchFolder } from "../../support/command.js";
import { needXs } from "../../support/xs.js";

function gameFolder(functions, methods) {
  const folder = scratchFolder();
  const game = `export default defineGame({ name: "hen", title: "Hen", start: () => ({ ${methods} }) });`;
  writeFileSync(join(folder, "game.js"), `import { defineGame } from "quadcade";\n${functions}\n${game}`);
  return folder;
}

async function explained(...source) {
  const [workload, board] = [await loadWorkload(gameFolder(...source)), loadBoard()];
  return explainCosts(workload, await play(workload, { board }), board);
}

const SELDOM_SLOW = [
  `let steps = 0, sum = 0;
   function walk() { for (let at = 0; at < 150; at++) sum += at; }
   function searchMaze() { for (let at = 0; at < 3000; at++) sum += at; }`,
  "advance() { walk(); if (++steps % 30 === 0) searchMaze(); }",
];

describe("a game's costs, explained", () => {
  before(function () {
    return needXs(this);
  });

  it("are one line for a light game", async () => {
    const { lines, stutters } = await explained(
      "",
      "draw(scene, fresh) { if (fresh) scene.box(0, 0, 8, 8, 3); }",
    );
    assert.deepEqual([lines.length, stutters], [1, false]);
    assert.match(
      lines[0],
      /^A busy frame takes \d% of the work.* 0\.0 ms to reach a panel\. Expect 60 pictures a second\.$/,
    );
  });

  it("name the function that makes frames late, though it seldom runs", async () => {
    assert.match(
      (await explained(...SELDOM_SLOW)).lines[1],
      /^It will stutter .* the work is in searchMaze \([89]\d%\)/,
    );
  });

  it("name the function that makes garbage", async () => {
    const { lines } = await explained(
      "function litter() { return new Uint8Array(2000); }",
      "advance() { litter(); }",
    );
    assert.match(lines[1], /^It makes much garbage.* comes from litter \(\d+%\)/);
  });

  it("give the frame rate of a picture that changes everywhere, and advice for scrolling", async () => {
    const { lines, stutters } = await explained(
      "let turn = 0;",
      "draw(scene) { scene.clear(1 + (turn++ & 1)); }",
    );
    assert.equal(stutters, true);
    assert.match(lines[0], /3\d\.\d ms to reach a panel\. Expect about 3[0-2] pictures a second on \S+\.$/);
    assert.match(lines[1], /keeps its speed.* scrolling is cheap over flat colours/);
  });

  it("follow bench's table for a game's folder", async () => {
    const { status, stdout } = await quadcade(["bench", gameFolder(...SELDOM_SLOW)]);
    assert.equal(status, 0);
    assert.match(stdout, /A frame of.*It will stutter.*searchMaze/s);
  });
});
