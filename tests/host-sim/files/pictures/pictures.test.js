import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { decode } from "fast-png";
import { GifRecorder } from "#host-sim/files/pictures/gif.js";
import { CHANNELS } from "#host-sim/files/pictures/picture.js";
import { encodePng } from "#host-sim/files/pictures/png.js";
import { needProgram } from "../../../support/prerequisite.js";

const allColours = { width: 8, height: 2, pixels: Uint8Array.from({ length: 16 }, (_, colour) => colour) };
const halfBlack = { ...allColours, pixels: allColours.pixels.map((colour) => (colour & 1 ? 0 : colour)) };

describe("pictures", () => {
  it("go into a PNG as palette indexes", () => {
    const { width, height, data, palette } = decode(encodePng(allColours));
    assert.deepEqual({ width, height, pixels: data }, allColours);
    assert.deepEqual(palette[14], [0xff, 0xff, 0]);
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
    const rgb = [allColours, halfBlack].flatMap(({ pixels }) =>
      [...pixels].flatMap((colour) => CHANNELS[colour]),
    );
    assert.deepEqual(
      [...execFileSync(convert, ["gif:-", "-coalesce", "-depth", "8", "rgb:-"], { input })],
      rgb,
    );
    assert.equal(execFileSync(convert, ["gif:-", "-format", "%T ", "info:"], { input }).toString(), "8 12 ");
  });
});
