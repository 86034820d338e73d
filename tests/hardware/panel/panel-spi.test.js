import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { packagePath } from "#host-sim/paths.js";
import { scratchFolder } from "../../support/command.js";
import { needCompiler } from "../../support/prerequisite.js";

/** What a panel must receive for one of controller.c's regions. */
function wireOf(count) {
  const pixels = Array.from({ length: count }, (_, at) => 0x1234 + at);
  const data = (bytes) => bytes.map((byte) => `d ${byte}`);
  return [
    "c 42",
    ...data([1, 2, 3, 4]),
    "c 44",
    ...data(pixels.flatMap((pixel) => [pixel >> 8, pixel & 255])),
  ];
}

describe("the panel's SPI layer, on an emulated controller", () => {
  it("sends regions of any size whole and high byte first, and moves no line while bytes are on their way", function () {
    const folder = packagePath("tests/hardware/panel");
    const program = join(scratchFolder(), "controller");
    execFileSync(needCompiler(this), [
      ...["-Wall", "-Wextra", "-Werror", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
      ...[`-I${folder}`, join(folder, "controller.c"), packagePath("hardware/panel/panel-spi.c")],
      ...["-o", program],
    ]);
    // Odd and even, on both sides of the controller's 32 pixels, and all that Poco sends at once.
    const counts = [1, 2, 3, 31, 32, 33, 63, 64, 65, 1279, 1280];
    const wire = execFileSync(program, counts, { encoding: "utf8" });
    assert.deepEqual(wire.trim().split("\n"), counts.flatMap(wireOf));
  });
});
