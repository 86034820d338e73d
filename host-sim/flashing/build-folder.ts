import { homedir } from "node:os";
import { join, win32 } from "node:path";
import type { Board } from "../../hardware/boards/board.js";
import { asciiBytes } from "../../src/bytes/ascii.js";
import { checksumText, crc32 } from "../../src/bytes/crc32.js";
import { platformOf } from "../engines/sdk/board-manifest.js";
import { requirePlainPath, SDK_HOST } from "../engines/sdk/installation.js";
import { buildPath } from "../engines/sdk/mcconfig.js";
import { UserError } from "../user-error.js";

/** The compiler and Ninja keep to Windows's MAX_PATH, less its closing zero, whatever the registry allows. */
const LONGEST_WINDOWS_PATH = 259;
/** The longest that ESP-IDF makes below the project's folder. */
const DEEPEST_FILE =
  "build/bootloader/esp-idf/bootloader_support/CMakeFiles/__idf_bootloader_support.dir/bootloader_flash/src/bootloader_flash_config_esp32s3.c.obj.d";

/** mcconfig's `-o` for a board. It lasts, so that the next build has little to do. */
export function buildFolder(board: Board): string {
  if (SDK_HOST !== "win") return buildPath("firmware", board.name);
  return windowsBuildFolder(board, process.env.QUADCADE_CACHE ?? join(homedir(), ".quadcade"));
}

/** The usual cache is too deep there, and a board's name can be long. */
export function windowsBuildFolder(board: Board, root: string): string {
  const folder = win32.resolve(root, checksumText(crc32(asciiBytes(board.name))).slice(0, 6));
  const fix = "Set QUADCADE_CACHE to a short folder, such as C:\\qc.";
  const excess = win32.join(folder, projectPath(board), DEEPEST_FILE).length - LONGEST_WINDOWS_PATH;
  if (excess > 0)
    throw new UserError(
      `A build in ${folder} would make paths ${excess} too long for Windows's 260 characters. ${fix}`,
    );
  requirePlainPath(folder, "The build folder", fix, "win");
  return folder;
}

/** From the build folder, where mcconfig puts the makefile, and xsl the linked bytecode. */
export function workPath(board: Board): string {
  return join("tmp", platformOf(board), "release", "quadcade");
}

/** From the build folder, ESP-IDF's project. */
export function projectPath(board: Board): string {
  return join(workPath(board), `xsProj-${board.chip}`);
}
