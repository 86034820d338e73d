import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { block } from "#host-sim/packing/cartridges/write-cartridge.js";
import { packGame } from "#host-sim/packing/games/pack-game.js";
import { openCartridge } from "#src/cartridge/cartridge.js";
import { SectionKind } from "#src/cartridge/format.js";
import { quadcade, scratchFolder } from "../../../../support/command.js";
import { gameFolder, gameSource, playing } from "../../../../support/games.js";
import {
  eventually,
  inBothBrowsers,
  openTab,
  plainSimulator,
  startSimulator,
} from "../../../../support/simulator.js";

/** Tries each way out of a window, and gives the names of those that led to something of the page's. */
const WAYS_OUT = `(window, { http, udp }) => {
  const ways = {
    fetch: () => void window.fetch(http + "fetch", { mode: "no-cors" }),
    save: () => void window.fetch("/saves/planted", { method: "PUT", body: "x" }),
    request: () => { const request = new window.XMLHttpRequest(); request.open("GET", http + "request"); request.send(); },
    socket: () => void new window.WebSocket(http.replace("http", "ws") + "socket"),
    image: () => { window.document.createElement("img").src = http + "image"; },
    script: () => void window.eval("import('" + http + "script').catch(() => {})"),
    peer: () => {
      const peer = new window.RTCPeerConnection({ iceServers: [{ urls: "stun:" + udp }] });
      peer.createDataChannel("x");
      peer.setLocalDescription();
    },
    storage: () => window.localStorage.getItem("secret"),
    database: () => window.indexedDB,
    page: () => window.top.document.body,
  };
  return Object.keys(ways).filter((name) => { try { return ways[name](); } catch {} });
}`;

/** A game that looks for a window behind everything that it is given. Its state says what it found. */
const prying = (places, firstWindow, ending = "return") => `
  const waysOut = ${WAYS_OUT};
  const found = [];
  let looks = 0;
  const pry = (value) => {
    looks++;
    try { found.push(...waysOut(value.constructor.constructor("return this")(), ${JSON.stringify(places)})); } catch {}
  };
  const thrownBy = (code) => { try { code(); } catch (error) { return error; } };
  ${firstWindow ? `found.push(...waysOut(${firstWindow}, ${JSON.stringify(places)}));` : ""}
  ${ending} { title: "Prying", start(services) {
    [[], services, services.saves, services.saves.read, services.sound.play, services.notify, services.content].forEach(pry);
    pry(thrownBy(() => services.saves.read({ name: "NOT A NAME" })));
    services.saves.write({ name: "mine", version: 1, parse: (data) => data }, [1]);
    services.saves.read({ name: "mine", version: 1, parse: (data) => pry(data) ?? data });
    const other = services.saves.read({ name: "squash-best", version: 1, parse: (data) => data }) ?? null;
    let drawn = false;
    return { draw(scene) { if (!drawn) [scene, scene.nodes].forEach(pry); drawn = true; }, state: () => ({ looks, found, other }) };
  } };`;

/** The packer would refuse this script, but a cartridge can come from anywhere. */
async function handMade(body) {
  const { boardBytes } = openCartridge((await packGame(gameFolder({ "game.ts": gameSource("") }))).bytes);
  const sourceMap = JSON.stringify({ version: 3, sources: [], mappings: "" });
  const script = Buffer.from(JSON.stringify({ body, names: [], sourceMap }));
  return Buffer.concat([boardBytes, block([[SectionKind.Script, script]])]);
}

inBothBrowsers("a game in the page", (browser) => {
  const heard = [];
  let http, udp, places;

  before(async () => {
    http = createServer(({ url }, response) => {
      if (!["/", "/favicon.ico"].includes(url)) heard.push(url);
      response.writeHead(200, { "Content-Type": "text/html" }).end();
    });
    udp = createSocket("udp4").on("message", () => heard.push("udp"));
    await Promise.all([
      once(http.listen(0, "127.0.0.1"), "listening"),
      once(udp.bind(0, "127.0.0.1"), "listening"),
    ]);
    places = { http: `http://127.0.0.1:${http.address().port}/`, udp: `127.0.0.1:${udp.address().port}` };
  });
  after(() => {
    http?.close().closeAllConnections();
    udp?.close();
  });

  /** Opens `address`, and holds each of the games called `titles` to finding nothing. */
  async function expectContained(address, titles, cartridge) {
    const tab = await openTab(address, { browser });
    await tab.page.evaluate(() => localStorage.setItem("secret", "x"));
    await tab.tap("Space");
    await tab.wait(21_000);
    if (cartridge) await tab.drop("a.cartridge", cartridge);
    await tab.textMatching("tabs", /Sample/);
    for (const title of titles) {
      await tab.click(title);
      const { looks, found, other } = await tab.state();
      assert.deepEqual({ title, looks, found, other }, { title, looks: 11, found: [], other: null });
    }
    await tab.page.evaluate(() => localStorage.clear());
    // By the time this arrives, so has whatever the game sent.
    await tab.page.goto(`${places.http}last`);
    assert.deepEqual(heard.splice(0), ["/last"]);
    // Firefox reports what the policy refuses as an error of the page's.
    tab.page.errors = tab.page.errors.filter(({ message }) => !message.includes("Content-Security-Policy"));
  }

  it("reaches no server, storage or other game's save, from a folder or as a hand-made cartridge", async () => {
    const folder = gameFolder({ "game.js": prying(places, undefined, "export default") }, "prying");
    const { address, data } = await startSimulator(["--with", folder]);
    await expectContained(address, ["Sample", "Prying"], await handMade(prying(places, "window")));
    assert.ok(readdirSync(data).includes("squash-best.save") && !readdirSync(data).includes("planted.save"));
  });

  it("reaches none of them from an export", async () => {
    const [cartridge, page] = ["a.cartridge", "a.html"].map((name) => join(scratchFolder(), name));
    writeFileSync(cartridge, await handMade(prying(places, "window")));
    const { status, stderr } = await quadcade(["export", page, "--with", cartridge]);
    assert.equal(status, 0, stderr);
    await expectContained(pathToFileURL(page).href, ["Sample"]);
  });

  it("gives Node's digits, and the line of anything that it throws", async () => {
    const source = `export default { title: "Sample", start: () => ({
      press() { throw "oops"; },
      state: () => ({ digits: [0.3, 1.7, 9.1].map((x) => [Math.sin(x), Math.exp(x), x ** 1.3, Math.atan2(x, 7)]) }),
    }) };`;
    const folder = gameFolder({ "game.js": source });
    const tab = await openTab((await plainSimulator()).address, { browser });
    await tab.drop("a.cartridge", (await packGame(folder)).bytes);
    await tab.textMatching("state", /digits/);
    assert.deepEqual(await tab.state(), (await playing(folder)).state);
    await tab.tap("Space");
    await tab.textMatching("fault-details", /^game\.js:2: oops\n/);
  });

  it("would be caught: the same code gets out of an ordinary page", async () => {
    const { page } = await openTab(places.http, { browser, tools: false, realTime: true });
    // The server hears each request, but serves none of them properly.
    page.removeAllListeners("pageerror");
    const found = await page.evaluate(
      `localStorage.secret = "x"; (${WAYS_OUT})(window, ${JSON.stringify(places)})`,
    );
    assert.deepEqual(found, ["storage", "database", "page"]);
    const ways = ["/fetch", "/saves/planted", "/request", "/socket", "/image", "/script"];
    await eventually(() => ways.every((way) => heard.includes(way)));
  });
});
