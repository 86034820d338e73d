// The folder simulator-1 holds the page's own records as their first version wrote them. Never change it.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { FolderStore } from "#host-sim/files/folder-store.js";
import { Bindings } from "#host-sim/simulator/page/input/bindings.js";
import { Preferences } from "#host-sim/simulator/page/saves/preferences.js";
import { Saves } from "#src/console/saves.js";

const saves = new Saves(new FolderStore(fileURLToPath(new URL("simulator-1", import.meta.url))), assert.fail);

describe("The simulator's version 1 records", () => {
  it("give it the remapped gamepad", () => {
    const bindings = new Bindings(saves);
    const meanings = ["a1!", "b0", "a3-"].map((name) => bindings.meaningOf({ name }));
    assert.deepEqual(meanings, ["up", "down", "reset"]);
  });

  it("give it the volume and the language", () => {
    const { volume, language } = new Preferences(saves, { language: "en", sinceMs: 0 });
    assert.deepEqual([volume, language], [30, "fr"]);
  });
});
