// serialport ends a break before it sets DTR and RTS, and gives up if that fails. Linux fails it for a USB chip that
// has no break, such as the CH9102. So on Linux the two lines are set here.

import { getSystemErrorMap } from "node:util";
import koffi from "koffi";
import type { Signals } from "./port.js";

const enum Request {
  TIOCMGET = 0x5415,
  TIOCMSET = 0x5418,
}

const enum Line {
  Dtr = 0x002,
  Rts = 0x004,
}

const ioctl = koffi.load(null).func("int ioctl(int fd, unsigned long request, ...)");

/** Moves both lines at once, as a board's reset circuit needs. It throws the system's reason. */
export function setModemLines(fd: number, { dtr, rts }: Signals): void {
  const lines = new Int32Array(1);
  const call = (request: Request) => {
    if (ioctl(fd, request, "void *", lines) === -1)
      throw new Error(getSystemErrorMap().get(-koffi.errno())?.[1]);
  };
  call(Request.TIOCMGET);
  lines[0] = (lines[0] & ~(Line.Dtr | Line.Rts)) | (dtr ? Line.Dtr : 0) | (rts ? Line.Rts : 0);
  call(Request.TIOCMSET);
}
