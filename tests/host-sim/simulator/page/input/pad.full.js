import assert from "node:assert/strict";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { Bindings } from "#host-sim/simulator/page/input/bindings.js";
import { ALL_BUTTON_NAMES } from "#src/console/buttons.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { encodeRecord, Saves } from "#src/console/saves.js";
import { shownColour } from "#src/graphics/gamut.js";
import { quadcade } from "../../../../support/command.js";
import { gameFolder } from "../../../../support/games.js";
import { inBothBrowsers, inChromium, openTab, plainSimulator } from "../../../../support/simulator.js";

const GREEN = 0x3f9b47;

const source = (needs) => `import { defineGame, rgb, tune } from "quadcade";
const THEME = tune("t120 o4 a o5 a");
export default defineGame({ title: "Duel", ${needs}, start({ sound }) {
  const state = { held: [0, 0], keys: "" };
  return {
    advance: (ms, ...held) => { state.held = held; },
    press: (button) => button === 64 && sound.loop(THEME),
    draw: (scene) => scene.clear(rgb(0x3f, 0x9b, 0x47)),
    key: (key) => { state.keys += key; },
    state: () => state,
  };
} });`;

async function play(needs, options) {
  const folder = gameFolder({ "game.js": source(needs) });
  const tab = await openTab((await plainSimulator()).address, options);
  await tab.drop("a.cartridge", (await packGame(folder)).bytes);
  await tab.textMatching("state", /"held"/);
  return Object.assign(tab, { folder });
}

/** What each player holds, after two steps. */
async function heldIn(tab) {
  await tab.wait(34);
  return (await tab.state()).held;
}

const shown = async (tab) => {
  await tab.wait(0);
  return tab.page.evaluate(() => [...document.querySelectorAll(".arcade")].map(({ id }) => id).join(" "));
};

inBothBrowsers("a game with a pad and two players", (browser) => {
  it("takes both from one keyboard, with no chord, into a recording and a rewind", async () => {
    const tab = await play("pad: true, players: 2", { browser });
    assert.equal(await shown(tab), "up left right down b restart up2 left2 right2 down2 b2 restart2");
    const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "x", "d", "z", "f"];
    for (const key of keys) await tab.page.keyboard.down(key);
    await tab.wait(1500);
    const both = await tab.state();
    for (const key of keys) await tab.page.keyboard.up(key);
    assert.deepEqual([both.held, both.menu], [[1 + 2 + 16 + 64, 32 + 1 + 4], undefined]);
    assert.deepEqual(await heldIn(tab), [0, 0]);

    assert.equal(await tab.text("menu-hint"), "or press Reset (R)");
    await tab.tap("r");
    assert.equal((await tab.state()).menu.selected, "resume");
    const { path, bytes } = await tab.download("Save scenario");
    assert.match(String(bytes), /^press left\npress b\npress right 2\npress up 2\npress restart 2$/m);
    const { status, stderr } = await quadcade(["run", path, "--with", tab.folder]);
    assert.equal(status, 0, stderr);
    await tab.rewindTo(1000);
    assert.deepEqual((await tab.state()).held, both.held);
  });
});

inChromium("the page's pad", () => {
  const push = (tab, ...pads) =>
    tab.page.evaluate((pads) => {
      const buttonsOf = (pressed) =>
        Array.from({ length: 16 }, (_, at) => ({ pressed: pressed.includes(at) }));
      navigator.getGamepads = () =>
        pads.map(({ axes = [0, 0], pressed = [], mapping = "standard" }, index) => ({
          id: mapping,
          index,
          mapping,
          axes,
          buttons: buttonsOf(pressed),
        }));
      window.passTime(0, 60);
    }, pads);

  it("gives each of two gamepads to a player, and both to a lone one", async () => {
    for (const [needs, held] of Object.entries({
      "pad: true, players: 2": [16 + 64, 32 + 4],
      "players: 2": [4, 4],
      "pad: true": [16 + 64 + 32 + 4, 0],
    })) {
      const tab = await play(needs);
      await push(tab, {}, {});
      await push(tab, { pressed: [14, 1] }, { axes: [1, 0], pressed: [0] });
      assert.deepEqual(await heldIn(tab), held, needs);
      await tab.click("Remove");
    }
    const tab = await play("pad: true");
    for (const hat of [9 / 7, -5 / 7]) await push(tab, { mapping: "", axes: [0, 0, hat] });
    assert.deepEqual(await heldIn(tab), [1 + 32, 0], "a hat's diagonal");
  });

  it("shows only what the game uses, and leaves it the other keys as shortcuts", async () => {
    const tab = await play("players: 2");
    assert.equal(await shown(tab), "up down restart up2 down2 restart2");
    await tab.tap("ArrowLeft", "d", "s");
    assert.equal((await tab.state()).keys, "leftd");
    await tab.click("Squash");
    assert.equal(await shown(tab), "up down reset restart");
  });

  it("follows a thumb round the cross, through the diagonals", async () => {
    const tab = await play("pad: true");
    const [[x, top], [right, y]] = [await tab.centreOf("Up"), await tab.centreOf("Right")];
    const held = [];
    await tab.page.mouse.move(x, top);
    await tab.page.mouse.down();
    for (const place of [
      [x, top],
      [right, top],
      [right + 40, y],
      [x, y],
    ]) {
      await tab.page.mouse.move(...place);
      held.push((await heldIn(tab))[0]);
    }
    await tab.page.mouse.up();
    assert.deepEqual(held, [1, 1 + 32, 32, 0]);
  });

  it("has a touch board's own zones for it, and that board's colours", async () => {
    const tab = await play("pad: true");
    const colours = [];
    for (const board of ["desktop", "vga32", "vga32-640", "cyd"]) {
      await tab.choose("board", board);
      colours.push((await tab.picture()).pixels[0]);
    }
    assert.deepEqual(colours, [
      GREEN,
      ...["vga64", "vga16", "rgb565"].map((each) => shownColour(GREEN, each)),
    ]);
    const { x, y, width, height } = await tab.page.locator("[data-zone=left]").boundingBox();
    await tab.page.mouse.move(x + width / 2, y + height / 2);
    await tab.page.mouse.down();
    const held = await heldIn(tab);
    await tab.page.mouse.up();
    assert.deepEqual(held, [16, 0]);
  });

  it("plays a tune round and round, and holds its place under the menu", async () => {
    const tab = await play("pad: true");
    await tab.tap("x");
    await tab.wait(1700, 60);
    await tab.tap("r");
    await tab.wait(1000, 60);
    await tab.tap("Space");
    await tab.wait(1000, 60);
    const heard = await tab.listen(
      [100, 400],
      [600, 900],
      [1100, 1400],
      [1800, 2650],
      [2850, 2950],
      [3100, 3400],
    );
    assert.deepEqual(
      heard.map(({ hz }) => hz),
      [440, 880, 440, 0, 880, 440],
    );
  });
});

describe("the page's keys", () => {
  it("stay one to a button, with a key for each, when the first player has taken the second one's", () => {
    const old = { up: ["W"], down: ["S"], restart: ["Space", "Enter"], reset: ["R"] };
    const saves = new Saves(new MemoryStore([["keys", encodeRecord(1, old)]]), assert.fail);
    const bindings = new Bindings(saves);
    assert.deepEqual([bindings.keysOf("up2"), bindings.keysOf("down2")], [["Z"], ["ArrowDown"]]);
    for (const [at, button] of ALL_BUTTON_NAMES.entries()) {
      const key = bindings.keysOf(ALL_BUTTON_NAMES[(at * 5 + 3) % ALL_BUTTON_NAMES.length])[0];
      bindings.bindKey(button, key);
      const keys = ALL_BUTTON_NAMES.map((name) => new Bindings(saves).keysOf(name));
      assert.deepEqual(keys[at], [key]);
      assert.ok(keys.every(({ length }) => length > 0) && new Set(keys.flat()).size === keys.flat().length);
    }
  });
});
