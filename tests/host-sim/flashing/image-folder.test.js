import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { layoutFault } from "#host-sim/boards/partition-table.js";
import { readImageFolder, writeImageFolder } from "#host-sim/flashing/image-folder.js";
import { packagePath } from "#host-sim/paths.js";
import { UserError } from "#host-sim/user-error.js";
import { scratchFolder } from "../../support/command.js";
import { firmwareImage } from "../../support/firmware-image.js";
import { needInstalled, needProgram } from "../../support/prerequisite.js";

describe("An image's folder", () => {
  let folder;
  const manifest = () => JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8"));
  const rewrite = (text) => writeFileSync(join(folder, "manifest.json"), text);
  const edit = (change) => () => {
    const edited = manifest();
    change(edited, edited.builds[0].parts);
    rewrite(JSON.stringify(edited));
  };

  beforeEach(() => {
    folder = scratchFolder();
    writeImageFolder(folder, firmwareImage({ chip: "esp32s3" }));
  });

  it("has a manifest for ESP Web Tools that asks before erasing", () => {
    const { new_install_prompt_erase: asks, builds } = manifest();
    assert.equal(asks, true);
    assert.equal(builds[0].chipFamily, "ESP32-S3");
    assert.deepEqual(
      builds[0].parts.map(({ offset }) => offset),
      [0, 0x8000, 0x10000],
    );
  });

  it("reads back as it was written, after Windows has had its manifest too", () => {
    assert.deepEqual(readImageFolder(folder), firmwareImage({ chip: "esp32s3" }));
    rewrite(`\ufeff${JSON.stringify(manifest(), null, "\t").replaceAll("\n", "\r\n")}`);
    assert.deepEqual(readImageFolder(join(folder, "manifest.json")), firmwareImage({ chip: "esp32s3" }));
  });

  for (const [what, spoil, message] of [
    ["no manifest", () => rmSync(join(folder, "manifest.json")), /not a folder with a manifest.json/],
    ["a manifest that is cut short", () => rewrite("{"), /is not JSON. Get a fresh copy/],
    ["another project's manifest", () => rewrite('{"builds":[]}'), /not one that `quadcade flash` wrote/],
    ["a later version", edit(({ quadcade }) => quadcade.version++), /a newer Quadcade made it/],
    ["no builds", edit(({ builds }) => builds.pop()), /lacks a field/],
    ["a missing file", () => rmSync(join(folder, "xs_esp32.bin")), /xs_esp32.bin is missing/],
    [
      "a file that is cut short",
      () => truncateSync(join(folder, "xs_esp32.bin"), 9),
      /xs_esp32.bin has changed/,
    ],
    ["a path that leaves it", edit((_, [part]) => Object.assign(part, { path: "../a" })), /wrong path/],
    ["no partition table", edit((_, parts) => parts.splice(1, 1)), /no partition table/],
    [
      "a part over the saves",
      edit((_, [part]) => Object.assign(part, { offset: 0x3ef000 })),
      /overwrite the saves/,
    ],
  ]) {
    it(`is refused with ${what}`, () => {
      spoil();
      assert.throws(
        () => readImageFolder(folder),
        (error) => error instanceof UserError && message.test(error.message),
      );
    });
  }
});

describe("The check of a partition table, on what ESP-IDF's own tool makes", () => {
  function faultOf(context, csv) {
    const tool = join(needInstalled(context, "IDF_PATH"), "components/partition_table/gen_esp32part.py");
    const path = join(scratchFolder(), "table.bin");
    execFileSync(needProgram(context, "python3"), [tool, "--quiet", "--flash-size=4MB", csv, path]);
    return layoutFault([{ path, offset: 0x8000, bytes: readFileSync(path) }]);
  }

  it("passes ours", function () {
    assert.equal(faultOf(this, packagePath("hardware", "partitions.csv")), undefined);
  });

  it("refuses the SDK's", function () {
    const template = join(needInstalled(this, "MODDABLE"), "build/devices/esp32/xsProj-esp32/partitions.csv");
    assert.match(faultOf(this, template), /not Quadcade's/);
  });
});
