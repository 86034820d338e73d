import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { GifRecorder } from "#host-sim/files/pictures/gif.js";
import { channelsOf } from "#host-sim/files/pictures/picture.js";
import { encodePng } from "#host-sim/files/png.js";
import { pixelsOf } from "../../../support/png.js";
import { needProgram } from "../../../support/prerequisite.js";

const allColours = { width: 8, height: 2, pixels: Uint8Array.from({ length: 16 }, (_, colour) => colour) };
const halfBlack = { ...allColours, pixels: allColours.pixels.map((colour) => (colour & 1 ? 0 : colour)) };

describe("pictures", () => {
  it("go into a PNG in their colours", () => {
    const { width, height, pixels } = pixelsOf(encodePng(allColours));
    assert.deepEqual([width, height, pixels[1], pixels[14]], [8, 2, 0x555555, 0xffff00]);
  });

  it("go into a GIF that ImageMagick reads back, with still and too brief frames merged", function () {
    // Other programs are called `convert` too, such as Windows' own for disks.
    const convert = needProgram(this, "magick", "convert-im6");
    const recorder = new GifRecorder();
    recorder.add(halfBlack, 0);
    recorder.add(allColours, 4);
    recorder.add(allColours, 40);
    recorder.add(halfBlack, 83);
    const input = recorder.finish(200);
    const channels = channelsOf();
    const rgb = [allColours, halfBlack].flatMap(({ pixels }) =>
      [...pixels].flatMap((colour) => channels[colour]),
    );
    assert.deepEqual(
      [...execFileSync(convert, ["gif:-", "-coalesce", "-depth", "8", "rgb:-"], { input })],
      rgb,
    );
    assert.equal(execFileSync(convert, ["gif:-", "-format", "%T ", "info:"], { input }).toString(), "8 12 ");
  });
});
