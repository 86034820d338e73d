import { BUTTONS } from "#src/console/buttons.js";
import { Console } from "#src/console/console.js";
import { MemoryStore } from "#src/console/memory-store.js";
import { FrameBuffer } from "#src/graphics/frame-buffer.js";
import { Scene } from "#src/graphics/scene.js";
import { builtInGames } from "./built-in-games.js";

/** A console with a host of its own, and buttons by name. */
export class TestConsole {
  tones = [];
  scene = new Scene();

  constructor({ store = new MemoryStore(), seed = 1, content, games = builtInGames(content), ...host } = {}) {
    this.store = store;
    this.console = new Console(
      { store, games, speaker: { tone: (hz) => this.tones.push(hz) }, scene: this.scene, ...host },
      seed,
    );
  }

  get state() {
    return JSON.parse(JSON.stringify(this.console.state()));
  }

  press(...names) {
    for (const name of names) this.console.press(BUTTONS[name]);
    return this;
  }

  release(...names) {
    for (const name of names) this.console.release(BUTTONS[name]);
    return this;
  }

  tap(...names) {
    for (const name of names) this.press(name).release(name);
    return this;
  }

  wait(ms) {
    this.console.advance(ms);
    return this;
  }

  openMenu() {
    return this.press("up", "down").wait(1000).release("up", "down");
  }

  /** Opens the menu if need be, and chooses an item by its name. */
  choose(item) {
    if (!this.state.menu) this.openMenu();
    for (let tries = 0; this.state.menu.selected !== item; tries++) {
      if (tries > 50) throw new Error(`the menu has no item "${item}"`);
      this.tap("down");
    }
    return this.tap("restart");
  }

  /** Draws a frame on a display: a new one at full size by default. */
  picture(display = new FrameBuffer(640)) {
    this.console.draw(this.scene);
    display.show(this.scene);
    return display;
  }
}
