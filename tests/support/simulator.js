import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { commandPath, scratchFolder } from "./command.js";
import { needProgram } from "./prerequisite.js";

let browser;
/** What the running test has started. */
const leftovers = [];

afterEach(async () => {
  for (const end of leftovers.splice(0).reverse()) await end();
});
after(() => browser?.close());

/** For `before`. All the tests share one Chromium, found by QUADCADE_CHROMIUM or on PATH. */
export async function needBrowser() {
  browser ??= await chromium.launch({
    executablePath:
      process.env.QUADCADE_CHROMIUM ?? needProgram(this, "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Runs `quadcade play` on a free port, with saves in `data`, until `stop` or the end of the test. */
export async function startSimulator(
  args = [],
  { data = scratchFolder(), command = commandPath, shared } = {},
) {
  const all = [command, "play", "--no-open", "--port", "0", "--data", data, ...args];
  const child = spawn(process.execPath, all);
  const exited = once(child, "exit");
  const stop = () => child.kill() && exited;
  if (!shared) leftovers.push(stop);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  assert.match(String(address), /^http:/, errors);
  return { address, data, stop };
}

/** Runs in the page: time passes only when a test says so, and the notes played are kept. */
function installStandIns() {
  let now = 0;
  let waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.passTime = (ms, hz) => {
    const start = now;
    const frames = hz ? Math.max(1, Math.ceil((ms * hz) / 1000)) : 0;
    for (let frame = 1; frame <= frames; frame++) {
      now = Math.min(start + (frame * 1000) / hz, start + ms);
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
    now = start + ms;
  };
  window.notes = [];
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (hz, time) {
    window.notes.push(hz);
    return setValueAtTime.call(this, hz, time);
  };
}

/** A browser profile of its own. `options` are those of Playwright's contexts. */
export async function newProfile(options = {}) {
  const profile = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  leftovers.push(() => profile.close());
  profile.setDefaultTimeout(60_000);
  if (!options.realTime) await profile.addInitScript(installStandIns);
  return profile;
}

/** Opens the simulator, with its tools unless `tools` is false. */
export async function openTab(address, { profile, tools = true, ...options } = {}) {
  const tab = new Tab(await (profile ?? (await newProfile(options))).newPage());
  await tab.page.goto(address);
  if (tools) await tab.tap("F2");
  return tab;
}

/** The page, as a player uses it. */
class Tab {
  constructor(page) {
    this.page = page;
  }

  /** Lets `ms` pass on a monitor of `hz`. At 0 Hz no frame comes. The default is the cheapest that drops no time. */
  wait(ms, hz = 5) {
    return this.page.evaluate(([ms, hz]) => window.passTime(ms, hz), [ms, hz]);
  }

  async tap(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async hold(key, ms) {
    await this.page.keyboard.down(key);
    await this.wait(ms);
    await this.page.keyboard.up(key);
  }

  /** By its label, with the mouse. */
  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** An element's text, once a frame has been drawn. */
  text(id) {
    return this.page.evaluate((id) => {
      window.passTime?.(0, 60);
      return document.getElementById(id).textContent;
    }, id);
  }

  /** Waits for what the page does in the background. */
  async textMatching(id, pattern) {
    for (let tries = 0; tries < 1200; tries++) {
      // The page may be in the middle of a reload.
      const text = await this.text(id).catch(() => "");
      if (pattern.test(text)) return text;
      await this.page.waitForTimeout(50);
    }
    assert.match(await this.text(id), pattern);
  }

  async state() {
    return JSON.parse(await this.text("state"));
  }

  /** The screen's size, and its pixels as 0xRRGGBB. */
  async picture() {
    await this.wait(0);
    const url = await this.page.evaluate(() => document.getElementById("screen").toDataURL());
    const { decode } = await import("fast-png");
    const { width, height, data } = decode(Buffer.from(url.split(",")[1], "base64"));
    const rgb = (_, at) => (data[at * 4] << 16) | (data[at * 4 + 1] << 8) | data[at * 4 + 2];
    return { width, height, pixels: Array.from({ length: width * height }, rgb) };
  }

  async rewindTo(ms) {
    await this.wait(0);
    await this.page.getByLabel("Timeline").fill(String(ms));
    await this.page.keyboard.press("Escape");
  }

  /** Clicks a button that saves a file. */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(label)]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
  }

  drop(name, text) {
    return this.page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  }

  notes() {
    return this.page.evaluate(() => window.notes.splice(0));
  }
}
