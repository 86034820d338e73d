import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { writeFirmwareProject } from "#host-sim/flashing/firmware-project.js";
import { RESOURCE } from "../../support/built-in-games.js";
import { scratchFolder } from "../../support/command.js";

describe("a board's build folder", () => {
  const cache = process.env.QUADCADE_CACHE;
  before(() => {
    process.env.QUADCADE_CACHE = scratchFolder();
  });
  after(() => {
    if (cache === undefined) delete process.env.QUADCADE_CACHE;
    else process.env.QUADCADE_CACHE = cache;
  });

  it("keeps its objects, unless an earlier release compiled XS with other options", () => {
    const write = () => writeFirmwareProject(loadBoard(), [RESOURCE]);
    const { work, output } = write();
    mkdirSync(work, { recursive: true });
    write();
    assert.ok(existsSync(work));
    writeFileSync(join(output, "sources/hardware/javascript/engine-options.h"), "");
    write();
    assert.ok(!existsSync(work));
  });
});
