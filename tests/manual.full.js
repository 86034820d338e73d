// Follows the manual's pages as they are written. The steps that need a board use the virtual one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "#host-sim/paths.js";
import { quadcade, scratchFolder } from "./support/command.js";
import { startVirtualBoard } from "./support/virtual-board.js";
import { needXs } from "./support/xs.js";

/** These wait for a person, or need the makers' tools. The tests of the simulator, of flashing and of the image run them. */
const NOT_FOLLOWED = /^(npm|quadcade (play|flash|doctor --test|virtual-board))\b|--target qemu/;
const ON_A_BOARD = ["install", "list", "remove", "language"];

/** The lines of a diff that start with a space or with `sign`. */
function side(diff, sign) {
  const lines = diff.split("\n").filter((line) => line[0] === " " || line[0] === sign);
  return lines.map((line) => `\n${line.slice(1)}`).join("");
}

/** Writes the page's files, makes its edits to `game` and runs its commands. Gives all that each command said. */
async function follow(name, cwd, { port, game, before = () => {} }) {
  const page = readFileSync(packagePath("docs", name), "utf8");
  const said = {};
  for (const [, file, kind, text] of page.matchAll(/(?:[Ww]rite `(\S+)`:\n\n)?^```(\w+)\n(.*?)```/gms)) {
    if (file) writeFileSync(join(cwd, file), text);
    if (kind === "diff") {
      const parts = readFileSync(join(cwd, game), "utf8").split(side(text, "-"));
      assert.equal(parts.length, 2, `the starter must have this once:${side(text, "-")}`);
      writeFileSync(join(cwd, game), parts.join(side(text, "+")));
    }
    if (kind !== "sh") continue;
    for (const line of text.match(/^[^#\n]+/gm).filter((each) => !NOT_FOLLOWED.test(each))) {
      await before(line);
      const [program, ...args] = line.trim().replace("/dev/ttyUSB0", port).split(" ");
      if (program === "node") {
        said.node = execFileSync(process.execPath, args, { cwd, encoding: "utf8" });
        continue;
      }
      if (ON_A_BOARD.includes(args[0])) args.push("--port", port);
      const { status, stdout, stderr } = await quadcade(args, { cwd });
      assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
      said[args[0]] = (said[args[0]] ?? "") + stdout + stderr;
    }
  }
  return said;
}

describe("the manual, followed word for word", function () {
  this.timeout(600_000);
  let board;
  let cwd;
  beforeEach(async function () {
    await needXs(this);
    board = await startVirtualBoard(this);
    cwd = scratchFolder();
  });
  afterEach(() => board?.stop());

  it("leads from an empty folder to a tested, exported game", async () => {
    const said = await follow("tutorial.md", cwd, { game: "bee/game.ts" });
    assert.match(said.run, /2 passed/);
    assert.match(said.run, /game over, with \d+ flowers/);
    assert.match(said.check, /No faults/);
    assert.match(readFileSync(join(cwd, "bee.html"), "utf8"), /<title>/);
    assert.equal(readFileSync(join(cwd, "bee.cartridge"), "latin1").slice(0, 4), "QCAR");
  });

  it("does the same in French", async () => {
    const said = await follow("demarrage.md", cwd, { port: board.path });
    assert.match(said.run, /1 passed/);
    assert.match(said.install, /Installed/);
  });

  it("takes a class's games onto one board", async () => {
    const before = async (line) => {
      if (line !== "quadcade check class") return;
      cpSync(join(cwd, "my-game"), join(cwd, "class/ada/my-game"), { recursive: true });
      await quadcade(["new", "class/tom/my-game"], { cwd });
    };
    const said = await follow("classroom.md", cwd, { port: board.path, before });
    assert.match(said.run, /2 passed/);
    assert.equal(new Set(said.list.match(/my-game@\w{6}/g)).size, 2, said.list);
    assert.match(said.remove, /Removed/);
  });

  it("runs scenarios and a test on each target", async () => {
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(packagePath(), join(cwd, "node_modules/quadcade"), "junction");
    const said = await follow("testing.md", cwd, { port: board.path });
    assert.match(said.run, /"score":1/);
    assert.match(said.run, /frames per second/);
    assert.match(said.node, /pass 1/);
  });
});
