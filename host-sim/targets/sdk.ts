import type { ChildProcess } from "node:child_process";
import { loaderBytes } from "../../hardware/loader/room.js";
import { pixelFormatOf } from "../engines/sdk/board-manifest.js";
import { buildDesktopProgram, startDesktopProgram } from "../engines/sdk/desktop-program.js";
import { packageSources } from "../engines/sdk/project-files.js";
import { boardCreation } from "../engines/xs/board-memory.js";
import { forBoards } from "../packing/cartridges/for-boards.js";
import type { TargetOptions } from "./target.js";

/** Starts the console as the Moddable SDK builds it: preloaded, stripped, drawn by Poco, in the board's memory. */
export async function startSdk(
  { board, cartridges = [] }: TargetOptions,
  sources = packageSources(),
): Promise<ChildProcess> {
  const program = await buildDesktopProgram(sources, pixelFormatOf(board));
  const creation = boardCreation(board.xsMemoryKiB);
  return startDesktopProgram(program, {
    argument: board.display.width,
    xsBytes: creation.static,
    firstChunkBytes: creation.chunk.initial,
    flash: forBoards(cartridges),
    loaderBytes: loaderBytes(board),
  });
}
