import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { open } from "quadcade/test";
import { isGamePath } from "#host-sim/packing/folder/game-folder.js";
import { packagePath } from "#host-sim/paths.js";
import { scenarioPaths } from "#host-sim/scenarios/run/scenario-files.js";
import { scratchFolder } from "../support/command.js";
import { needInstalled, skipOnWindows } from "../support/prerequisite.js";
import { transcriptOf } from "../support/transcript.js";
import { spoil, startVirtualBoard } from "../support/virtual-board.js";
import { needXs } from "../support/xs.js";

const examples = packagePath("docs/examples");
const gameFolders = readdirSync(examples)
  .map((name) => join(examples, name))
  .filter(isGamePath);

/** The built-in games' files come first, since a game that is installed on a board stays in its menu. */
const groups = [
  { games: [], paths: scenarioPaths([packagePath("tests/scenarios")]) },
  ...gameFolders.map((folder) => ({ games: [folder], paths: scenarioPaths([folder]) })),
];

/** One target runs all of a group's files, so whatever a scenario leaves behind shows in a later one. */
function eachFile(optionsOf, check) {
  for (const { games, paths } of groups) {
    describe(games.length > 0 ? "of a game's folder" : "of the built-in games", () => {
      let board;
      before(async () => {
        board = await open({ ...optionsOf(), with: games });
      });
      after(() => board?.close());
      for (const path of paths)
        it(relative(packagePath(), path), async () => check(path, await transcriptOf(board, path)));
    });
  }
}

describe("every scenario file", function () {
  this.timeout(600_000);
  const onNode = new Map();
  const likeNode = (path, transcript) => assert.deepEqual(transcript, onNode.get(path));

  // For the screenshots.
  const home = process.cwd();
  before(() => process.chdir(scratchFolder()));
  after(() => process.chdir(home));

  describe("passes on node", () => {
    eachFile(
      () => ({ target: "node" }),
      (path, transcript) => onNode.set(path, transcript),
    );
  });

  describe("gives the same states, pictures and log on xs", () => {
    before(function () {
      return needXs(this);
    });
    eachFile(() => ({ target: "xs" }), likeNode);
  });

  describe("gives the same on sdk", () => {
    before(function () {
      needInstalled(this, "MODDABLE");
      skipOnWindows(this, "it runs on Linux and macOS");
    });
    eachFile(() => ({ target: "sdk" }), likeNode);
  });

  describe("gives the same on the virtual board, through its jumpers and a faulty cable", () => {
    let virtual;
    const restarts = [];
    before(async function () {
      virtual = await startVirtualBoard(this, { onRestart: (_, how) => restarts.push(how) });
      spoil(virtual.cable, 200);
    });
    after(() => virtual?.stop());
    eachFile(() => ({ target: virtual.path, wired: true, install: true }), likeNode);
    describe("and in normal play between them", () => {
      it("never restarts", () => assert.deepEqual(restarts, []));
    });
  });
});
