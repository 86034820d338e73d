import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../../../support/command.js";
import { contentFolder, SMALL_CAMPAIGN } from "../../../support/content.js";
import { eventually, inChromium, openTab, savedIn, startSimulator } from "../../../support/simulator.js";

/** Writes as many editors do: to a new file, which then takes the old one's name. */
function save(path, text) {
  writeFileSync(`${path}~`, text);
  renameSync(`${path}~`, path);
}

function copyOfCheckout() {
  const folder = scratchFolder();
  for (const name of [
    "src",
    "host-sim",
    "hardware",
    "dist",
    "package.json",
    "tsconfig.json",
    "tsconfig.base.json",
  ]) {
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  }
  symlinkSync(packagePath("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

inChromium("reload on change", () => {
  it("replays a changed game to the same moment, and shows compile faults and exceptions meanwhile", async () => {
    const checkout = copyOfCheckout();
    const { address } = await startSimulator([], { command: join(checkout, "host-sim", "quadcade.js") });
    const path = join(checkout, "src", "games", "squash", "game.ts");
    const source = readFileSync(path, "utf8");
    const edit = (code) => save(path, source.replace("state(): object {", `$&\n${code}`));
    const tab = await openTab(address);
    await tab.tap("Space");
    await tab.hold("ArrowDown", 100);
    await tab.wait(900);
    const before = await tab.state();

    edit('return "<b>text</b>";');
    await tab.textMatching("fault", /squash\/game\.ts\(\d+,\d+\): error TS2322/);
    edit('if (this.#rules.ballX > 1) throw new Error("<b>oops</b>");');
    await tab.textMatching(
      "fault",
      /^Squash stopped\s+src\/games\/squash\/game\.ts:\d+: Error: <b>oops<\/b>/,
    );
    assert.deepEqual((await tab.recorded(/^.+$/gm)).slice(-2), [
      "state",
      '# Here the game threw "Error: <b>oops</b>".',
    ]);
    edit("if (this.#rules.lives) return { twice: this.#rules.ballX * 2, y: this.#rules.paddleY };");
    await tab.textMatching("state", /twice/);
    assert.deepEqual(await tab.state(), { game: "squash", twice: before.ball.x * 2, y: before.paddle.y });
    assert.equal(await tab.text("clock"), "0:01.000");
    assert.equal(await tab.page.locator("#fault").isVisible(), false);

    await tab.drop("a.scenario", "expect score 0");
    await tab.textMatching("verdict", /^a\.scenario:1: .*no such field/);
    edit("");
    await tab.textMatching("verdict", /^a\.scenario: passed$/);
  });

  it("replays changed content, even from a save, and shows a content fault meanwhile", async () => {
    const content = contentFolder(SMALL_CAMPAIGN);
    const { address, data } = await startSimulator(["tower-defense", "--content", content]);
    const tab = await openTab(address);
    await tab.tap("Enter");
    await eventually(() => readdirSync(data).length > 0);
    await tab.page.reload();
    await tab.tap("F2", "Enter");
    await tab.wait(4000);
    assert.equal((await tab.state()).enemies[0].kind, "Minion");
    const saved = readFileSync(join(data, "td-save-1.save"), "utf8");

    save(join(content, "waves", "first.wve"), "1|<i>Bos</i>");
    await tab.textMatching("fault", /first\.wve:1:3: UnknownEnemyException: .*<i>Bos<\/i>/);
    save(join(content, "waves", "first.wve"), "1|Boss");
    await tab.textMatching("state", /"kind":"Boss"/);
    await tab.wait(100);
    assert.equal(await tab.text("clock"), "0:04.100");
    assert.equal(readFileSync(join(data, "td-save-1.save"), "utf8"), saved);
  });

  it("keeps a watched recording on its save after an edit to any level, and the play that follows it", async () => {
    const files = { ...SMALL_CAMPAIGN, "games/game.g": "one\none" };
    const content = contentFolder(files);
    const simulator = await startSimulator(["tower-defense", "--content", content]);
    const tab = await openTab(simulator.address);
    await tab.tap("Enter");
    await tab.wait(3000);
    await tab.tap("n");
    await eventually(() => savedIn(simulator, "td-save-1").level === 2);
    const record = readFileSync(join(simulator.data, "td-save-1.save"), "utf8").trim();
    await tab.drop(
      "a.scenario",
      `store td-save-1 ${record}\ngame tower-defense\ntap restart\nwait 3000\nexpect level 2`,
    );
    await tab.textMatching("verdict", /wait 3000$/);
    await tab.wait(3000);
    const edit = async (enemy) => {
      await tab.page.evaluate(() => Object.assign(window, { old: true }));
      save(join(content, "waves", "first.wve"), `1|${enemy}`);
      await eventually(() => tab.page.evaluate(() => !window.old));
    };
    await edit("Boss");
    await tab.textMatching("verdict", /^a\.scenario: passed$/);

    await tab.click("Play");
    await tab.wait(1000);
    assert.match(await tab.text("verdict"), /^a\.scenario: you have taken over/);
    await edit("Minion");
    await tab.textMatching("verdict", /you have taken over/);
    assert.deepEqual([await tab.text("clock"), (await tab.state()).level], ["0:04.000", 2]);
  });
});
