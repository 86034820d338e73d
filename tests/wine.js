// `npm run test:wine`: the packed package on Node for Windows, under Wine. docs/status.md says what it shows.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cachePath, packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "./support/command.js";
import { needProgram } from "./support/prerequisite.js";
import { remoteBoard } from "./support/remote-board.js";
import { folderWith } from "./support/scratch-files.js";

const NODE_PACKAGE = "nodejs=22";
/** Go's programs, esbuild and tsc among them, need a library that Wine lacks before 8.15. This one only forwards. */
const RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n";

const call = (program, args, options) => execFileSync(program, args, { stdio: "pipe", ...options });

describe("quadcade on Node for Windows, under Wine", function () {
  this.timeout(600_000);
  const nodeFolder = cachePath("windows-node");
  const tools = folderWith({ "package.json": "{}", "random.def": RANDOM_LIBRARY });
  const prefix = join(tools, "wine");
  const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
  const cwd = folderWith({
    "Défis d'Ada/rally.scenario.txt":
      "\ufefftap restart\r\nuntil score >= 1 3000\r\nstate\r\nscreenshot shots\\a.png\r\n",
    "levels/games/mine.g": "one",
    "levels/levels/one.lvl": "line\r\nfirst",
    "levels/maps/line.mtp": "SRRB\r\nCCCC",
    "levels/waves/first.wve": "1|Minion",
  });
  const game = "Défis d'Ada\\My Game";
  const source = join(cwd, "Défis d'Ada/My Game/game.ts");
  let wine;

  before(function () {
    wine = needProgram(this, "wine", "wine64");
    if (!existsSync(join(nodeFolder, "node.exe"))) {
      const from = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"];
      call(needProgram(this, "micromamba"), [
        "create",
        "--yes",
        "--prefix",
        nodeFolder,
        ...from,
        NODE_PACKAGE,
      ]);
    }
    // Without this, Wine shuts down after each command, and the next may come while it does.
    mkdirSync(prefix);
    call("wineserver", ["-p30"], { env, stdio: "ignore" });
    call(wine, ["winecfg", "-v", "win10"], { env, stdio: "ignore" });
    const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
    if (!existsSync(library))
      call(needProgram(this, "x86_64-w64-mingw32-ld"), [
        "--shared",
        "--entry=0",
        "-o",
        library,
        join(tools, "random.def"),
      ]);

    const npm = (args, folder) =>
      call(process.execPath, [process.env.npm_execpath, ...args], { cwd: folder });
    npm(["pack", "--pack-destination", tools], packagePath());
    const tarball = readdirSync(tools).find((name) => name.endsWith(".tgz"));
    npm(
      ["install", "--prefer-offline", "--ignore-scripts", "--os=win32", "--cpu=x64", `./${tarball}`],
      tools,
    );
  });

  // Wine's server for this prefix ends by itself after its last program.
  after(() => wine && call("wineserver", ["--wait"], { env }));

  /** Node can't use a Unix pipe under Wine, so the output goes to a file. */
  function start(...args) {
    const log = join(scratchFolder(), "output");
    const file = openSync(log, "w");
    const command = [join(nodeFolder, "node.exe"), join(tools, "node_modules/quadcade/host-sim/quadcade.js")];
    const child = spawn(wine, [...command, ...args], { cwd, env, stdio: ["ignore", file, file] });
    closeSync(file);
    return { child, output: () => readFileSync(log, "utf8") };
  }

  async function quadcade(expectedStatus, ...args) {
    const { child, output } = start(...args);
    const [status] = await once(child, "exit");
    assert.equal(status, expectedStatus, output());
    return output();
  }

  it("runs a scenario as Notepad saves it, here and on a remote port", async () => {
    const board = await remoteBoard();
    const targets = ["--target", "node", "--target", board.path];
    const output = await quadcade(0, "run", "Défis d'Ada", ...targets, "--junit", "out\\report.xml").finally(
      board.close,
    );
    assert.equal(output.match(/"score":1/g).length, 2);
    assert.doesNotMatch(output, /differs from this computer's code/);
    assert.match(readFileSync(join(cwd, "out/report.xml"), "utf8"), /classname="Défis d'Ada"/);
    assert.ok(existsSync(join(cwd, "shots/a.png")));
  });

  it("checks a campaign", async () => {
    assert.match(await quadcade(0, "check", "levels"), /1 level/);
  });

  it("makes a game, checks it, packs it and runs its scenario", async () => {
    await quadcade(0, "new", game);
    assert.match(await quadcade(0, "check", game), /^Fits .*No faults/ms);
    await quadcade(0, "pack", game, "mine.cartridge");
    assert.match(await quadcade(0, "run", game), /1 passed on xs/);
    assert.match(
      await quadcade(0, "run", game, "--with", "mine.cartridge", "--target", "node"),
      /1 passed on node/,
    );
  });

  it("installs that game on a virtual board, and measures it", async () => {
    const { child, output } = start("virtual-board");
    const exit = once(child, "exit");
    try {
      while (!/is running/.test(output()) && child.exitCode === null) await sleep(100);
      const port = /socket:\S+/.exec(output())?.[0];
      assert.ok(port, output());
      assert.match(await quadcade(0, "run", game, "--install", "--target", port), /1 passed on virtual/);
    } finally {
      child.kill();
      await exit;
    }
    assert.match(await quadcade(0, "bench", game), /A busy frame takes/);
  });

  it("exports a page with that game", async () => {
    await quadcade(0, "export", "out\\page.html", "--with", game);
    assert.match(readFileSync(join(cwd, "out/page.html"), "utf8"), /<title>Quadcade/);
  });

  it("serves that game", async () => {
    const { child, output } = start("play", game, "--no-open", "--port", "0", "--data", "saves");
    const exit = once(child, "exit");
    try {
      while (!/http:\S+\s/.test(output()) && child.exitCode === null) await sleep(100);
      assert.match(output(), /http:/);
      assert.match(await (await fetch(/http:\S+/.exec(output())[0])).text(), /<title>Quadcade/);
    } finally {
      child.kill();
      await exit;
    }
  });

  it("gives the file and line of that game's exception", async () => {
    writeFileSync(source, `throw new Error("oops");\r\n${readFileSync(source, "utf8")}`);
    assert.match(await quadcade(2, "run", game), /stopped at Défis d'Ada\\My Game\\game\.ts:1: Error: oops/);
  });
});
