import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { commandPath, scratchFolder } from "./command.js";
import { pixelsOf } from "./png.js";
import { needProgram } from "./prerequisite.js";

const VIEWPORT = { width: 1320, height: 700 };
const PATIENCE_MS = 60_000;

let browsers = {};
let commonPages = {};
let commonSimulator;
/** What the running test has started. */
const leftovers = [];

export async function endLeftovers() {
  for (const end of leftovers.splice(0).reverse()) await end();
}

/** A parallel worker does this after each file, and then goes on to another. */
export async function closeShared() {
  await Promise.all([commonSimulator?.stop(), ...Object.values(browsers).map((each) => each.close())]);
  browsers = {};
  commonPages = {};
  commonSimulator = undefined;
}

/** For `before`. All the tests share one Chromium, found by QUADCADE_CHROMIUM or on PATH. */
async function needBrowser() {
  const { chromium } = await import("playwright-core");
  browsers.chromium ??= await chromium.launch({
    executablePath:
      process.env.QUADCADE_CHROMIUM ?? needProgram(this, "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Playwright drives only its own build of Firefox, so this one is Puppeteer's. `Tab` uses what the two share. */
async function needFirefox() {
  const { launch } = await import("puppeteer-core");
  browsers.firefox ??= await launch({
    browser: "firefox",
    executablePath: process.env.QUADCADE_FIREFOX ?? needProgram(this, "firefox-esr", "firefox"),
    defaultViewport: VIEWPORT,
    timeout: PATIENCE_MS,
    // One process for all the pages costs far less than one each.
    extraPrefsFirefox: {
      "dom.ipc.processCount": 1,
      "dom.ipc.keepProcessesAlive.web": 1,
      "fission.autostart": false,
    },
  });
}

/** The browser that the files now being loaded declare their tests for. */
let declaringFor = "chromium";

/** Declares tests for Chromium, which `firefox.full.js` declares again for Firefox. `tests` gets the browser's name. */
export function inBothBrowsers(title, tests) {
  const browser = declaringFor;
  describe(`${title}, in ${browser}`, () => {
    before(browser === "firefox" ? needFirefox : needBrowser);
    tests(browser);
  });
}

export function inChromium(title, tests) {
  if (declaringFor === "chromium") inBothBrowsers(title, tests);
}

/** Loads test files a second time, for their `inBothBrowsers` tests. */
export async function declareForFirefox(urls) {
  declaringFor = "firefox";
  for (const url of urls) await import(`${url}?firefox`);
  declaringFor = "chromium";
}

/** Resolves to the first truthy result of `look`, for what happens in the background. */
export async function eventually(look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(30)) {
    const result = await Promise.resolve()
      .then(look)
      .catch(() => undefined);
    if (result) return result;
  }
  assert.fail(`it never held: ${look}`);
}

/** Runs `quadcade play` with saves in `data`, until `stop` or the end of the test. */
export async function startSimulator(
  args = [],
  { data = scratchFolder(), command = commandPath, port = 0, shared } = {},
) {
  const all = [command, "play", "--no-open", "--port", port, "--data", data, ...args];
  const child = spawn(process.execPath, all);
  const exited = once(child, "exit");
  const stop = () => child.kill("SIGKILL") && exited;
  if (!shared) leftovers.push(stop);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  assert.match(String(address), /^http:/, errors);
  return { address, data, stop, child, port: new URL(address).port };
}

/** A simulator with no options, which the tests share. Its data folder is emptied, and then given `records`. */
export async function plainSimulator(records = {}) {
  commonSimulator ??= await startSimulator([], { shared: true });
  const { data } = commonSimulator;
  for (const file of readdirSync(data)) rmSync(join(data, file), { recursive: true });
  for (const [name, record] of Object.entries(records)) writeFileSync(join(data, `${name}.save`), record);
  return commonSimulator;
}

/** A record's JSON data, or undefined. */
export function savedIn({ data }, name) {
  if (!readdirSync(data).includes(`${name}.save`)) return undefined;
  return JSON.parse(readFileSync(join(data, `${name}.save`), "utf8").replace(/^\w+:\d+:/, ""));
}

/** Runs in the page: time passes only when a test says so, sound is rendered offline, and saved files are kept. */
function installStandIns() {
  let now = 0;
  let waiting = [];
  performance.now = () => now;
  window.realFrame = requestAnimationFrame.bind(window);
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
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 8 * 24_000, 24_000);
      window.sound = this;
    }
    get currentTime() {
      return now / 1000;
    }
    get state() {
      return "running";
    }
  };
  // Each tab of a test stands for a window that the player is using.
  document.hasFocus = () => true;
  Object.defineProperty(document, "hidden", { value: false });
  addEventListener(
    "blur",
    (event) => event.isTrusted && event.target === window && event.stopImmediatePropagation(),
  );
  window.blobs = [];
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => window.blobs.push(blob) && createObjectURL(blob);
  HTMLAnchorElement.prototype.click = function () {
    window.blobs.at(-1).name = this.download;
  };
}

/** A browser profile of its own. `options` are those of Playwright's contexts. */
export async function newProfile({ browser = "chromium", ...options } = {}) {
  const profile = await newContext(browser, options);
  leftovers.push(() => profile.close());
  return profile;
}

function newContext(browser, options) {
  return browser === "firefox"
    ? browsers.firefox.createBrowserContext()
    : browsers.chromium.newContext({ viewport: VIEWPORT, ...options });
}

async function newPage(profile, scripts) {
  const page = Object.assign(await profile.newPage(), { errors: [] });
  page.setDefaultTimeout(PATIENCE_MS);
  for (const script of scripts) await (page.addInitScript ?? page.evaluateOnNewDocument).call(page, script);
  page.on("dialog", (dialog) => dialog.accept());
  page.on("pageerror", (error) => page.errors.push(error));
  return page;
}

/** A new page costs a process, so the tests that need no special one take turns on this. Leave no key down on it. */
async function commonPage(browser) {
  commonPages[browser] ??= await newPage(await newContext(browser), [installStandIns]);
  const page = commonPages[browser];
  leftovers.push(async () => {
    if (page.url() === "about:blank") return;
    // A write that came late would land in the next test's folder.
    if (page.url() === commonSimulator?.address)
      await eventually(() => page.evaluate(() => !Object.keys(localStorage).join().includes("waiting")));
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    if (page.viewportSize?.().width !== VIEWPORT.width) await page.setViewportSize?.(VIEWPORT);
  });
  return page;
}

/** Opens the simulator, with its tools unless `tools` is false. `prepare` runs in the page, before its script. */
export async function openTab(address, { browser = "chromium", tools = true, ...special } = {}) {
  const { profile, realTime, prepare, ...options } = special;
  const scripts = [!realTime && installStandIns, prepare].filter(Boolean);
  const page = await (Object.keys(special).length === 0
    ? commonPage(browser)
    : newPage(profile ?? (await newProfile({ browser, ...options })), scripts));
  leftovers.unshift(() => assert.deepEqual(page.errors.splice(0), [], "the page threw"));
  const tab = new Tab(page);
  await page.goto(address);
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
    for (const key of keys) await this.page.keyboard.press(key === "Space" ? " " : key);
  }

  async hold(key, ms) {
    await this.page.keyboard.down(key);
    await this.wait(ms);
    await this.page.keyboard.up(key);
  }

  /** Events that no driver can make, on the window: `[type, fields]`. */
  send(...events) {
    return this.page.evaluate((events) => {
      for (const [type, fields] of events)
        dispatchEvent(type.startsWith("key") ? new KeyboardEvent(type, fields) : new Event(type));
    }, events);
  }

  /** Where a control is, by its label or its "#id". It must be in sight, with nothing over it. */
  async centreOf(name) {
    const centre = await this.page.evaluate((name) => {
      window.passTime?.(0, 60);
      const target = name.startsWith("#")
        ? document.querySelector(name)
        : [...document.querySelectorAll("button")].find(
            (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent) === name,
          );
      target?.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target?.getBoundingClientRect() ?? {};
      const centre = [x + width / 2, y + height / 2];
      return target?.contains(document.elementFromPoint(...centre)) && centre;
    }, name);
    assert.ok(centre, `${name} is not in sight`);
    return centre;
  }

  async click(name) {
    await this.page.mouse.click(...(await this.centreOf(name)));
  }

  /** The window's place of a pixel of the console's screen. */
  async placeOf(x, y) {
    const { left, top, width } = await this.page.evaluate(() =>
      document.getElementById("screen").getBoundingClientRect().toJSON(),
    );
    return [Math.ceil(left + (x * width) / 640), Math.ceil(top + (y * width) / 640)];
  }

  async clickScreen(x, y) {
    await this.page.mouse.click(...(await this.placeOf(x, y)));
  }

  /** Sets a list or a slider, as a choice made in it does. */
  choose(id, value) {
    return this.page.evaluate(
      ([id, value]) => {
        window.passTime?.(0, 60);
        const control = Object.assign(document.getElementById(id), { value });
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      },
      [id, String(value)],
    );
  }

  /** Resolves once the page has laid itself out anew. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height });
    await this.wait(0);
    await this.page.evaluate(() => new Promise((resolve) => realFrame(() => realFrame(resolve))));
  }

  /** The cabinet's controls that are out of sight, cut off, under another or too low for a finger. */
  misfits() {
    return this.page.evaluate(() => {
      const wanted = "#screen, .arcade, #menu, #language, #tools-toggle, #tabs :not([hidden])";
      const fits = (control) => {
        const { left, top, right, bottom, height } = control.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const edges = [
          [left + 2, y],
          [right - 2, y],
          [x, top + 2],
          [x, bottom - 2],
        ];
        return height >= 44 && edges.every((edge) => control.contains(document.elementFromPoint(...edge)));
      };
      return [...document.querySelectorAll(wanted)]
        .filter((each) => !fits(each))
        .map((each) => each.id || each.textContent);
    });
  }

  /** By its id or a selector: an element's text once a frame has been drawn, or none while it is hidden. */
  text(id) {
    return this.page.evaluate((id) => {
      window.passTime?.(0, 60);
      const target = document.getElementById(id) ?? document.querySelector(id);
      return target.checkVisibility() ? target.textContent.trim() : "";
    }, id);
  }

  /** Waits for what the page does in the background, a reload included. */
  async textMatching(id, pattern) {
    await eventually(async () => pattern.test(await this.text(id))).catch(async () =>
      assert.match(await this.text(id), pattern),
    );
  }

  async state() {
    return JSON.parse(await this.text("state"));
  }

  /** The size of the screen's canvas, and its pixels as 0xRRGGBB. */
  async picture() {
    await this.wait(0);
    const url = await this.page.evaluate(() => document.getElementById("screen").toDataURL());
    return pixelsOf(Buffer.from(url.split(",")[1], "base64"));
  }

  rewindTo(ms) {
    return this.choose("timeline", ms);
  }

  /** Clicks a button that saves a file. */
  async download(label) {
    await this.click(label);
    const { name, base64 } = await eventually(() =>
      this.page.evaluate(async () => {
        const blob = window.blobs.pop();
        const bytes = new Uint8Array(await blob.arrayBuffer());
        return {
          name: blob.name,
          base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
        };
      }),
    );
    const [path, bytes] = [join(scratchFolder(), name), Buffer.from(base64, "base64")];
    writeFileSync(path, bytes);
    return { name, path, bytes };
  }

  /** The lines of a recording that match. */
  async recorded(pattern) {
    return String((await this.download("#save-scenario")).bytes).match(pattern) ?? [];
  }

  drop(name, content) {
    return this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        const event = new Event("drop", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
      },
      [name, [...Buffer.from(content)]],
    );
  }

  /** Renders all that has sounded, which can be done once. Gives the pitch and the peak within each `[fromMs, toMs]`. */
  listen(...spans) {
    return this.page.evaluate(async (spans) => {
      const rendered = await window.sound.startRendering();
      const samplesAMs = rendered.sampleRate / 1000;
      return spans.map(([fromMs, toMs]) => {
        const samples = rendered.getChannelData(0).slice(fromMs * samplesAMs, toMs * samplesAMs);
        const peak = Math.max(...samples.map(Math.abs));
        const rises = [...samples.keys()].filter((at) => samples[at - 1] < 0 && samples[at] >= 0);
        const hz = ((rises.length - 1) * rendered.sampleRate) / (rises.at(-1) - rises[0]);
        return peak < 0.001 ? { hz: 0, peak: 0 } : { hz: Math.round(hz / 20) * 20, peak };
      });
    }, spans);
  }
}
