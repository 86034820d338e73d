import assert from "node:assert/strict";
import { encodeRecord } from "#src/console/saves.js";
import { inBothBrowsers, inChromium, openTab, plainSimulator } from "../../../support/simulator.js";

const background = async (tab) => (await tab.picture()).pixels.at(-1);
const paddleY = async (tab) => (await tab.state()).paddle.y;

inBothBrowsers("playing in the simulator", (browser) => {
  const open = async (options, records) =>
    openTab((await plainSimulator(records)).address, { browser, ...options });

  it("opens on Squash with the tools shut, and runs by the browser's own clock", async () => {
    const tab = await open({ realTime: true, tools: false });
    assert.equal(await tab.text("tools"), "");
    await tab.tap("Space", "F2");
    await tab.textMatching("state", /"phase": "playing"[^}]*"x":\d\d/);
    if (browser !== "chromium") return;
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("Save PNG")]);
    assert.equal(download.suggestedFilename(), "squash.png");
  });

  it("loses Squash by key presses, and wins it", async () => {
    const tab = await open();
    assert.equal(await background(tab), 0x0000ff);
    await tab.tap("Enter");
    await tab.wait(17_000);
    let state = await tab.state();
    assert.deepEqual([state.phase, state.score, state.ball.x, state.ball.y], ["lost", 1, 624, 247]);
    assert.equal(await background(tab), 0xff0000);

    await tab.tap("Space");
    for (state = await tab.state(); state.phase === "playing"; state = await tab.state()) {
      const { ball, paddle } = state;
      const steps = ball.dx > 0 ? 496 - ball.x : 496 + ball.x;
      // The ball's Y runs up and down between 0 and 464.
      const folded = Math.abs(ball.y + ball.dy * steps) % 928;
      const distance = Math.min(folded, 928 - folded) - 24 - paddle.y;
      await tab.hold(distance < 0 ? "ArrowUp" : "ArrowDown", Math.abs(distance) * 2);
      await tab.wait(steps * 4 - Math.abs(distance) * 2 + 20);
    }
    assert.deepEqual([state.phase, state.score], ["won", 10]);
    assert.equal(await background(tab), 0x00ff00);
  });

  it("can be played with a mouse alone, and Space then goes to the game", async () => {
    const tab = await open();
    await tab.click("Restart");
    await tab.page.mouse.move(...(await tab.centreOf("Down")));
    await tab.page.mouse.down();
    await tab.wait(100);
    await tab.page.mouse.move(0, 0);
    await tab.page.mouse.up();
    await tab.wait(100);
    assert.equal(await paddleY(tab), 258);
    await tab.click("Bowling");
    await tab.tap("Space", "ArrowUp");
    assert.equal((await tab.state()).level, 2);
  });

  it("sounds the game's notes at the chosen volume, and none for a replay", async () => {
    const tab = await open({}, { page: encodeRecord(1, { volume: 100 }) });
    for (const volume of [50, 0]) {
      await tab.tap("r", "Space");
      await tab.wait(1980);
      await tab.wait(220, 250);
      await tab.choose("volume", volume);
    }
    await tab.choose("volume", 100);
    await tab.rewindTo(1900);
    await tab.click("Play");
    await tab.wait(400, 250);
    // The paddle's bounce, at 1,984 ms, is 40 ms of 660 Hz and then 60 of 880.
    const heard = await tab.listen(
      [0, 1980],
      [1998, 2018],
      [2040, 2075],
      [2120, 4180],
      [4240, 4275],
      [4400, 4800],
    );
    assert.deepEqual(
      heard.map(({ hz }) => hz),
      [0, 660, 880, 0, 880, 0],
    );
    assert.ok(heard[2].peak < 0.25, "it is never harsh");
    assert.equal(Math.round(heard[2].peak / heard[4].peak), 4);
  });
});

inChromium("playing in the simulator", () => {
  const open = async (options) => openTab((await plainSimulator()).address, options);

  it("runs at one speed on monitors of 30, 60 and 240 Hz, and skips a long stall", async () => {
    const tab = await open();
    for (const hz of [30, 60, 240]) {
      await tab.tap("r", "Space");
      await tab.wait(1000, hz);
      assert.deepEqual((await tab.state()).ball, { x: 251, y: 446, dx: 1, dy: -1 }, `${hz} Hz`);
    }
    await tab.wait(5000, 0);
    assert.equal((await tab.state()).ball.x, 251);
  });

  it("counts a tap between two frames at its true length", async () => {
    const tab = await open();
    await tab.tap("Space");
    await tab.page.keyboard.down("ArrowDown");
    await tab.wait(10, 0);
    await tab.page.keyboard.up("ArrowDown");
    assert.equal(await paddleY(tab), 213);
  });

  it("has another seed at each power-on and Reset", async () => {
    const tab = await open();
    const seeds = () => tab.recorded(/^seed \d+$/gm);
    const first = await seeds();
    await tab.page.reload();
    await tab.tap("F2", "r");
    assert.equal(new Set([...first, ...(await seeds())]).size, 3);
  });

  it("releases every button and pauses when it loses the focus", async () => {
    const tab = await open();
    await tab.tap("Space");
    await tab.page.keyboard.down("ArrowDown");
    await tab.wait(100);
    await tab.send(["blur"]);
    await tab.wait(1000);
    const { paused, ball } = await tab.state();
    assert.deepEqual([paused, ball.x], [true, 26]);
    await tab.send(["focus"]);
    await tab.wait(100);
    const state = await tab.state();
    assert.deepEqual([state.paused, state.ball.x, state.paddle.y], [undefined, 51, 258]);
    await tab.page.keyboard.up("ArrowDown");
  });

  it("says what each button does in the game on show", async () => {
    const tab = await open();
    const help = () => Promise.all(["up", "down", "restart"].map((name) => tab.text(`${name}-help`)));
    const ready = await help();
    await tab.tap("Space");
    assert.deepEqual(await help(), ["paddle up", "paddle down", "start over"]);
    assert.notEqual(ready[2], "start over");
    await tab.click("Menu");
    assert.deepEqual(await help(), ["previous", "next", "choose"]);
  });
});
