import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { gameFolder, png } from "../../../support/games.js";
import {
  inBothBrowsers,
  inChromium,
  openTab,
  plainSimulator,
  startSimulator,
} from "../../../support/simulator.js";

const source = (title, version = 1) => `export default { title: "${title}", start: ({ best }) => ({
  press: () => best.offer(${version}), state: () => ({ version: ${version}, best: best.score }) }) };`;
const cartridgeOf = async (files) => (await packGame(gameFolder(files, "my-game"))).bytes;

async function reload(tab) {
  await tab.page.reload();
  await tab.tap("F2");
}

inBothBrowsers("dropped cartridges", (browser) => {
  it("of one name stand side by side with their own saves, outlast a reload, and can be removed", async () => {
    const tab = await openTab((await plainSimulator()).address, { browser });
    for (const [id, version] of Object.entries({ aaaaaa: 7, bbbbbb: 3 })) {
      await tab.drop("a.cartridge", await cartridgeOf({ "game.js": source("Mine", version), "game.id": id }));
      await tab.textMatching("state", new RegExp(`"version": ${version},\\s+"best": 0`));
      await tab.tap("Space");
    }
    assert.equal(await tab.text("notice"), "");
    await reload(tab);
    await tab.click("Mine aaaaaa");
    assert.deepEqual(await tab.state(), { game: "my-game", version: 7, best: 7 });
    assert.deepEqual(await tab.recorded(/^game .*/gm), ["game my-game@aaaaaa"]);
    await tab.click("Remove");
    await reload(tab);
    await tab.click("Mine");
    assert.equal((await tab.state()).best, 3);
  });
});

inChromium("a dropped file", () => {
  it("says which title it replaces, and hides no later edit of the folder", async () => {
    const folder = gameFolder({ "game.js": source("Hen") }, "my-game");
    const tab = await openTab((await startSimulator([folder])).address);
    const edit = (text) => writeFileSync(join(folder, "game.js"), text);
    await tab.drop("a.cartridge", await cartridgeOf({ "game.js": source("Fox", 2) }));
    await tab.textMatching("notice", /^“Fox” has replaced “Hen”/);
    await reload(tab);
    assert.equal((await tab.state()).version, 2);
    edit(source("Hen", 3));
    await tab.textMatching("state", /"version": 3/);
    assert.match(
      await tab.text("notice"),
      /^Your files have changed, so they replace the cartridge of “Fox”/,
    );
    await reload(tab);
    assert.deepEqual([(await tab.state()).version, await tab.text("dropped")], [3, ""]);

    await tab.click("Bowling");
    await tab.tap("r");
    assert.equal((await tab.state()).game, "my-game", "Reset comes back to it");

    edit("export default {{");
    await tab.textMatching("fault", /game\.js:1/);
    await tab.tap("Enter");
    assert.deepEqual(
      [await tab.text("fault"), (await tab.state()).best],
      ["", 0],
      "Enter presses no Restart",
    );
    const port = join(folder, "no-port");
    await tab.page.fill("#port", port);
    await tab.tap("Enter");
    await tab.textMatching("#sent.failed", /^Nothing was sent/);
    await reload(tab);
    assert.equal(await tab.page.inputValue("#port"), port);
  });

  it("that is a picture or an archive is called that, and a damaged keys.save gets its notice", async () => {
    const tab = await openTab((await plainSimulator({ keys: "spoilt" })).address);
    assert.equal(await tab.text("notice"), 'The save "keys" is damaged');
    await tab.drop(
      "hen.png",
      png(1, 1, () => 0xff),
    );
    await tab.textMatching("notice", /^hen\.png is a picture/);
    await tab.drop("hen.zip", "PK\x03\x04\0\0");
    await tab.textMatching("notice", /^hen\.zip is neither a scenario nor a cartridge/);
    assert.equal(await tab.text("verdict"), "");
  });
});
