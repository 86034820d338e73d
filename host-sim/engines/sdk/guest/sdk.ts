/// <reference path="../../../../hardware/moddable.d.ts" />
// The entry point of the `sdk` target, which the Moddable SDK builds. Its C half is in host-sim/engines/sdk/desktop.

import { SILENCE } from "../../../../hardware/firmware/peripherals.js";
import { XsEngine } from "../../../../hardware/loader/xs-engine.js";
import { PocoDisplay } from "../../../../hardware/poco-display.js";
import { crc32 } from "../../../../src/bytes/crc32.js";
import { openCartridges } from "../../../../src/cartridge/cartridge.js";
import { withCartridges } from "../../../../src/cartridge/with-cartridges.js";
import { GAMES } from "../../../../src/games/list.js";
import type { SceneData } from "../../../../src/graphics/scene-format.js";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../../../src/graphics/scene-format.js";
import type { CheckedDisplay } from "../../../../src/link/link-host.js";
import { LinkServer } from "../../../../src/link/link-server.js";

/** As much as a board's serial port holds. */
const READ_BYTES = 128;

class Screen extends Native("quadcade_screen_destructor") implements PixelsOut {
  readonly height: number;
  /** It lies outside the XS heap. Poco would call a member named `pixels`. */
  readonly picture: Uint8Array;

  constructor(readonly width: number) {
    super();
    this.height = (width * SCREEN_HEIGHT) / SCREEN_WIDTH;
    this.picture = new Uint8Array(native<ArrayBuffer>("quadcade_screen_open").call(this, width, this.height));
  }

  get pixelFormat(): number {
    return native<number>("quadcade_screen_pixel_format").call(this);
  }

  /** As on a panel, Poco paints into the two halves of its buffer in turn. */
  get async(): boolean {
    return true;
  }

  get c_dispatch(): this {
    return this;
  }
}

class ReadableDisplay extends PocoDisplay implements CheckedDisplay {
  constructor(private readonly screen: Screen) {
    super(screen);
  }

  override show(scene: SceneData): void {
    this.#feedWatchdog();
    super.show(scene);
  }

  #feedWatchdog(): void {
    native("quadcade_feed_watchdog").call(this);
  }

  readBack(): { width: number; checksum: number } {
    return { width: this.screen.width, checksum: crc32(this.screen.picture) };
  }
}

const stdio = Object.freeze({
  /** Waits for bytes, and gives their count: 0 at the end. */
  read(into: Uint8Array): number {
    return native<number>("quadcade_read").call(this, into);
  },
  write(bytes: Uint8Array): void {
    native("quadcade_write").call(this, bytes);
  },
});

export default function main(width: number, cartridges: ArrayBuffer, loaderBytes: number): void {
  const engine = new XsEngine(loaderBytes);
  const games = withCartridges(GAMES, openCartridges(new Uint8Array(cartridges)), engine);
  const display = new ReadableDisplay(new Screen(width));
  const host = { name: "sdk", games, speaker: SILENCE, display };
  const server = new LinkServer(host, stdio.write);
  const bytes = new Uint8Array(READ_BYTES);
  for (let count = stdio.read(bytes); count > 0; count = stdio.read(bytes)) {
    server.receive(bytes.subarray(0, count));
  }
}
