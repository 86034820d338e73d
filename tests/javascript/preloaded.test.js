import assert from "node:assert/strict";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { packageSources } from "#host-sim/engines/sdk/project-files.js";
import { addFlashed } from "#host-sim/flashing/flashed-module.js";
import { Link } from "#host-sim/link/link.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { processLine } from "#host-sim/targets/process.js";
import { startSdk } from "#host-sim/targets/sdk.js";
import { gameFolder } from "../support/games.js";
import { needInstalled } from "../support/prerequisite.js";
import { stateOf } from "./compare.js";
import { OUR_MATH } from "./samples.js";

const GAME = `const { sin } = Math;
  const work = (n) => [sin(n * 1e22), n ** -5, Math.hypot(n, 0.1, 3), (n / 4).toPrecision(3), String.raw\`a\${n}\`, [1, 2, 3].sort(() => -1)];
  const early = work(10);
  export default { title: "Early", preload: true, start: () => ({ state: () => ({ early: early.join(), late: work(10).join() }) }) };`;

describe("a game whose top level the SDK's linker runs", () => {
  it("has the same built-ins there as when it plays", async function () {
    needInstalled(this, "MODDABLE");
    this.timeout(600_000);
    const cartridges = [(await packGame(gameFolder({ "game.js": GAME }))).bytes];
    const sources = packageSources();
    addFlashed(sources, cartridges);
    const child = await startSdk({ board: loadBoard(), cartridges }, sources);
    const link = await new Link(processLine("sdk", child)).open();
    const { sin, pow, hypot } = OUR_MATH;
    const wanted = [sin(10 * 1e22), pow(10, -5), hypot(10, 0.1, 3), "2.50", "a10", [3, 2, 1]].join();
    assert.deepEqual(await stateOf(link, "sample", ["early", "late"]).finally(() => link.close()), {
      early: wanted,
      late: wanted,
    });
  });
});
