import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packagePath } from "#host-sim/paths.js";
import { tune } from "#src/sound/index.js";
import { scratchFolder } from "../../support/command.js";
import { buildWithSound } from "./build.js";

// The stand-ins have no call that changes the duty, which is the one in which ESP-IDF waits.
describe("a buzzer's driver", () => {
  let program;

  before(function () {
    const headers = scratchFolder();
    const driver = readFileSync(packagePath("hardware/drivers/pwm-speaker.c"), "utf8");
    for (const [, name] of driver.matchAll(/#include "(?!tune)(.+)"/g)) {
      mkdirSync(dirname(join(headers, name)), { recursive: true });
      writeFileSync(join(headers, name), "");
    }
    program = buildWithSound(this, ["tests/hardware/sound/buzzer.c"], "-I", headers);
  });

  /** Each change of the pin after it has opened, as `ms:hertz`. */
  const heard = (...lines) =>
    execFileSync(program, { input: `${lines.join("\n")}\n`, encoding: "utf8" })
      .trim()
      .split("\n")
      .slice(1)
      .join(" ");

  it("plays the leading voice by itself, and ends", () => {
    assert.equal(
      heard(`tune 0 0 ${tune("a a8 r8", "o2 c1").notes}`, "wait 9000"),
      "0:440 437:0 500:440 718:0",
    );
  });

  it("passes over a voice of drums, and raises a note that is too low for it", () => {
    assert.equal(heard(`tune 0 0 ${tune("@3 c", "q8 o0 a").notes}`, "wait 600"), "0:56 500:0");
  });

  it("keeps a looping tune's place under an effect", () => {
    const start = `tune 100 1 ${tune("q8 a >a").notes}`;
    assert.equal(
      heard(start, "wait 300", "tone 2000", "wait 300", "tone 0", "wait 400", "tune 0 0 ", "wait 2000"),
      "0:440 300:2000 600:880 900:440 1000:0",
    );
  });
});
