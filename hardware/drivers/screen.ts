import Digital from "embedded:io/digital";
import config from "mc/config";
import Timer from "timer";
import type { Board } from "../boards/board.js";
import { powerUpCore2 } from "./core2-power.js";

/** The panel controllers' command. */
const INVERSION_OFF = 0x20;

/** The board's panel or monitor, the right way up and with its colours right. */
export function openScreen({ display, sdkTarget }: Board): PixelsOut {
  if (sdkTarget === "m5stack_core2") powerUpCore2();
  // The driver takes the reset pin, so it is sensed first.
  const reset = "invert" in display && display.invert === "detect" ? display.pins.reset : undefined;
  const earlierPanel = reset !== undefined && !isPulledUp(reset);
  const screen = new config.Screen(display);
  if (earlierPanel) screen.command(INVERSION_OFF);
  if (display.kind === "target" && display.rotation !== 0) screen.rotation = display.rotation;
  return screen;
}

/** The test that M5Stack's own library makes. */
function isPulledUp(pin: number): boolean {
  const input = new Digital({ pin, mode: Digital.InputPullDown });
  Timer.delay(1);
  const level = input.read();
  input.close();
  return level === 1;
}
