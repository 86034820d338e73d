// What the user is told when a target refuses a request or cannot be reached.
import {
  HOST_TIMEOUT_MS,
  MAX_RECORDS,
  PROTOCOL_VERSION,
  type Refusal,
  type Welcome,
} from "../../src/link/messages.js";
import { commandLine } from "../shell-words.js";
import type { UserError } from "../user-error.js";
import { visible } from "../wording.js";
import { type Line, OtherFirmware, TargetLost, TargetRebooted, TargetRefused, TargetSilent } from "./line.js";

/** With fewer damaged frames, a silence may be a reboot's noise. */
const FAULTY_LINE_DAMAGE = 3;

export const CABLE_ADVICE = "Try a shorter or better USB cable, straight into the computer.";

export function otherFirmware({ label, port }: Line, { protocol, name }: Welcome): OtherFirmware {
  const command = commandLine("quadcade", "flash", "--board", `${name}`, ...(port ? ["--port", port] : []));
  const age = protocol < PROTOCOL_VERSION ? "an older" : "a newer";
  return new OtherFirmware(
    visible(
      `${label} has the firmware of ${age} Quadcade, which speaks version ${protocol} of the link and not ${PROTOCOL_VERSION}. Its saves and games stay when you flash this one: ${command}`,
    ),
  );
}

export function refused({ label }: Line, refusal: Refusal): UserError {
  const { reason, detail } = refusal;
  switch (reason) {
    case "rebooted":
      return new TargetRebooted(
        `${label} rebooted during the run. A weak supply, a press of its EN button or a crash does that.`,
      );
    case "closed":
      return new TargetLost(
        `${label} went back to normal play, having heard nothing from this computer for ${HOST_TIMEOUT_MS / 1000} s`,
      );
    case "wiring":
      return new TargetRefused(`wiring fault: ${detail}`, refusal);
    case "full":
      return new TargetRefused(
        `a scenario's store holds at most ${MAX_RECORDS} records, counting those of --data and the games`,
        refusal,
      );
    case "declined":
      return new TargetRefused(`${detail}`, refusal);
    default:
      return new TargetRefused(`${label} threw an exception: ${detail}`, refusal);
  }
}

/** `damage` counts the frames that came damaged during the silence, and `retries` those before it. */
export function silent(line: Line, silenceMs: number, damage: number, retries: number): TargetLost {
  const { label, lossy } = line;
  const time = `for ${silenceMs / 1000} s`;
  const suspicion = line.suspicion?.();
  if (suspicion) return new TargetLost(`${label} was not heard ${time}. ${suspicion}`);
  if (damage >= FAULTY_LINE_DAMAGE) {
    return new TargetLost(
      `${label} answers, but its line damages the bytes: no frame came whole ${time}, after ${retries + damage} retries in all. ${CABLE_ADVICE}`,
    );
  }
  return new TargetSilent(
    lossy
      ? `${label} went silent: no answer ${time}`
      : `${label} hangs: no answer ${time}. A game is in an endless loop.`,
  );
}
