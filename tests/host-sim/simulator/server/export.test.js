import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withSetup } from "#host-sim/simulator/server/built-page.js";
import { quadcade, scratchFolder } from "../../../support/command.js";
import { contentFolder, SMALL_CAMPAIGN } from "../../../support/content.js";
import { inBothBrowsers, inChromium, openTab } from "../../../support/simulator.js";

let exporting;

/** One export, with a campaign and a game's folder, opening on Tower Defense in French. */
function exported() {
  exporting ??= (async () => {
    const content = contentFolder({
      ...SMALL_CAMPAIGN,
      "games/two.g": "bosses\nbosses",
      "levels/bosses.lvl": "field\nboss",
      "waves/boss.wve": "0|Boss",
    });
    const file = join(scratchFolder(), "new folder", "my game.html");
    const game = join(scratchFolder(), "mine");
    mkdirSync(game);
    writeFileSync(
      join(game, "game.js"),
      'export default { title: "</script>", start: ({ best }) => ({ press: () => best.offer(7), state: () => ({ best: best.score }) }) };',
    );
    const options = ["--content", content, "--campaign", "two", "--game", "tower-defense", "--with", game];
    const { status, stderr } = await quadcade(["export", file, ...options, "--language", "fr"]);
    assert.equal(status, 0, stderr);
    return file;
  })();
  return exporting;
}

inBothBrowsers("an exported page", (browser) => {
  it("plays its campaign and its game from a disk, asks for nothing, and keeps saves in the browser", async () => {
    const tab = await openTab(pathToFileURL(await exported()).href, { browser });
    await tab.tap("Enter");
    await tab.wait(3000);
    assert.equal((await tab.state()).enemies[0].kind, "Boss");
    await tab.tap("n");
    await tab.click("</script>");
    await tab.tap("Space");
    assert.deepEqual(
      [await tab.text("pause"), await tab.text("up"), await tab.text("sending")],
      ["Pause", "Haut↑", ""],
    );
    await tab.choose("language", "en");
    assert.deepEqual(await tab.page.evaluate(() => performance.getEntriesByType("resource").length), 0);

    await tab.page.reload();
    await tab.tap("F2", "Enter");
    await tab.wait(3000);
    assert.equal((await tab.state()).level, 2);
    await tab.click("</script>");
    assert.deepEqual([(await tab.state()).best, await tab.text("up")], [7, "Up↑"]);
  });
});

inChromium("an exported page", () => {
  it("plays where gamepads, sound and storage are forbidden or missing", async () => {
    const html = readFileSync(await exported());
    const headers = { "Permissions-Policy": "gamepad=(), autoplay=()" };
    const server = createServer((_, response) => response.writeHead(200, headers).end(html));
    await once(server.listen(0, "127.0.0.1"), "listening");
    try {
      const prepare = () => {
        delete window.AudioContext;
        const get = () => {
          throw new DOMException("Access is denied", "SecurityError");
        };
        for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
      };
      const tab = await openTab(`http://127.0.0.1:${server.address().port}/`, { prepare });
      await tab.tap("Enter");
      await tab.wait(3000);
      assert.equal((await tab.state()).phase, "playing");
      await tab.textMatching("waiting", /^1 sauvegarde en attente.: le stockage du navigateur/);
      await tab.click("</script>");
      await tab.tap("Space");
      assert.equal((await tab.state()).best, 7);
    } finally {
      server.close().closeAllConnections();
    }
  });
});

describe("quadcade export", () => {
  it("writes nothing for a bad name, a bad place or faulty content", async () => {
    const folder = scratchFolder();
    const content = contentFolder({ ...SMALL_CAMPAIGN, "waves/first.wve": "1|Minon" });
    writeFileSync(join(folder, "taken"), "");
    for (const [args, message] of [
      [["notes.txt"], /ends in \.html/],
      [["taken/a.html"], /^cannot write taken\/a\.html: its path leads through a file$/m],
      [["a.html", "--content", content], /first\.wve:1:3: UnknownEnemyException/],
    ]) {
      const { status, stderr } = await quadcade(["export", ...args], { cwd: folder });
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
    assert.deepEqual(readdirSync(folder), ["taken"]);
  });

  it("keeps a user's text as text within the page", () => {
    const setup = { screens: [{ name: "</script><!-- $& $'" }] };
    const html = withSetup('<script id="setup" type="application/json"></script>', setup);
    assert.deepEqual(JSON.parse(/>([^<]*)<\/script>$/.exec(html)[1]), setup);
  });
});
