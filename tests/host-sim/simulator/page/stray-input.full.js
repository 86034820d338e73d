import assert from "node:assert/strict";
import {
  eventually,
  inBothBrowsers,
  inChromium,
  openTab,
  plainSimulator,
  savedIn,
} from "../../../support/simulator.js";

/** Of Tower Defense's list of saves. */
const SECOND_ROW = [320, 238];
const YES_DELETE = [320, 428];

/** Leaves the set-up cards with their usual answers, at the first aim. */
async function startBowling(tab) {
  await tab.click("Bowling");
  while ((await tab.state()).phase === "setup") await tab.tap("Space");
  await tab.wait(1000);
}

inBothBrowsers("a stray input", (browser) => {
  it("as the second click of a pair, never acts on a new screen", async () => {
    const simulator = await plainSimulator();
    const tab = await openTab(simulator.address, { browser });
    const doubleClick = async (x, y) => {
      await tab.clickScreen(x, y);
      await tab.wait(150);
      await tab.clickScreen(x + 4, y - 3);
      await tab.wait(600);
    };
    await tab.click("Menu");
    await doubleClick(320, 212);
    assert.equal((await tab.state()).question, "players");

    await tab.click("Tower Defense");
    for (const keys of [["Enter"], ["ArrowDown", "Enter"]]) {
      await tab.tap(...keys);
      await tab.wait(2500);
      await tab.click("Squash");
      await tab.click("Tower Defense");
    }
    await eventually(() => savedIn(simulator, "td-save-2"));
    await tab.tap("ArrowDown", "ArrowDown", "Enter");
    for (const gapMs of [300, 300, 600, 600]) {
      await tab.clickScreen(...SECOND_ROW);
      await tab.wait(gapMs);
    }
    const { saves, selected } = await tab.state();
    assert.deepEqual([saves.length, selected], [2, "No, keep it"], "no number of clicks on one spot deletes");
    await tab.clickScreen(...YES_DELETE);
    await eventually(() => !savedIn(simulator, "td-save-2"));
  });
});

inChromium("a stray input", () => {
  const open = async () => openTab((await plainSimulator()).address);

  it("that resumes a paused game does nothing else", async () => {
    const tab = await open();
    await startBowling(tab);
    for (const events of [[["blur"], ["focus"]], [["blur"]]]) {
      for (const target of ["#screen", "Restart", "Reset", "Squash"]) {
        await tab.send(...events);
        await tab.click(target);
        const { phase, paused } = await tab.state();
        assert.deepEqual([phase, paused], ["aiming", undefined], target);
        await tab.wait(600);
      }
    }
    await tab.clickScreen(320, 400);
    assert.equal((await tab.state()).phase, "rolling");
  });

  it("as the second tap on Tools or on Back to now, lands on nothing", async () => {
    const tab = await openTab((await plainSimulator()).address, { hasTouch: true, isMobile: true });
    const doubleTap = async (name) => {
      const place = await tab.centreOf(name);
      for (const gapMs of [150, 600]) {
        await tab.page.touchscreen.tap(...place);
        await tab.wait(gapMs);
      }
    };
    await startBowling(tab);
    for (const size of [
      [568, 320],
      [375, 553],
      [844, 390],
    ]) {
      await tab.resize(...size);
      await doubleTap("#tools-toggle");
      await doubleTap("#tools-toggle");
      await tab.rewindTo(500);
      await doubleTap("Back to now");
      assert.deepEqual([(await tab.state()).phase, await tab.text("pause")], ["aiming", "Play"], `${size}`);
      await tab.tap("F4");
    }
    assert.deepEqual((await tab.recorded(/^(press|click).*/gm)).length, 4, "the four answers");
  });

  it("during a cheer neither throws the next ball nor wipes the result", async () => {
    const tab = await open();
    await startBowling(tab);
    /** Throws, and taps ten times a second until the throw is over, and once more. */
    const throwAndMash = () =>
      tab.page.evaluate(() => {
        const phase = () => JSON.parse(document.getElementById("state").textContent).phase;
        const tap = () => {
          for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: " " }));
          window.passTime(200, 5);
        };
        do tap();
        while (phase() === "rolling");
        tap();
        window.passTime(600, 5);
        return phase();
      });
    assert.equal(await throwAndMash(), "aiming");
    assert.equal((await tab.state()).rolls.flat().length, 1);
    let phase;
    do phase = await throwAndMash();
    while (phase === "aiming");
    assert.equal(phase, "finished");
  });

  it("cannot come from Menu or the chord, which leave the game as it was", async () => {
    const tab = await open();
    await tab.tap("Space");
    await tab.wait(400);
    const rally = await tab.state();
    await tab.click("Menu");
    const { menu, ...underMenu } = await tab.state();
    assert.deepEqual([menu.selected, underMenu], ["resume", rally]);

    await startBowling(tab);
    await tab.tap("ArrowUp");
    const aiming = await tab.state();
    assert.equal(aiming.hook, "left");
    await tab.page.keyboard.down("ArrowUp");
    await tab.wait(40);
    await tab.hold("ArrowDown", 1200);
    await tab.page.keyboard.up("ArrowUp");
    assert.equal((await tab.state()).menu.selected, "resume");
    await tab.tap("Space");
    assert.deepEqual(await tab.state(), aiming);
  });

  it("on another set-up card turns to it, and accepts nothing unseen", async () => {
    const tab = await open();
    await tab.click("Bowling");
    await tab.tap("Space");
    await tab.clickScreen(520, 40);
    assert.equal((await tab.state()).question, "players");
  });

  it("cannot come from dropping a picked tower, by Escape or by mouse", async () => {
    const tab = await open();
    await tab.click("Tower Defense");
    await tab.tap("Enter");
    await tab.wait(3000);
    const [archer, cancel, freeTile] = [
      [460, 104],
      [530, 212],
      [90, 190],
    ];
    const towersAfter = async (drop) => {
      await tab.clickScreen(...archer);
      await drop();
      await tab.clickScreen(...freeTile);
      const { phase, towers } = await tab.state();
      return [phase, towers.length];
    };
    assert.deepEqual(await towersAfter(() => tab.tap("Escape")), ["playing", 0]);
    assert.deepEqual(await towersAfter(() => tab.clickScreen(...cancel)), ["playing", 0]);
    assert.deepEqual(await towersAfter(() => {}), ["playing", 1]);
  });

  it("on the lit tab leaves the game alone", async () => {
    const tab = await open();
    await tab.tap("Space");
    await tab.wait(2400);
    const before = await tab.state();
    await tab.click("Squash");
    assert.deepEqual([await tab.state(), before.score], [before, 1]);
  });
});
