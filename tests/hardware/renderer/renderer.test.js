import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { displayBytes } from "#host-sim/files/pictures/picture.js";
import { packagePath } from "#host-sim/paths.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Scene } from "#src/graphics/scene.js";
import { Kind } from "#src/graphics/scene-format.js";
import { scratchFolder } from "../../support/command.js";
import { needCompiler } from "../../support/prerequisite.js";
import { damaged, playHistory, sceneDamage, sceneHistories } from "../../support/random-scenes.js";

/** For a longer search than every test run can afford. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 1);

const bytesOf = (array) => Buffer.from(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));

describe("the C renderer", () => {
  let program;

  before(function () {
    const compiler = needCompiler(this);
    const folder = packagePath("hardware/renderer");
    const sources = readdirSync(folder).filter((name) => name.endsWith(".c"));
    program = join(scratchFolder(), "render");
    execFileSync(compiler, [
      ...["-std=c11", "-O1", "-Wall", "-Wextra", "-Werror", "-pedantic"],
      ...["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-I", folder, "-o", program],
      ...["-I", packagePath("dist/c")],
      ...[packagePath("tests/hardware/renderer/render.c"), ...sources.map((name) => join(folder, name))],
    ]);
  });

  /** In the order of `QcGamut`. */
  const GAMUTS = ["rgb565", "vga64", "vga16"];

  /** Each play calls its argument with each of its scenes in turn. */
  function assertTwinsAgree(width, gamut, play) {
    const display = new FrameBuffer(width, gamut);
    const input = [];
    const frames = [];
    play((scene) => {
      const parts = [scene.nodes, scene.pool, scene.art, scene.colours].map(bytesOf);
      input.push(
        bytesOf(Int32Array.of(scene.count, scene.dim, ...parts.map(({ length }) => length))),
        ...parts,
      );
      display.show(scene);
      const regions = display.regions.flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]);
      frames.push([
        displayBytes(display, gamut === "rgb565" ? "rgb565" : "rgb332"),
        bytesOf(Int16Array.of(display.regions.length, 0, ...regions)),
      ]);
    });

    const output = execFileSync(program, [width, GAMUTS.indexOf(gamut)], {
      input: Buffer.concat(input),
      maxBuffer: 1e8,
    });
    let at = 0;
    const next = (expected) => {
      at += expected.length;
      return output.subarray(at - expected.length, at);
    };
    frames.forEach(([pixels, regions], frame) => {
      assert.ok(next(pixels).equals(pixels), `the pixels of frame ${frame} differ`);
      assert.ok(next(regions).equals(regions), `the regions of frame ${frame} differ`);
    });
  }

  for (const [width, gamut, numRuns] of [
    [320, "rgb565", 60],
    [320, "vga64", 10],
    [640, "vga16", 25],
  ]) {
    it(`sends the same regions and pixels as the TypeScript one, ${width} wide in ${gamut}`, () => {
      const agrees = (history) => assertTwinsAgree(width, gamut, (show) => playHistory(history, show));
      fc.assert(fc.property(sceneHistories, agrees), { numRuns: numRuns * RUNS });
    });
  }

  it("does not compile while it lacks a kind of node that the TypeScript has", function () {
    const folder = scratchFolder();
    const lists = readFileSync(packagePath("dist/c/lists.h"), "utf8");
    assert.match(lists, new RegExp(`QC_BOX_OUTLINE = ${Kind.BoxOutline},.* QC_CAMERA = ${Kind.Camera} }`));
    writeFileSync(join(folder, "lists.h"), lists.replace(" } QcKind", ", QC_STAR } QcKind"));
    for (const name of ["shapes.c", "paint.c"]) {
      const args = ["-fsyntax-only", "-I", folder, packagePath("hardware/renderer", name)];
      assert.throws(() => execFileSync(needCompiler(this), args, { stdio: "pipe" }), /error: .*QC_STAR/);
    }
  });

  it("stays within its buffers, and agrees with its twin, whatever a cartridge puts in the scene and the art", () => {
    const agrees = (history, damages) =>
      assertTwinsAgree(320, "rgb565", (show) =>
        playHistory(history, (scene) => show(damaged(scene, damages.pop() ?? []))),
      );
    fc.assert(fc.property(sceneHistories, fc.array(sceneDamage, { minLength: 12, maxLength: 12 }), agrees), {
      numRuns: 60 * RUNS,
    });
  });

  it("fades every colour through the same steps", () => {
    assertTwinsAgree(320, "rgb565", (show) => {
      const scene = new Scene();
      for (let colour = 0; colour < 16; colour++) scene.box(colour * 40, 0, 40, 40, colour);
      for (; scene.dim <= 4; scene.dim++) show(scene);
    });
  });
});
