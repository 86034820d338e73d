import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { packageSources } from "#host-sim/engines/sdk/project-files.js";
import { packagePath } from "#host-sim/paths.js";
import { startSdk } from "#host-sim/targets/sdk.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { RESOURCE } from "../../support/built-in-games.js";
import { TestConsole } from "../../support/console.js";
import { needInstalled } from "../../support/prerequisite.js";
import { assertSamePicture, enlarged } from "./expected.js";
import { lock, pictures } from "./monitor.js";

const DESKTOP = "host-sim/engines/sdk/desktop";
const FRAMES = 30;
const FRAME_MS = 17;

const GUEST = `
import { PocoDisplay } from "../../../../hardware/poco-display.js";
import Vga from "../../../../hardware/vga/vga.js";
import { Button } from "../../../../src/console/buttons.js";
import { Console } from "../../../../src/console/console.js";
import { GAMES } from "../../../../src/games/list.js";
import { openCartridges } from "../../../../src/cartridge/cartridge.js";
import { withCartridges } from "../../../../src/cartridge/with-cartridges.js";
import { Scene } from "../../../../src/graphics/scene.js";

export default function main(width, content) {
  const display = new PocoDisplay(new Vga({ width, pins: ${JSON.stringify(loadBoard("vga32").display.pins)} }));
  const host = { store: { read() {} }, games: withCartridges(GAMES, openCartridges(new Uint8Array(content)), {}), speaker: { tone() {} } };
  const console = new Console(host, 1);
  const scene = new Scene();
  console.press(Button.Restart);
  for (let frame = 0; frame < ${FRAMES}; frame++) {
    console.advance(${FRAME_MS});
    console.draw(scene);
    display.show(scene);
  }
}`;

describe("the VGA driver as a Poco display, built by the Moddable SDK", function () {
  this.timeout(600_000);
  let sources;

  before(function () {
    needInstalled(this, "MODDABLE");
    const fixture = (name) => readFileSync(packagePath("tests/hardware/vga", name));
    sources = packageSources();
    const manifest = JSON.parse(sources.get(`${DESKTOP}/manifest.json`));
    manifest.include.push("../../../../dist/manifests/vga.json", "../../../../hardware/vga/manifest.json");
    sources
      .set(`${DESKTOP}/manifest.json`, JSON.stringify(manifest))
      .set(`${DESKTOP}/dma.c`, fixture("dma.c"))
      .set(`${DESKTOP}/dma.h`, fixture("dma.h"))
      .set("hardware/vga/vga-port.c", fixture("desktop-port.c"))
      .set("dist/host-sim/engines/sdk/guest/sdk.js", GUEST);
  });

  for (const board of [loadBoard("vga32"), loadBoard("vga32-640")]) {
    const { width } = board.display;
    it(`takes a rally from XS to the monitor at a width of ${width}, on the board's pins`, async () => {
      const child = await startSdk({ board, cartridges: [RESOURCE] }, sources);
      const [[status], stdout, stderr] = await Promise.all([
        once(child, "exit"),
        buffer(child.stdout),
        buffer(child.stderr),
      ]);
      assert.equal(status, 0, String(stderr));
      const { byteHz, pins } = JSON.parse(stderr);
      assert.deepEqual(pins, [21, 22, 18, 19, 4, 5, 23, 15]);

      const player = new TestConsole().press("restart").wait(FRAMES * FRAME_MS);
      const [seen] = pictures(lock({ wire: stdout, byteHz }));
      assertSamePicture(seen, enlarged(player.picture(new FrameBuffer(width))), "the last frame");
    });
  }
});
