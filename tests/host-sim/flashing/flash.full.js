import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { loadBoard } from "#host-sim/boards/load-board.js";
import { windowsBuildFolder } from "#host-sim/flashing/build-folder.js";
import { writeImageFolder } from "#host-sim/flashing/image-folder.js";
import { openSerial } from "#host-sim/link/serial.js";
import { BUILT_IN_CONTENT, loadCampaign } from "#host-sim/packing/campaigns/load-campaign.js";
import { FakeFirmware } from "../../support/fake-firmware.js";
import { FakeToolchain } from "../../support/fake-toolchain.js";
import { firmwareImage, flashBeforeAndAfter, partitionTable } from "../../support/firmware-image.js";
import { needProgram, skip } from "../../support/prerequisite.js";
import { RomLoader } from "../../support/rom-loader.js";
import { plugIn } from "../../support/terminal.js";

const TOOLS = "sdk/build/bin/lin/release/tools";
const FLASH = ["flash", "--board", "m5stack"];
const BUILD = [...FLASH, "--build-only"];
const ONLY_NODE = { MODDABLE: undefined, IDF_PATH: undefined };
const SDK_TABLE = partitionTable([{ name: "factory", offset: 0x10000, size: 0x3f0000 }]);

describe("flash, with fake tools", () => {
  let socat;
  let computer;
  let firmware;
  let rom;
  let port;

  /** A pseudo-terminal cannot carry a reset, so the loader and the firmware both listen, each for its own frames. */
  async function plugInBoard(name) {
    const connect = (send) => {
      rom = new RomLoader(computer.image.chip, send, flashBeforeAndAfter(computer.image).before);
      const toFirmware = firmware.connect(send);
      return (bytes) => {
        rom.receive(bytes);
        toFirmware(bytes);
      };
    };
    port = await plugIn(socat, connect, name);
    computer.setUsbPorts(port.path);
  }
  const assertWritten = () => assert.ok(rom.flash.equals(flashBeforeAndAfter(computer.image).after));

  before(function () {
    if (process.platform !== "linux") skip(this, "only on Linux can the list of ports be faked");
    socat = needProgram(this, "socat");
  });
  beforeEach(() => {
    computer = new FakeToolchain();
    firmware = new FakeFirmware();
  });
  afterEach(() => port?.unplug());

  it("builds a release in the cache, writes it to the only USB port, and hears the board answer", async () => {
    await plugInBoard("my port; $(touch hacked)");
    const { status, stdout, stderr } = await computer.run(FLASH);
    assert.deepEqual({ status, stdout }, { status: 0, stdout: "" }, stderr);
    const output = computer.path("Cache/firmware/m5stack");
    const command = `mcconfig ${output}/sources/manifest.json -p esp32 -o ${output} -m -t build`;
    assert.equal(computer.argumentsOf(TOOLS).join(" "), command);
    assert.match(stderr, /ESP-IDF, step 1 of 2.*Written and verified.*The board answers as m5stack/s);
    assert.equal(rom.baud, 460800);
    assertWritten();
  });

  it("builds an S3 on the SDK's target into a folder that a computer with only Node writes, in French", async () => {
    computer.willBuild(firmwareImage({ chip: "esp32s3" }));
    const build = ["flash", "--board", "m5stack-cores3", "--build-only"];
    assert.match((await computer.run(build)).stderr, /xtensa-esp32s3-elf-gcc is not on PATH/);
    computer.script("bin/xtensa-esp32s3-elf-gcc", "");
    const built = await computer.run(build);
    assert.equal(computer.argumentsOf(TOOLS)[3], "esp32/m5stack_cores3", built.stderr);
    cpSync(built.stdout.trim(), computer.path("For the class"), { recursive: true });

    firmware.name = "m5stack-cores3";
    await plugInBoard();
    const args = ["flash", "--image", "For the class", "--port", port.path, "--language", "fr"];
    const { status, stderr } = await computer.run(args, { ...ONLY_NODE, PATH: "", ESPTOOL_BAUD: "230400" });
    assert.equal(status, 0, stderr);
    assert.equal(rom.baud, 230400);
    assert.match(firmware.store.read("settings"), /"language":"fr"/);
    assertWritten();
  });

  it("builds in a user's board, content, game and language, with no port", async () => {
    const board = computer.write(
      "My Boards/Shed $(one).json",
      '{"version":1,"extends":"vga32","speaker":13}',
    );
    const content = computer.path("My Levels");
    cpSync(BUILT_IN_CONTENT, content, { recursive: true });
    const [game] = readdirSync(join(content, "games"));
    cpSync(join(content, "games", game), join(content, "games/mine.g"));
    computer.write("hen/game.js", 'export default { title: "Hen", start: () => ({}) };');
    const choices = ["--content", content, "--campaign", "mine", "--with", "hen", "--language", "fr"];
    const { status, stdout, stderr } = await computer.run([
      "flash",
      "--board",
      board,
      "--build-only",
      ...choices,
    ]);
    assert.equal(status, 0, stderr);
    const output = computer.path("Cache/firmware/shed-one");
    assert.equal(stdout, `${output}/image\n`);
    const read = (name) => readFileSync(join(output, "sources/dist", name));
    assert.equal(JSON.parse(read("manifests/board.json")).config.board.speaker, 13);
    assert.ok(read("cartridges.bin").includes(Buffer.from(loadCampaign({ content, campaign: "mine" }))));
    assert.equal(JSON.parse(read("manifests/board.json")).config.language, "fr");
    assert.match(String(read("hardware/loader/compiled.js")), /title: "Hen"/);
  });

  it("never writes an earlier image after a build that failed", async () => {
    await plugInBoard();
    await computer.run(BUILD);
    const { status, stderr } = await computer.run(FLASH, { BUILD_ERROR: "region iram0_0_seg overflowed" });
    assert.equal(status, 2);
    assert.match(stderr, /overflowed\nThe build failed. All its output is in .*failed-build.log/);
    assert.equal(rom.mode, "rom");
  });

  it("keeps the SDK from copying its partition table over ours, and from linking an old driver", async () => {
    await computer.run(BUILD);
    const archive = computer.write("Cache/firmware/m5stack/bin/esp32/release/quadcade/xs_esp32.a", "");
    computer.write("sdk/template/build/partition_table/partition-table.bin", SDK_TABLE);
    utimesSync(computer.path("sdk/template"), 2000, 2000);
    utimesSync(computer.path("Cache/firmware/m5stack/tmp/esp32/release/quadcade/xsProj-esp32"), 1000, 1000);
    assert.equal((await computer.run(BUILD)).status, 0);
    assert.ok(!existsSync(archive));
  });

  for (const [what, file, content, message] of [
    [
      "partition table",
      "build/partition_table/partition-table.bin",
      SDK_TABLE,
      /no "cartridges" at 0x240000/,
    ],
    ["eFuse setting", "sdkconfig", "CONFIG_ESP32_DISABLE_BASIC_ROM_CONSOLE=y\n", /would burn an eFuse/],
  ]) {
    it(`refuses an image that was built with the SDK's own ${what}`, async () => {
      computer.write(`sdk/built/${file}`, content);
      const { status, stdout, stderr } = await computer.run(BUILD);
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
      assert.match(stderr, message);
    });
  }

  for (const [what, change, message] of [
    ["stays silent", { connect: () => () => {} }, /was written, but .* does not answer. See .*flashing.md/],
    ["answers with another build", { build: "0.0.1" }, /was written, but .* runs another/],
    [
      "has no display",
      { diagnosis: { faults: { display: "no memory" } } },
      /display did not open: no memory/,
    ],
  ]) {
    it(`fails when the board ${what}`, async () => {
      writeImageFolder(computer.path("image"), firmwareImage({ board: "m5stack", build: firmware.build }));
      Object.assign(firmware, change);
      await plugInBoard();
      const { status, stderr } = await computer.run(["flash", "--image", "image"]);
      assert.equal(status, 2);
      assert.match(stderr, message);
    });
  }

  it("finds a missing tool, a busy port or a bad speed before it builds", async () => {
    await plugInBoard();
    assert.match((await computer.run(FLASH, { ESPTOOL_BAUD: "fast" })).stderr, /ESPTOOL_BAUD is "fast"/);
    const link = await openSerial(port.path);
    assert.match((await computer.run(FLASH).finally(() => link.close())).stderr, /is busy/);
    computer.remove("bin/idf.py");
    assert.match((await computer.run(FLASH)).stderr, /idf.py is not on PATH/);
    assert.equal(computer.argumentsOf(TOOLS), undefined);
  });

  it("needs either a board or an image", async () => {
    assert.match((await computer.run(["flash"])).stderr, /Give --board NAME.*or --image FOLDER/);
    assert.match(
      (await computer.run(["flash", "--image", "a", "--with", "b"])).stderr,
      /cannot be used with/,
    );
  });
});

describe("The build folder on Windows", () => {
  const board = { ...loadBoard("m5stack-cores3"), name: "a-long-name".repeat(5) };

  it("leaves room for the deepest build under the longest user name", () => {
    assert.match(windowsBuildFolder(board, `C:\\Users\\${"u".repeat(20)}\\.quadcade`), /\.quadcade\\\w{6}$/);
  });

  it("is refused beforehand if it would pass 260 characters", () => {
    const root = "C:\\Users\\marie-christine\\AppData\\Local\\quadcade\\Cache";
    assert.throws(() => windowsBuildFolder(board, root), /260 characters.*QUADCADE_CACHE/);
  });
});
