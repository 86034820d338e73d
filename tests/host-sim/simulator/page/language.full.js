import assert from "node:assert/strict";
import { encodeRecord } from "#src/console/saves.js";
import {
  eventually,
  inChromium,
  openTab,
  plainSimulator,
  savedIn,
  startSimulator,
} from "../../../support/simulator.js";

/** The page's language and the console's. */
const spoken = async (tab) => [await tab.text("#tools-toggle span"), await tab.text("up-help")];
const ENGLISH = ["Tools", "previous"];
const FRENCH = ["Outils", "précédent"];

/** Opens the menu, and goes to the row above the last. */
async function rowBeforeLast(tab) {
  await tab.click("#menu");
  await tab.tap("ArrowUp", "ArrowUp");
  return (await tab.state()).menu.selected;
}

inChromium("the simulator's language", () => {
  it("is English, with no Language row and no line in a recording, until there is a reason for another", async () => {
    const tab = await openTab((await plainSimulator()).address, { locale: "de-DE" });
    assert.equal(await rowBeforeLast(tab), "score-line");
    assert.deepEqual([await spoken(tab), await tab.recorded(/^language.*/gm)], [ENGLISH, []]);
  });

  it("follows the browser until the player picks one, in the page or in the menu, and remembers that", async () => {
    const simulator = await plainSimulator();
    const tab = await openTab(simulator.address, { locale: "fr-CA" });
    assert.equal(await rowBeforeLast(tab), "language");
    assert.deepEqual([await spoken(tab), await tab.recorded(/^language.*/gm)], [FRENCH, ["language fr"]]);
    assert.equal(await tab.page.getAttribute("html", "lang"), "fr");

    await tab.choose("language", "en");
    assert.deepEqual(await spoken(tab), ENGLISH);
    await eventually(() => savedIn(simulator, "page").language === "en");
    await tab.page.reload();
    await tab.tap("F2");
    await rowBeforeLast(tab);
    assert.deepEqual(await spoken(tab), ENGLISH);
    await tab.tap("Space");
    assert.deepEqual(await spoken(tab), FRENCH);
    await eventually(() => savedIn(simulator, "page").language === "fr");
  });

  it("is that of --language, whatever was picked before the command, but not after it", async () => {
    const { data } = await plainSimulator({ page: encodeRecord(1, { language: "en", pickedMs: 1 }) });
    const tab = await openTab((await startSimulator(["--language", "fr"], { data })).address);
    await rowBeforeLast(tab);
    assert.deepEqual(await spoken(tab), FRENCH);
    await tab.choose("language", "en");
    await tab.page.reload();
    await tab.click("#menu");
    assert.deepEqual(await spoken(tab), ENGLISH);
  });

  it("is that of a failure too", async () => {
    const tab = await openTab((await plainSimulator({ page: encodeRecord(1, { language: "fr" }) })).address);
    await tab.drop("a.cartridge", "nothing");
    await tab.textMatching("notice", /^a\.cartridge\s: Ce fichier n’est pas une cartouche\.$/);
    await tab.drop("a.scenario", "expect score 7");
    await tab.textMatching("verdict", /^a\.scenario:1: à 0 ms, score devrait être 7, mais sa valeur est 0$/);
  });
});
