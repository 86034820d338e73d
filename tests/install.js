// `npm run test:install`. It needs the npm registry, and installs the last commit.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "./support/command.js";

const npm = (args, cwd) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });

const gitUrl = `git+${pathToFileURL(packagePath())}`;

const SOURCES = {
  "the package of a bare clone": () => {
    const [clone, folder] = [scratchFolder(), scratchFolder()];
    execFileSync("git", ["clone", "--quiet", packagePath(), clone]);
    npm(["pack", "--pack-destination", folder], clone);
    return join(folder, readdirSync(folder)[0]);
  },
  "a git URL": () => gitUrl,
};

function listing(folder) {
  return readdirSync(folder, { recursive: true }).map(
    (name) => `${name} ${statSync(join(folder, name)).mtimeMs}`,
  );
}

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`quadcade installed from ${name}`, function () {
    this.timeout(600_000);
    const home = join(scratchFolder(), "Ada's projects");
    const installFolder = join(home, "global");
    const command = join(installFolder, "bin", "quadcade");
    // Node alone: no C compiler, npm, tar or socat.
    const env = { ...process.env, PATH: scratchFolder(), QUADCADE_CACHE: scratchFolder() };
    symlinkSync(process.execPath, join(env.PATH, "node"));
    const options = { cwd: home, env, encoding: "utf8", stdio: "pipe" };
    const run = (...args) => execFileSync(command, args, options);
    let filesAsInstalled;

    before(() => {
      mkdirSync(join(home, "campaign"), { recursive: true });
      npm(["install", "--global", "--prefix", installFolder, "--prefer-offline", source()], home);
      filesAsInstalled = listing(installFolder);

      const files = {
        "games/mine.g": "one",
        "levels/one.lvl": "line\nfirst",
        "maps/line.mtp": "SRRB\nCCCC",
        "waves/first.wve": "1|Minion",
      };
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(join(home, "campaign", path, ".."));
        writeFileSync(join(home, "campaign", path), text);
      }
      writeFileSync(join(home, "point.scenario"), "tap restart\nwait 1980\nstate\nscreenshot point.png\n");
    });

    it("makes a game, and checks it", () => {
      run("new", "mine");
      assert.match(run("check", "mine"), /^Fits .*KiB of memory.*No faults/ms);
    });

    it("has the engine with its notice, and not its compiler", () => {
      const folder = join(installFolder, "lib/node_modules/quadcade");
      assert.match(
        readFileSync(join(folder, "dist/xs/NOTICE.md"), "utf8"),
        /Lesser General.*@agoric\/xsnap/s,
      );
      assert.equal(existsSync(join(folder, "node_modules/@yowasp")), false);
    });

    it("installs it on a virtual board", async () => {
      const board = spawn(command, ["virtual-board"], options);
      try {
        const [port] = await once(createInterface(board.stdout), "line");
        run("install", "mine", "--port", port);
        assert.match(run("list", "--port", port), /mine/);
      } finally {
        board.kill();
      }
    });

    it("plays it", async () => {
      const server = spawn(command, ["play", "mine", "--no-open", "--port", "0", "--data", "saves"], options);
      try {
        const [line] = await once(createInterface(server.stdout), "line");
        const page = await fetch(line.match(/http:\S+/)[0]);
        assert.match(await page.text(), /<title>Quadcade/);
      } finally {
        server.kill();
      }
    });

    it("runs a scenario on node", () => {
      assert.equal(JSON.parse(run("run", "point.scenario")).score, 1);
      assert.equal(readFileSync(join(home, "point.png")).toString("latin1", 1, 4), "PNG");
    });

    it("runs a scenario, and the new game's, on xs", () => {
      run("run", "mine", "--target", "xs");
      assert.equal(JSON.parse(run("run", "point.scenario", "--target", "xs")).score, 1);
    });

    it("checks a campaign", () => {
      assert.match(run("check", "campaign"), /1 level/);
    });

    it("exports a page", () => {
      run("export", "mine.html", "--content", "campaign");
      assert.match(readFileSync(join(home, "mine.html"), "utf8"), /<canvas/);
    });

    it("has written nothing into the install folder", () => {
      assert.deepEqual(listing(installFolder), filesAsInstalled);
    });
  });
}
