import assert from "node:assert/strict";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { gameFolder } from "../../../support/games.js";
import { pixelsOf } from "../../../support/png.js";
import { inChromium, openTab, plainSimulator } from "../../../support/simulator.js";

const PHONE = { viewport: { width: 375, height: 553 }, isMobile: true, hasTouch: true };

inChromium("the simulator on a small screen", () => {
  const open = async (options) => openTab((await plainSimulator()).address, options);

  it("keeps every control whole, large enough and clear of the others", async () => {
    const tab = await open({ ...PHONE, deviceScaleFactor: 2, locale: "fr-FR", tools: false });
    const screens = [];
    for (const size of ["375×553", "320×568", "568×320", "500×520", "844×390", "768×1024", "1024×700"]) {
      const [width, height] = size.split("×").map(Number);
      await tab.resize(width, height);
      screens.push(await tab.page.evaluate(() => document.getElementById("screen").clientWidth));
      assert.deepEqual(
        [await tab.misfits(), await tab.page.locator("#tabs :visible").count()],
        [[], 3],
        size,
      );
      await tab.tap("F2");
      await tab.resize(width, height);
      assert.deepEqual(await tab.misfits(), [], `${size}, with the tools`);
      await tab.tap("F2");
    }
    assert.deepEqual(screens.slice(0, 3), [374, 320, 346]);
  });

  it("names Restart, gives Reset no more than its cap, and covers nothing with a message", async () => {
    const tab = await open({ ...PHONE, locale: "fr-FR" });
    await tab.wait(1000);
    await tab.rewindTo(500);
    await tab.tap("F2");
    for (const size of [
      [568, 320],
      [320, 568],
      [375, 553],
      [844, 390],
    ]) {
      await tab.tap("Space");
      await tab.resize(...size);
      const box = (selector) => tab.page.locator(selector).boundingBox();
      const [reset, cap, notice, screen] = await Promise.all(
        ["#reset", "#reset i", "#notice", "#screen"].map(box),
      );
      assert.deepEqual(
        [reset.width, reset.height].map(Math.round),
        Array(2).fill(Math.round(cap.width + 16)),
      );
      assert.ok(notice.height > 0 && notice.y + notice.height <= screen.y, `${size}`);
      assert.equal(await tab.text("#restart b"), "Restart");
      await tab.centreOf("#play-from-here");
    }
  });

  it("has room for a pad, and for two", async () => {
    const tab = await open({ ...PHONE, locale: "fr-FR", tools: false });
    for (const [index, needs] of ["pad: true", "players: 2", "pad: true, players: 2"].entries()) {
      const source = `export default { title: "Jeu ${index}", ${needs}, start: () => ({}) };`;
      await tab.drop(
        "a.cartridge",
        (await packGame(gameFolder({ "game.js": source }, `game-${index}`))).bytes,
      );
      await tab.textMatching("[aria-current=true]", new RegExp(`${index}$`));
      for (const size of [
        [568, 320],
        [320, 568],
        [375, 553],
        [844, 390],
        [768, 1024],
        [1024, 700],
      ]) {
        await tab.resize(...size);
        assert.deepEqual(await tab.misfits(), [], `${needs} at ${size}`);
      }
    }
  });

  it("drops no stroke, and shows equal pixels alike, at any scale", async () => {
    const tab = await open({ tools: false });
    /** The light that the start of the score line adds, in pixels of the console's. */
    const ink = async (width, height) => {
      await tab.resize(width, height);
      const clip = await tab.page.locator("#screen").boundingBox();
      const scale = clip.width / 640;
      // "Score 0" stands on blue, so red is ink.
      const { pixels } = pixelsOf(
        await tab.page.screenshot({ clip: { ...clip, width: 160 * scale, height: 22 * scale } }),
      );
      const reds = Array.from(pixels, (pixel) => pixel >> 16);
      return { scale, sum: reds.reduce((sum, red) => sum + red) / scale ** 2, shades: new Set(reds).size };
    };
    const [whole, half, between] = [await ink(1000, 700), await ink(320, 568), await ink(470, 900)];
    assert.deepEqual([whole.scale, whole.shades, half.scale, half.shades], [1, 2, 0.5, 2]);
    assert.equal(half.sum, whole.sum);
    assert.ok(
      between.shades > 2 && Math.abs(between.sum / whole.sum - 1) < 0.06,
      JSON.stringify([whole, between]),
    );
  });

  it("takes several fingers: a slide from Up to Down, the chord, and Menu while another is down", async () => {
    const tab = await open(PHONE);
    const touch = await tab.page.context().newCDPSession(tab.page);
    const fingers = async (type, ...names) => {
      const centres = await Promise.all(names.map((name) => tab.centreOf(name)));
      const touchPoints = centres.map(([x, y], id) => ({ x, y, id }));
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await fingers("touchStart", "Restart");
    await fingers("touchEnd");
    await fingers("touchStart", "Up");
    await tab.wait(100);
    await fingers("touchMove", "Down");
    await tab.textMatching("#down.held", /Down/);
    await tab.wait(40);
    assert.equal((await tab.state()).paddle.y, 178);
    await fingers("touchStart", "Down", "Menu");
    await fingers("touchEnd");
    assert.equal((await tab.state()).menu.selected, "resume");

    await tab.tap("Space");
    await fingers("touchStart", "Up", "Down");
    await tab.wait(1000);
    await fingers("touchEnd");
    const { menu, paddle } = await tab.state();
    assert.deepEqual([menu.selected, paddle.y], ["resume", 178]);
  });

  it("shows a touch board's zones, which stand in for all four buttons and the menu", async () => {
    const tab = await open();
    assert.equal(await tab.text("zones"), "");
    await tab.choose("board", "cyd");
    const rest = async (zone, ms) => {
      const { x, y, width, height } = await tab.page.locator(`[data-zone=${zone}]`).boundingBox();
      await tab.page.mouse.move(x + width / 2, y + height / 2);
      await tab.page.mouse.down();
      await tab.wait(ms);
      await tab.page.mouse.up();
      return tab.state();
    };
    assert.equal((await rest("restart", 0)).phase, "playing");
    assert.equal((await rest("up", 100)).paddle.y, 158);
    assert.equal((await rest("down", 40)).paddle.y, 178);
    assert.equal((await rest("reset", 400)).phase, "playing");
    assert.equal((await rest("menu", 0)).menu.selected, "resume");
    await tab.clickScreen(320, 212);
    assert.equal((await tab.state()).game, "bowling");
    assert.equal((await rest("reset", 1200)).game, "squash");
  });
});
