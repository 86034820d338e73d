import config from "mc/config";
import Time from "time";
import { holdHigh, openButtonPins } from "./drivers/button-pins.js";
import { LinkPort } from "./drivers/link-port.js";
import { M5Touch } from "./drivers/m5-touch.js";
import { openScreen } from "./drivers/screen.js";
import { BoardSpeaker } from "./drivers/speaker.js";
import { system } from "./drivers/system.js";
import { TargetTouch } from "./drivers/target-touch.js";
import { SILENCE } from "./firmware/peripherals.js";
import { startFirmware } from "./firmware-timer.js";
import { TouchScreen, type TouchSensor } from "./input/touch-screen.js";
import { PocoDisplay } from "./poco-display.js";
import { FlashStore } from "./storage/flash-store.js";
import { Partition } from "./storage/partition.js";

/** The ESP32's entry point. Every module is preloaded into flash, this one too, so the SDK calls this at power-on. */
export default function main(): void {
  const { board, build, language } = config;
  const ready = () => poll();
  const m5Touch = board.touch?.kind === "target" && !config.Touch ? new M5Touch(board) : undefined;
  board.heldHigh.forEach(holdHigh);
  const poll: () => void = startFirmware({
    name: board.name,
    board,
    build,
    language,
    chip: system,
    serial: system.debuggerOwnsUart() ? undefined : new LinkPort(ready),
    openDisplay: () => new PocoDisplay(openScreen(board), board.display),
    openStore: () => new FlashStore(new Partition("saves")),
    openCartridgeFlash: () => new Partition("cartridges"),
    openSpeaker: () =>
      board.speaker !== undefined || board.amplifier ? new BoardSpeaker(board.speaker) : SILENCE,
    openButtons: () => [...openButtonPins(board, ready), ...(m5Touch?.rings ?? [])],
    openTouch: board.touch && ((sink, store) => new TouchScreen(m5Touch ?? openTouchSensor(), sink, store)),
    ticks: () => Time.ticks,
    seed: system.seed,
    freeBytes: system.freeBytes,
  });
}

function openTouchSensor(): TouchSensor {
  const { board, Touch } = config;
  return board.touch?.kind === "target" ? new TargetTouch(board.touch.aligned) : new Touch<TouchSensor>();
}
