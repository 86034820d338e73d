import { Bot } from "#host-sim/check/campaigns/bot.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Scene } from "#src/graphics/scene.js";

const SNAPSHOT_MS = 30_000;

/** Writes what it does as scenario lines, with two snapshots a minute. */
export class RecordingBot extends Bot {
  lines = ["game tower-defense"];
  #scene = new Scene();

  snapshot() {
    const display = new FrameBuffer(640);
    this.console.draw(this.#scene);
    display.show(this.#scene);
    this.lines.push("state", `expect-frame ${display.checksum()}`);
  }

  look(levelMs) {
    if ((levelMs + 1000) % SNAPSHOT_MS === 0) this.snapshot();
    return super.look(levelMs);
  }

  tap(button) {
    super.tap(button);
    this.lines.push(`tap ${button}`);
  }

  wait(ms) {
    super.wait(ms);
    const waited = this.lines.at(-1).startsWith("wait ") ? Number(this.lines.pop().slice(5)) : 0;
    this.lines.push(`wait ${waited + ms}`);
  }
}
