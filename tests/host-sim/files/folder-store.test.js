import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { FolderStore } from "#host-sim/files/folder-store.js";
import { encodeRecord, Saves } from "#src/console/saves.js";
import { SETTINGS_RECORD } from "#src/console/settings.js";
import { scratchFolder } from "../../support/command.js";
import { skipOnWindows } from "../../support/prerequisite.js";

const NOBODY = 65534;
const DEFAULT_SETTINGS = { sound: true };

function savesIn(folder) {
  const notices = [];
  return { notices, saves: new Saves(new FolderStore(folder), (notice) => notices.push(notice.en)) };
}

describe("The folder store", () => {
  it("makes its folder at the first write, and not before", () => {
    const folder = join(scratchFolder(), "données", "de jeu");
    const store = new FolderStore(folder);
    store.remove("a");
    assert.deepEqual([store.names(), store.read("a"), existsSync(folder)], [[], undefined, false]);
    store.write("a", "one");
    assert.equal(readFileSync(join(folder, "a.save"), "utf8"), "one\n");
  });

  it("sees what another store does to the folder, and lists only records", () => {
    const folder = scratchFolder();
    const [one, other] = [new FolderStore(folder), new FolderStore(folder)];
    for (const file of ["notes.txt", "a - Copy.save", ".a.draft"]) writeFileSync(join(folder, file), "x");
    for (const name of ["c", "b", "a"]) one.write(name, "first");
    other.write("a", "second");
    other.remove("b");
    assert.deepEqual([one.names(), one.read("a"), one.read("b")], [["a", "c"], "second", undefined]);
  });

  it("refuses a name that is a path, and a record that a board could not hold", () => {
    const store = new FolderStore(scratchFolder());
    for (const method of ["read", "write", "remove"])
      assert.throws(() => store[method]("../a", "x"), RangeError);
    assert.throws(() => store.write("a", "x".repeat(401)), RangeError);
  });

  it("reads a record that an editor saved again", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "settings.save"), `\ufeff${encodeRecord(1, DEFAULT_SETTINGS)}\r\n\r\n`);
    assert.deepEqual(savesIn(folder).saves.read(SETTINGS_RECORD), DEFAULT_SETTINGS);
  });

  const DAMAGE = {
    "an empty file": (path) => writeFileSync(path, ""),
    "a cut file": (path) => writeFileSync(path, encodeRecord(1, DEFAULT_SETTINGS).slice(0, -3)),
    "a huge file": (path) => writeFileSync(path, Buffer.alloc(100_000, 0xfe)),
    "a folder": (path) => mkdirSync(path),
  };
  for (const [what, damage] of Object.entries(DAMAGE)) {
    it(`has ${what} reported as a damaged save`, () => {
      const folder = scratchFolder();
      damage(join(folder, "settings.save"));
      const { saves, notices } = savesIn(folder);
      assert.equal(saves.read(SETTINGS_RECORD), undefined);
      assert.match(notices.join(), /damaged/);
    });
  }

  it("leaves a newer version's record alone, even a longer one than today's", () => {
    const folder = scratchFolder();
    const record = encodeRecord(2, "x".repeat(5000));
    writeFileSync(join(folder, "settings.save"), record);
    assert.equal(savesIn(folder).saves.write(SETTINGS_RECORD, DEFAULT_SETTINGS), false);
    assert.equal(new FolderStore(folder).read("settings"), record);
  });

  it("gives a notice and leaves no litter when it can't write", () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "settings.save"));
    const { saves, notices } = savesIn(folder);
    assert.equal(saves.write(SETTINGS_RECORD, DEFAULT_SETTINGS), false);
    assert.match(notices.join(), /Not saved/);
    assert.deepEqual(readdirSync(folder), ["settings.save"]);
  });

  it("takes a save that Notepad named for the save itself", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "a.save.txt"), "one");
    const store = new FolderStore(folder);
    assert.deepEqual([store.names(), store.read("a")], [["a"], "one"]);
    store.write("a", "two");
    assert.deepEqual([readdirSync(folder), store.read("a")], [["a.save.txt"], "two"]);
    store.remove("a");
    assert.deepEqual(readdirSync(folder), []);
  });

  it("takes no notice of what a killed write left", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "settings.save.2890147763"), "x");
    const store = new FolderStore(folder);
    assert.deepEqual([store.names(), store.read("settings")], [[], undefined]);
  });

  it("neither calls a save that it may not read damaged, nor replaces it", function () {
    skipOnWindows(this, "its permissions are not modes");
    const folder = mkdtempSync(join(tmpdir(), "quadcade-test-"));
    const { saves, notices } = savesIn(folder);
    const record = encodeRecord(1, { sound: false });
    writeFileSync(join(folder, "settings.save"), record, { mode: 0 });
    chmodSync(folder, 0o777);
    // Root may read anything.
    const user = process.geteuid();
    if (user === 0) process.seteuid(NOBODY);
    try {
      assert.equal(saves.read(SETTINGS_RECORD), undefined);
      assert.deepEqual(
        [saves.write(SETTINGS_RECORD, DEFAULT_SETTINGS), saves.remove(SETTINGS_RECORD)],
        [false, false],
      );
      assert.doesNotMatch(notices.join(), /damaged/);
      assert.match(
        new FolderStore(folder).faults().join(),
        /settings\.save cannot be read: permission denied/,
      );
      process.seteuid(user);
      chmodSync(join(folder, "settings.save"), 0o600);
      assert.equal(new FolderStore(folder).read("settings"), record);
    } finally {
      process.seteuid(user);
      rmSync(folder, { recursive: true });
    }
  });

  it("never shows half a record to two processes that write at once", async function () {
    skipOnWindows(this, "Windows refuses to replace a file that is being read");
    const folder = scratchFolder();
    const script = `
      import assert from "node:assert";
      import { FolderStore } from "#host-sim/files/folder-store.js";
      const [folder, letter] = process.argv.slice(1);
      const store = new FolderStore(folder);
      store.write(letter, "mine");
      for (let round = 0; round < 150; round++) {
        store.write("shared", letter.repeat(400));
        assert.match(store.read("shared"), /^(a{400}|b{400})$/);
      }`;
    const run = (letter) =>
      promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, folder, letter]);
    await Promise.all([run("a"), run("b")]);
    assert.deepEqual(readdirSync(folder).sort(), ["a.save", "b.save", "shared.save"]);
  });
});
