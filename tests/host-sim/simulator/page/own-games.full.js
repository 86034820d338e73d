import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generatedPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { PNG } from "pngjs";
import { installedOn } from "#host-sim/installing/install.js";
import { withBoard } from "#host-sim/installing/ports.js";
import { campaignCartridge } from "#host-sim/packing/campaigns/resource.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { quadcade, scratchFolder } from "../../../support/command.js";
import { SMALL_CAMPAIGN } from "../../../support/content.js";
import {
  eventually,
  inBothBrowsers,
  inChromium,
  openTab,
  plainSimulator,
  startSimulator,
} from "../../../support/simulator.js";
import { campaignFromText } from "../../../support/text-campaign.js";
import { startVirtualBoard } from "../../../support/virtual-board.js";

const SOURCE = `import { Button, Colour, defineGame } from "quadcade";
import dot from "./dot.png";

let steps: number = 0;

export default defineGame({
  title: "<b>Poule</b> ailée",
  start: () => ({
    press(button) {
      console.log("<i>flap</i>", Math.floor(Math.random() * 9));
      if (button === Button.Down) throw new Error("<u>oops</u>");
      while (button === Button.Restart) steps = 0;
    },
    advance: () => void steps++,
    draw(scene) {
      scene.clear(Colour.Navy);
      scene.sprite(0, 0, dot, 2);
    },
    state: () => ({ steps }),
  }),
});
`;

const png = (...rgb) => PNG.sync.write({ width: 1, height: 1, data: Buffer.from([...rgb, 255]) });

function gameFolder(name = "hen", source = SOURCE) {
  const folder = join(scratchFolder(), name);
  mkdirSync(folder);
  writeFileSync(join(folder, "game.ts"), source);
  writeFileSync(join(folder, "dot.png"), png(255, 0, 0));
  return folder;
}

const cartridgeOf = async (folder) => (await packGame(folder)).bytes;
const markup = (tab) =>
  tab.page.evaluate(() => document.querySelectorAll("u, :is(nav, aside, #fault) :is(b, i)").length);

inBothBrowsers("a dropped cartridge", (browser) => {
  it("plays, logs, and stops at its file and line, while the tools and the other games go on", async () => {
    const folder = gameFolder();
    const tab = await openTab((await plainSimulator()).address, { browser });
    await tab.drop("any name", await cartridgeOf(folder));
    await tab.textMatching("[aria-current=true]", /^<b>Poule<\/b> ailée$/);
    await tab.wait(200);
    await tab.tap("ArrowUp", "ArrowDown");
    await tab.textMatching(
      "fault-details",
      /^game\.ts:11: Error: <u>oops<\/u>\n\n +if \(button === Button\.Down\)/,
    );
    assert.match(await tab.text("log"), /^<i>flap<\/i> \d\n<i>flap<\/i> \d$/);
    assert.equal(await markup(tab), 0);
    await tab.wait(1000);
    assert.equal(await tab.text("clock"), "0:00.200");

    assert.match(String((await tab.download("Save GIF")).bytes), /^GIF89a/);
    const { path, bytes } = await tab.download("Save scenario");
    assert.match(String(bytes), /^press down\n# Here the game threw "Error: <u>oops<\/u>"\.\n$/m);
    assert.match((await quadcade(["run", path, "--with", folder])).stderr, /game\.ts:11/);
    await tab.rewindTo(100);
    assert.deepEqual([await tab.text("fault"), (await tab.state()).steps], ["", 6]);

    await tab.click("Back to now");
    await tab.click("Start again");
    await tab.tap("Space");
    await tab.textMatching("fault-details", /^game\.ts:12: RangeError: this loop does not end/);
    await tab.click("Bowling");
    assert.deepEqual([await tab.text("fault"), (await tab.state()).game], ["", "bowling"]);
    assert.deepEqual(await tab.recorded(/^game.*/gm), ["game bowling"]);
  });
});

inChromium("a game of the player's own", () => {
  it("is played from its folder, recorded for `quadcade run`, and reloaded at each change to code or art", async () => {
    const folder = gameFolder();
    const tab = await openTab((await startSimulator([folder])).address);
    for (const ms of [1003, 5007, 333]) await tab.hold("ArrowUp", ms);
    const { name, bytes } = await tab.download("Save scenario");
    const { steps } = await tab.state();
    assert.match(String(bytes), new RegExp(`^expect steps ${steps}\nexpect-frame \\w+\n$`, "m"));
    writeFileSync(join(folder, name), bytes);
    const { status, stderr } = await quadcade(["run", join(folder, name)]);
    assert.equal(status, 0, stderr);

    writeFileSync(join(folder, "game.ts"), SOURCE.replace("steps++", "steps+++"));
    await tab.textMatching("fault-details", /game\.ts:14:/);
    await tab.wait(1000);
    assert.equal(await tab.text("clock"), "0:06.343", "it does not run on under the cover");
    await tab.click("Play the last good version");
    assert.deepEqual([await tab.text("fault"), await tab.text("stale")], ["", "The last change has a fault"]);

    writeFileSync(join(folder, "game.ts"), SOURCE.replace("({ steps })", "({ twice: 2 * steps })"));
    await tab.textMatching("state", new RegExp(`"twice": ${2 * steps}`));
    assert.equal((await tab.picture()).pixels[0], 0xff0000);
    writeFileSync(join(folder, "dot.png"), png(255, 255, 255));
    await eventually(async () => (await tab.picture()).pixels[0] === 0xffffff);
  });

  it("stops a browser's debugger in game.ts, as a built-in game does", async () => {
    const { address } = await startSimulator(["--with", gameFolder()]);
    const tab = await openTab(address);
    const protocol = await tab.page.context().newCDPSession(tab.page);
    const scripts = [];
    protocol.on("Debugger.scriptParsed", (script) => script.sourceMapURL && scripts.push(script));
    await protocol.send("Debugger.enable");

    /** Sets a breakpoint through the script's source map, as the browser's tools do, and gives a value there. */
    async function stopAt(script, file, text, expression) {
      const map = new TraceMap(await (await fetch(new URL(script.sourceMapURL, address))).text());
      const index = map.sources.indexOf(file);
      const line = map.sourcesContent[index].split("\n").findIndex((each) => each.includes(text)) + 1;
      const place = generatedPositionFor(map, { source: file, line, column: 0, bias: -1 });
      const location = { scriptId: script.scriptId, lineNumber: place.line - 1, columnNumber: place.column };
      const { breakpointId } = await protocol.send("Debugger.setBreakpoint", { location });
      const paused = new Promise((resolve) => protocol.once("Debugger.paused", resolve));
      const pressing = tab.tap("ArrowUp");
      const [{ callFrameId, functionName }] = (await paused).callFrames;
      const { result } = await protocol.send("Debugger.evaluateOnCallFrame", { callFrameId, expression });
      await protocol.send("Debugger.removeBreakpoint", { breakpointId });
      await protocol.send("Debugger.resume");
      await pressing;
      return [functionName, result.value];
    }
    const builtIn = await stopAt(scripts[0], "src/games/squash/game.ts", "=== Button.Restart", "button");
    assert.deepEqual(builtIn, ["press", 1]);
    await tab.choose("all-games", "hen");
    await eventually(() => scripts[1]);
    await tab.wait(100);
    assert.deepEqual(await stopAt(scripts[1], "game.ts", "console.log", "steps"), ["press", 6]);
  });

  it("gets a tab among a dozen, and a damaged cartridge changes nothing", async () => {
    const tab = await openTab((await plainSimulator()).address, { tools: false });
    for (let number = 1; number <= 9; number++) {
      const source = SOURCE.replace(/"<b>.*"/, `"Wonderful game number ${number}"`);
      await tab.drop("a.cartridge", await cartridgeOf(gameFolder(`game-${number}`, source)));
    }
    await tab.textMatching("[aria-current=true]", /number 9$/);
    for (const size of [
      [1400, 900],
      [568, 320],
      [320, 568],
    ]) {
      await tab.resize(...size);
      assert.deepEqual(await tab.misfits(), [], `${size}`);
    }
    await tab.centreOf("#all-games");
    await tab.choose("all-games", "game-4");
    await tab.drop("cut.cartridge", (await cartridgeOf(gameFolder())).slice(0, 100));
    await tab.textMatching("notice", /^cut\.cartridge: This cartridge is damaged/);
    assert.match(await tab.text("[aria-current=true]"), /number 4$/);
  });

  it("is sent to a board, as a dropped campaign is", async function () {
    const board = await startVirtualBoard(this);
    try {
      const tab = await openTab((await plainSimulator()).address);
      await tab.click("Send to board");
      assert.match(await tab.text("sent"), /^This game is part of every board/);
      await tab.drop("a.cartridge", campaignCartridge(campaignFromText(SMALL_CAMPAIGN)));
      await tab.textMatching("state", /"game": "tower-defense"/);
      await tab.page.fill("#port", join(scratchFolder(), "no-port"));
      await tab.click("Send to board");
      await tab.textMatching("#sent.failed", /no-port/);
      await tab.page.fill("#port", board.path);
      await tab.click("Send to board");
      await tab.textMatching("sent", /is on the board at/);
      await tab.drop("hen.cartridge", await cartridgeOf(gameFolder()));
      await tab.textMatching("state", /"game": "hen"/);
      await tab.click("Send to board");
      await tab.textMatching("sent", /^<b>Poule<\/b> ailée is on the board at/);
      const { cartridges } = await withBoard(board.path, installedOn);
      assert.deepEqual(cartridges.map(({ name, game }) => game ?? name).sort(), ["hen", "tower-defense"]);
    } finally {
      await board.stop();
    }
  });
});
