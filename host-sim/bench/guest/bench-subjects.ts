// The things that `quadcade bench` can play a plan on.

import { RETAINED_BYTES } from "../../../hardware/firmware/devices.js";
import { Firmware } from "../../../hardware/firmware/firmware.js";
import { SILENCE } from "../../../hardware/firmware/peripherals.js";
import type { ButtonPin } from "../../../hardware/input/button-pin.js";
import { XsEngine } from "../../../hardware/loader/xs-engine.js";
import { FlashStore, SAVE_SECTORS } from "../../../hardware/storage/flash-store.js";
import { MemoryFlash } from "../../../hardware/storage/memory-flash.js";
import { openCartridges } from "../../../src/cartridge/cartridge.js";
import { BUTTON_NAMES, BUTTONS, type Button } from "../../../src/console/buttons.js";
import { FrameRate } from "../../../src/console/frame-rate.js";
import { GAMES } from "../../../src/games/list.js";
import { Scene } from "../../../src/graphics/scene.js";
import { Machine, SCENARIO_SEED } from "../../../src/link/machine.js";
import type { Input } from "../../../src/link/messages.js";
import { gamesOf } from "../../engines/xs/guest/games.js";
import type { Runner } from "../../engines/xs/guest/runner.js";
import type { Recorder } from "./bench-recorder.js";
import { Crowd, CrowdView } from "./crowd.js";

export interface Subject {
  apply(input: Input): void;
  wait(ms: number): void;
}

/** Saves take the path that they take on a board. */
const boardStore = () => new FlashStore(new MemoryFlash(SAVE_SECTORS));

/** Calls `advance` with the time that passes, and `draw` 60 times a second. Only they are charged. */
function paced(recorder: Recorder, advance: (ms: number) => void, draw: () => void): Subject["wait"] {
  const rate = new FrameRate();
  return (ms) => {
    for (let left = ms; left > 0; ) {
      const step = Math.min(left, rate.msToFrame);
      const due = rate.pass(step);
      left -= step;
      recorder.timeMs += step;
      recorder.resume();
      advance(step);
      if (due) draw();
      recorder.pause();
    }
  };
}

export function consoleSubject(recorder: Recorder, runner: Runner): Subject {
  const scene = new Scene();
  const machine = new Machine({
    store: boardStore(),
    speaker: SILENCE,
    games: gamesOf(runner),
    scene,
    onFault(error) {
      throw error;
    },
  });
  const draw = () => {
    machine.console.draw(scene);
    recorder.show(scene);
  };
  return {
    apply(input) {
      recorder.resume();
      machine.apply(input);
      recorder.pause();
    },
    wait: paced(recorder, (ms) => machine.advance(ms), draw),
  };
}

export function crowdSubject(recorder: Recorder): Subject {
  const scene = new Scene();
  const crowd = new Crowd();
  const view = new CrowdView(scene, crowd);
  const draw = () => {
    crowd.step();
    view.draw(scene, crowd);
    recorder.show(scene);
  };
  return { apply() {}, wait: paced(recorder, () => {}, draw) };
}

class ScriptedPin implements ButtonPin {
  down = false;
  changed = () => {};

  constructor(readonly button: Button) {}

  isDown(): boolean {
    return this.down;
  }

  watch(changed: () => void): void {
    this.changed = changed;
  }
}

export function firmwareSubject(recorder: Recorder, runner: Runner): Subject {
  const buttons = BUTTON_NAMES.map((name) => new ScriptedPin(BUTTONS[name]));
  const retained = new Uint8Array(new SharedArrayBuffer(RETAINED_BYTES));
  const firmware = new Firmware({
    name: "bench",
    games: GAMES,
    flashed: openCartridges(runner.cartridges),
    engine: new XsEngine(runner.loaderBytes),
    chip: {
      retained: () => retained,
      restart() {
        throw new Error("the firmware failed");
      },
      feedWatchdog() {},
    },
    openDisplay: () => recorder,
    openStore: boardStore,
    openSpeaker: () => SILENCE,
    openButtons: () => buttons,
    serial: { read: () => undefined, room: () => 0, write() {} },
    ticks: () => recorder.timeMs,
    seed: () => SCENARIO_SEED,
  });
  let pollAtMs = 0;
  return {
    apply(input) {
      if (input.kind !== "press" && input.kind !== "release")
        throw new RangeError(`a pin cannot ${input.kind}`);
      for (let at = 0; at < buttons.length; at++) {
        if (buttons[at].button !== BUTTONS[input.button]) continue;
        buttons[at].down = input.kind === "press";
        recorder.resume();
        buttons[at].changed();
        recorder.pause();
      }
    },
    wait(ms) {
      const endMs = recorder.timeMs + ms;
      while (pollAtMs <= endMs) {
        recorder.timeMs = pollAtMs;
        recorder.resume();
        pollAtMs += firmware.poll();
        recorder.pause();
      }
      recorder.timeMs = endMs;
    },
  };
}
