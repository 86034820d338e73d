import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeOutput } from "#host-sim/files/files.js";
import { scratchFolder } from "../../support/command.js";
import { skipOnWindows } from "../../support/prerequisite.js";

/** Runs `code` in a process of its own, within a line of shell in which it is `"$@"`. */
function inShell(line, code) {
  const script = `import { writeOutput } from "#host-sim/files/files.js"; ${code}`;
  const command = [process.execPath, "--input-type=module", "-e", script];
  return spawnSync("sh", ["-c", line, "sh", ...command], { encoding: "utf8" });
}

describe("Writing a file", () => {
  it("keeps the old file whole, and leaves no other, when the disk takes only a part", function () {
    skipOnWindows(this, "it has no ulimit");
    const folder = scratchFolder();
    const path = join(folder, "long.scenario");
    writeFileSync(path, "old");
    const { stderr } = inShell(
      'ulimit -f 8; exec "$@"',
      `process.on("SIGXFSZ", () => {}); writeOutput(${JSON.stringify(path)}, "x".repeat(100_000));`,
    );
    assert.match(stderr, /cannot write .*long\.scenario: file too large/);
    assert.deepEqual([readFileSync(path, "utf8"), readdirSync(folder)], ["old", ["long.scenario"]]);
  });

  it("writes through a link, and keeps the file's mode", function () {
    skipOnWindows(this, "its permissions are not modes");
    const folder = scratchFolder();
    const [file, link] = [join(folder, "file"), join(folder, "link")];
    writeFileSync(file, "old", { mode: 0o600 });
    symlinkSync(file, link);
    writeOutput(link, "new");
    assert.deepEqual(
      [readFileSync(file, "utf8"), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()],
      ["new", 0o600, true],
    );
  });

  it("writes into a pipe", function () {
    skipOnWindows(this, "it has no /dev/stdout");
    assert.equal(inShell('"$@" | cat', 'writeOutput("/dev/stdout", "report");').stdout, "report");
  });

  it("names a folder that is in the way", () => {
    assert.throws(() => writeOutput(scratchFolder(), "x"), /cannot write .*: it is a folder/);
  });
});
