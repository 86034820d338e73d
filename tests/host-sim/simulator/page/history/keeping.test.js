import assert from "node:assert/strict";
import { quadcade } from "../../../../support/command.js";
import { inBothBrowsers, inChromium, openTab, plainSimulator } from "../../../../support/simulator.js";

async function playSquash(ms, browser) {
  const tab = await openTab((await plainSimulator()).address, { browser });
  await tab.tap("Space");
  await tab.wait(ms);
  return tab;
}

inBothBrowsers("the simulator's history", (browser) => {
  it("is erased only by Play from here, and that can be undone", async () => {
    const tab = await playSquash(4000, browser);
    const end = await tab.state();
    await tab.click("#timeline");
    assert.match(await tab.text("clock"), /^0:0[12]\.\d+ \/ 0:04\.000$/);
    await tab.tap("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight");
    await tab.hold("ArrowUp", 200);
    await tab.tap("r", "ArrowLeft", "Space");
    await tab.clickScreen(10, 10);
    await tab.click("Menu");
    assert.equal(await tab.text("clock"), "0:01.000 / 0:04.000");
    assert.match(await tab.text("notice"), /Play from here/);

    await tab.click("Replay");
    await tab.wait(600);
    await tab.click("Step back a frame");
    await tab.click("Play");
    await tab.wait(417);
    assert.equal(await tab.text("clock"), "0:01.000 / 0:04.000");

    await tab.click("Play from here");
    await tab.hold("ArrowUp", 200);
    assert.deepEqual([await tab.text("clock"), (await tab.state()).paddle.y], ["0:01.200", 108]);
    await tab.click("Bring back the erased play");
    assert.equal(await tab.text("clock"), "0:01.000 / 0:04.000");
    await tab.click("Back to now");
    assert.deepEqual(await tab.state(), end);
  });

  it("is saved as a scenario that passes in `quadcade run`, and in the page", async () => {
    const tab = await playSquash(0, browser);
    await tab.hold("ArrowDown", 6000);
    const { name, path, bytes } = await tab.download("Save scenario");
    assert.equal(name, "squash.scenario");
    assert.match(String(bytes), /^expect paddle {"x":512,"y":416}\nexpect-frame [\da-f]{8}\n$/m);
    const { status, stderr } = await quadcade(["run", path]);
    assert.equal(status, 0, stderr);
    await tab.drop(name, bytes);
    await tab.textMatching("verdict", /^squash\.scenario:\d+: wait 6000$/);
    await tab.wait(6000);
    assert.equal(await tab.text("verdict"), "squash.scenario: passed");
  });
});

inChromium("the simulator's history", () => {
  it("returns to its start after six steps on and six back, live or rewound", async () => {
    const tab = await playSquash(1234);
    for (const start of ["0:01.234", "0:00.777"]) {
      await tab.tap(..."......", ...",,,,,,");
      assert.equal((await tab.text("clock")).slice(0, 8), start);
      await tab.rewindTo(777);
    }
  });

  it("goes on at its end when a tab is clicked during a rewind", async () => {
    const tab = await playSquash(3000);
    await tab.rewindTo(1000);
    await tab.click("Bowling");
    assert.deepEqual([await tab.text("clock"), (await tab.state()).game], ["0:03.000", "bowling"]);
  });

  it("leaves the arrows to the game after a list or a slider was used by mouse", async () => {
    const tab = await playSquash(0);
    await tab.click("#speed");
    await tab.tap("Escape");
    await tab.page.focus("#speed");
    await tab.hold("ArrowDown", 100);
    assert.deepEqual([await tab.page.inputValue("#speed"), (await tab.state()).paddle.y], ["1", 258]);
    await tab.click("#volume");
    await tab.hold("ArrowDown", 100);
    assert.deepEqual([await tab.page.inputValue("#volume"), (await tab.state()).paddle.y], ["60", 308]);
  });
});
