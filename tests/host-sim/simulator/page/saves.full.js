import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeRecord } from "#src/console/saves.js";
import { quadcade } from "../../../support/command.js";
import { skipOnWindows } from "../../../support/prerequisite.js";
import {
  eventually,
  inBothBrowsers,
  inChromium,
  newProfile,
  openTab,
  plainSimulator,
  savedIn,
  startSimulator,
} from "../../../support/simulator.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";

/** Starts the game under the cursor, and waits for its level. */
async function enterLevel(tab) {
  await tab.tap("Enter");
  await tab.wait(3000);
}

/** With Down held the score is 2, and without it 1. */
async function loseSquash(tab, key = "Shift") {
  await tab.tap("Space");
  await tab.hold(key, 21_000);
}

const savesListed = async (tab) => (await tab.state()).saves.length;

inBothBrowsers("the simulator's saves", (browser) => {
  it("wait while the server is stopped, say so, and are written when it is back", async () => {
    const first = await startSimulator();
    const tab = await openTab(first.address, { browser });
    await first.stop();
    await loseSquash(tab, "ArrowDown");
    assert.equal((await tab.state()).notice, undefined, "the console does not blame the storage");
    await tab.click("Tower Defense");
    await enterLevel(tab);
    await tab.tap("n");
    await tab.textMatching("waiting", /^2 saves are waiting: quadcade play does not answer$/);

    await startSimulator([], first);
    await tab.click("Squash");
    await loseSquash(tab);
    await tab.textMatching("waiting", /^$/);
    await eventually(
      () => savedIn(first, "squash-best").score === 2 && savedIn(first, "td-save-1").level === 2,
    );
  });
});

inChromium("the simulator's saves", () => {
  async function openTwoTabs() {
    const simulator = await plainSimulator();
    const profile = await newProfile();
    return [
      simulator,
      await openTab(simulator.address, { profile }),
      await openTab(simulator.address, { profile }),
    ];
  }

  it("survive a restart on another port, and so do remapped keys", async () => {
    const first = await startSimulator(["tower-defense"]);
    let tab = await openTab(first.address);
    await enterLevel(tab);
    await tab.tap("n");
    await tab.click("Restart SpaceEnter");
    await tab.tap("Escape");
    await tab.click("Restart SpaceEnter");
    await tab.tap("r");
    assert.equal(await tab.text("bindings"), "Up ↑Down ↓Restart RReset SpaceEnter", "the two have swapped");

    await eventually(() => savedIn(first, "keys"));
    const second = await startSimulator(["tower-defense"], { data: first.data });
    await first.stop();
    assert.notEqual(second.address, first.address);
    tab = await openTab(second.address);
    assert.equal(await tab.text("restart-keys"), "R");
    await tab.tap("r");
    await tab.wait(3000);
    const { phase, level } = await tab.state();
    assert.deepEqual([phase, level], ["playing", 2]);
    await tab.click("Restore the usual keys");
    await tab.tap("r");
    assert.equal((await tab.state()).phase, "saves");
    await eventually(() => readdirSync(first.data).join() === "td-save-1.save");
  });

  it("wait for a suspended server, which freezes nothing, and for a folder that refuses", async function () {
    skipOnWindows(this, "a process cannot be suspended by a signal");
    const simulator = await startSimulator(["tower-defense"]);
    const tab = await openTab(simulator.address);
    simulator.child.kill("SIGSTOP");
    await enterLevel(tab);
    await tab.tap("n");
    await tab.textMatching("waiting", /^1 save is waiting: quadcade play does not answer$/);
    rmSync(simulator.data, { recursive: true });
    writeFileSync(simulator.data, "");
    simulator.child.kill("SIGCONT");
    await tab.textMatching("waiting", /^1 save is waiting: its path leads through a file$/);
    await tab.page.reload();
    await tab.textMatching("waiting", /^1 save is waiting/);
    rmSync(simulator.data);
    mkdirSync(simulator.data);
    await eventually(() => savedIn(simulator, "td-save-1").level === 2);
  });

  it("never overwrite what another simulator wrote while they waited", async () => {
    const simulator = await plainSimulator();
    const tab = await openTab(simulator.address);
    await tab.page.route("**/saves/*", (route) => route.abort());
    await loseSquash(tab);
    await tab.textMatching("waiting", /waiting/);
    writeFileSync(join(simulator.data, "squash-best.save"), encodeRecord(1, { score: 9, lives: 0 }));
    await tab.page.unrouteAll();
    await tab.textMatching("notice", /squash-best\.unsent/);
    assert.equal(savedIn(simulator, "squash-best").score, 9);
    assert.match(readFileSync(join(simulator.data, "squash-best.unsent"), "utf8"), /"score":1/);
  });

  it("show one tab the other's keys, settings, new games and deletions", async () => {
    const [simulator, one, two] = await openTwoTabs();
    await one.click("Up ↑");
    await one.tap("w");
    await two.textMatching("up-keys", /^W$/);
    await two.click("Down ↓");
    await two.tap("s");
    await one.textMatching("bindings", /^Up WDown S/);

    for (const tab of [one, two]) {
      await tab.click("Menu");
      await tab.tap(..."ssss");
    }
    await one.tap("Space");
    await two.textMatching("state", /"selected":"sound","detail":"off"/);

    for (let volume = 0; volume <= 100; volume += 10) await one.choose("volume", volume);
    await eventually(() => savedIn(simulator, "page").volume === 100);
    assert.deepEqual(readdirSync(simulator.data), ["keys.save", "page.save", "settings.save"]);

    for (const tab of [one, two]) await tab.click("Tower Defense");
    await enterLevel(one);
    await eventually(async () => (await savesListed(two)) === 1);
    await one.click("Squash");
    await one.click("Tower Defense");
    await one.tap("d", "s", "Space");
    await eventually(async () => !savedIn(simulator, "td-save-1") && (await savesListed(two)) === 0);
    const { status, stderr } = await quadcade(["run", (await two.download("Save scenario")).path]);
    assert.equal(status, 0, stderr);
  });

  it("list what is on disk after a rewind over a deletion", async () => {
    const tab = await openTab((await plainSimulator()).address);
    await tab.click("Tower Defense");
    await enterLevel(tab);
    await tab.click("Squash");
    await tab.click("Tower Defense");
    await tab.wait(1000);
    await tab.tap("d", "ArrowDown", "Space");
    await tab.rewindTo(3500);
    assert.equal(await savesListed(tab), 1, "the replay shows what was");
    await tab.click("Play from here");
    assert.equal(await savesListed(tab), 0);
  });

  it("go into a recording of all three games, which passes on node, xs and the virtual board", async function () {
    const simulator = await plainSimulator();
    const tab = await openTab(simulator.address);
    await tab.click("Tower Defense");
    await enterLevel(tab);
    await tab.tap("n");
    await eventually(() => savedIn(simulator, "td-save-1").level === 2);
    await tab.page.reload();
    await tab.tap("F2");
    await tab.click("Tower Defense");
    await enterLevel(tab);
    await tab.tap("Space", "Space", "w");
    await tab.clickScreen(320, 240);
    await tab.hold("ArrowDown", 600);
    await tab.wait(4000);
    await tab.tap("r", "Space");
    await tab.hold("ArrowUp", 300);
    await tab.choose("language", "fr");
    await tab.click("Menu");
    await tab.click("Bowling");
    // Chance is on, so the recording must carry its seed.
    await tab.tap("Space", "Space", "ArrowUp", "Space", "Space");
    await tab.wait(2000);
    await tab.tap("Space");
    await tab.wait(6000);
    const { path, bytes } = await tab.download("#save-scenario");
    for (const line of [
      /^store td-save-1 /m,
      /^expect level 2$/m,
      /^language fr$/m,
      /^expect chance true$/m,
    ]) {
      assert.match(String(bytes), line);
    }

    const board = await startVirtualBoard(this);
    try {
      for (const target of ["node", "xs", board.path]) {
        const { status, stderr } = await quadcade(["run", path, "--target", target]);
        assert.equal(status, 0, stderr);
      }
    } finally {
      await board.stop();
    }
  });
});
