import type { ChildProcess } from "node:child_process";
import { loaderBytes } from "../../hardware/loader/room.js";
import type { DisplayWidth } from "../../src/graphics/scene-format.js";
import { guestPath, startGuest } from "../engines/xs/engine.js";
import type { TargetOptions } from "./target.js";

/** The core on the XS engine, within the board's memory, speaking the link on standard input and output. */
export function startXs({ board, cartridges }: TargetOptions): Promise<ChildProcess> {
  const data: DisplayWidth = board.display.width;
  return startGuest(guestPath("xs"), {
    xsMemoryKiB: board.xsMemoryKiB,
    cartridges,
    loaderBytes: loaderBytes(board),
    data,
  }) as Promise<ChildProcess>;
}
