import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { open } from "quadcade/test";
import { isGamePath } from "#host-sim/packing/folder/game-folder.js";
import { packagePath } from "#host-sim/paths.js";
import { scenarioPaths } from "#host-sim/scenarios/run/scenario-files.js";
import { quadcade, scratchFolder } from "../support/command.js";
import { transcriptOf } from "../support/transcript.js";
import { builtImage, IMAGE_TIMEOUT_MS } from "./built-image.js";

const hasScenario = (folder) => readdirSync(folder).some((name) => name.endsWith(".scenario"));
const gameFolders = [packagePath("docs/examples"), packagePath("tests/faults")]
  .filter(existsSync)
  .flatMap((parent) => readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory()))
  .map(({ path, parentPath = path, name }) => join(parentPath, name))
  .filter((folder) => isGamePath(folder) && hasScenario(folder));

describe("On the real image, as on Node", function () {
  this.timeout(IMAGE_TIMEOUT_MS);
  let image;
  const home = process.cwd();
  before(async () => {
    image = await builtImage();
    // For the screenshots.
    process.chdir(scratchFolder());
  });
  after(() => process.chdir(home));

  for (const folder of [...gameFolders, packagePath("tests/scenarios")]) {
    const games = gameFolders.includes(folder) ? [folder] : [];
    describe(relative(packagePath(), folder), () => {
      let node;
      let qemu;
      before(async () => {
        node = await open({ with: games });
        qemu = await open({ target: "qemu", image, with: games });
      });
      after(() => Promise.all([node?.close(), qemu?.close()]));
      for (const path of scenarioPaths([folder])) {
        it(relative(folder, path), async () => {
          assert.deepEqual(await transcriptOf(qemu, path), await transcriptOf(node, path));
        });
      }
    });
  }

  it("`run` plays the game that `new` makes", async () => {
    assert.equal((await quadcade(["new", "mine"])).status, 0);
    const args = ["run", "mine", "--target", "qemu", "--target", "node", "--image", image];
    const { status, stderr } = await quadcade(args);
    assert.equal(status, 0, stderr);
    assert.match(stderr, /passed on qemu/);
  });

  it("`bench` counts the instructions of a frame", async () => {
    const path = join(scratchFolder(), "rally.scenario");
    writeFileSync(path, "game squash\nwait 100\n# bench: start\ntap restart\nwait 500\n");
    const { stdout, stderr } = await quadcade([
      "bench",
      path,
      "--target",
      "qemu",
      "--image",
      image,
      "--json",
    ]);
    assert.ok(stdout, stderr);
    const { frames, instructions } = JSON.parse(stdout)[path];
    assert.equal(frames, 30);
    assert.ok(instructions.mean > 10_000 && instructions.slowest < 1_500_000, stdout);
  });
});
