import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { pixelsOf } from "../../../support/png.js";
import { inChromium, openTab, plainSimulator, startSimulator } from "../../../support/simulator.js";

inChromium("the simulator's tools", () => {
  const ballX = async (tab) => (await tab.state()).ball.x;

  async function startSquash() {
    const tab = await openTab((await plainSimulator()).address);
    await tab.tap("Space");
    return tab;
  }

  it("pauses, steps a frame, slows down and speeds up", async () => {
    const tab = await startSquash();
    await tab.click("Pause");
    await tab.wait(1000);
    assert.equal(await ballX(tab), 1);
    for (let frame = 0; frame < 3; frame++) await tab.click("Step a frame");
    assert.equal(await tab.text("clock"), "0:00.050");
    await tab.click("Play");
    await tab.page.getByLabel("Speed").selectOption("0.125");
    await tab.wait(400, 240);
    assert.equal(await ballX(tab), 26);
    await tab.page.getByLabel("Speed").selectOption("4");
    await tab.wait(225);
    assert.equal(await ballX(tab), 251);
  });

  it("rewinds to the same picture, and plays on from there another way", async () => {
    const tab = await startSquash();
    await tab.wait(1000);
    const then = [await tab.state(), await tab.picture()];
    await tab.wait(2000);
    assert.equal((await tab.state()).score, 1);
    await tab.rewindTo(1000);
    assert.deepEqual([await tab.state(), await tab.picture()], then);
    assert.equal(await tab.text("clock"), "0:01.000 / 0:03.000");
    await tab.click("Play from here");
    await tab.hold("ArrowDown", 1200);
    const { score, lives } = await tab.state();
    assert.deepEqual([score, lives, await tab.text("clock")], [0, 3, "0:02.200"]);
  });

  it("shows a dropped scenario on a store of its own, stops at its failed line, and goes back", async () => {
    const { data } = await plainSimulator();
    const tab = await startSquash();
    await tab.wait(100);
    await tab.tap("F2");
    await tab.drop(
      "a.scenario",
      "\ufeffTAP restart\r\nuntil phase lost 20000\r\nexpect score 7\r\ntap reset\r\n",
    );
    await tab.textMatching("verdict", /^a\.scenario:2: until phase lost 20000$/);
    await tab.tap("r");
    await tab.wait(1000);
    assert.equal(await ballX(tab), 251, "it plays at the usual speed, and keys do not disturb it");
    await tab.wait(20_000);
    assert.equal(await tab.text("verdict"), "a.scenario:3: at 16450 ms, expected score to be 7, but it is 1");
    await tab.send(["blur"]);
    const { phase, paused } = await tab.state();
    assert.deepEqual([phase, paused], ["lost", undefined], "a look at another window leaves it as it failed");
    await tab.click("Back to my game");
    assert.equal(await ballX(tab), 26);
    assert.deepEqual(readdirSync(data), []);
  });

  it("says that a long scenario is being prepared, and gives it up for a later one", async () => {
    const tab = await startSquash();
    await tab.drop("long.scenario", "game tower-defense\nuntil phase never 86400000");
    await tab.textMatching("verdict", /^long\.scenario: preparing…$/);
    await tab.drop("short.scenario", "expect score 0");
    await tab.textMatching("verdict", /^short\.scenario: passed$/);
  });

  it("lists the faults of a scenario as text, and refuses one that is too large", async () => {
    const tab = await startSquash();
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open a file")]);
    await chooser.setFiles({
      name: "<b>.scenario",
      mimeType: "text/plain",
      buffer: Buffer.from("\ntap <i>x</i>"),
    });
    await tab.textMatching("verdict", /^<b>\.scenario:2: unknown button "<i>x<\/i>"/);
    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(16 * 1024 * 1024 + 1)], "big"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    });
    await tab.textMatching("notice", /^big: a scenario or a cartridge is at most 16 MiB$/);
    await tab.wait(100);
    assert.equal(await ballX(tab), 26, "the player's game goes on");
  });

  it("counts the pixels that a board would be sent, at any monitor's rate, and outlines them", async () => {
    const { address } = await startSimulator(["--board", "devkit-ili9341"]);
    const tab = await openTab(address);
    const loads = [];
    for (const hz of [30, 240]) {
      await tab.tap("r", "Space");
      await tab.wait(500, hz);
      loads.push(/^Pixels sent: (\d+);.* limit 41,666$/.exec(await tab.text("load"))[1]);
    }
    // An 8×8 ball that moves by (2, 2) leaves 28 pixels and covers 28.
    assert.deepEqual(loads, ["56", "56"]);
    assert.equal((await tab.picture()).width, 320);

    await tab.page.getByLabel("Outline what is redrawn").check();
    await tab.wait(0);
    const painted = (id) =>
      tab.page.locator(id).evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return Array.from(new Uint32Array(data.buffer)).flatMap((pixel, at) => (pixel ? at : []));
      });
    const { ball } = await tab.state();
    const outlined = await painted("#outlines");
    const nearBall = (at) => Math.hypot((at % 640) - ball.x - 8, at / 640 - ball.y - 8) < 64;
    assert.ok(outlined.length > 50 && outlined.every(nearBall));
    const withBars = (await painted("#graph")).length;

    await tab.page.getByLabel("Display").selectOption("vga32-640");
    assert.match(await tab.text("load"), /limit 307,200$/);
    assert.equal((await tab.picture()).width, 640);
    assert.ok((await painted("#graph")).length < withBars / 2, "the graph starts anew");
  });

  it("saves the screen as a PNG, and the last seconds as a GIF that ends on it", async () => {
    const tab = await startSquash();
    await tab.page.getByLabel("Display").selectOption("m5stack");
    await tab.wait(7000);
    const { pixels } = await tab.picture();
    assert.deepEqual([...pixelsOf((await tab.download("Save PNG")).bytes).pixels], [...pixels]);

    await tab.page.getByLabel("Length of the GIF").selectOption("5000");
    const { name, bytes } = await tab.download("Save GIF");
    const gif = await tab.page.evaluate(async (data) => {
      const decoder = new ImageDecoder({ type: "image/gif", data });
      await decoder.tracks.ready;
      const { frameCount } = decoder.tracks.selectedTrack;
      const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
      const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
      canvas.getContext("2d").drawImage(image, 0, 0);
      const endsOnScreen = canvas.toDataURL() === document.getElementById("screen").toDataURL();
      return { frameCount, lastAtMs: image.timestamp / 1000, endsOnScreen };
    }, new Uint8Array(bytes));
    assert.deepEqual([name, gif], ["squash.gif", { frameCount: 126, lastAtMs: 5000, endsOnScreen: true }]);
  });

  it("works by keyboard alone", async () => {
    const tab = await startSquash();
    const focused = () => tab.page.evaluate(() => document.activeElement.id);
    const tabTo = async (id) => {
      for (let presses = 0; (await focused()) !== id; presses++) {
        assert.ok(presses < 30, `Tab never reaches #${id}`);
        await tab.tap("Tab");
      }
    };
    await tab.wait(3000);
    await tabTo("timeline");
    await tab.tap("ArrowLeft", "ArrowLeft");
    assert.equal(await ballX(tab), 251);
    await tab.tap(",");
    assert.match(await tab.text("clock"), /^0:00\.983/);
    await tabTo("pause");
    await tab.tap("Space");
    await tab.wait(17);
    assert.equal(await ballX(tab), 251, "Space worked the button, and did not restart the game");
    await tab.wait(2000);
    await tabTo("default-keys");
    await tab.tap("Escape", "Space", ".");
    assert.equal(await focused(), "screen");
    assert.equal(await tab.text("pause"), "Play");
    assert.ok((await ballX(tab)) < 7, "Space restarted the game");
  });
});
