import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Board } from "../../hardware/boards/board.js";
import type { Language } from "../../src/console/language.js";
import { boardSources } from "../engines/sdk/board-manifest.js";
import { isWritten, packageSources, writeSources } from "../engines/sdk/project-files.js";
import { buildFolder, projectPath, workPath } from "./build-folder.js";
import { addFlashed } from "./flashed-module.js";

/** XS's own files are compiled with these, but the SDK's makefile does not know, and would keep old objects. */
const FORCED_HEADERS = ["hardware/drivers/interpreter-in-ram.h", "hardware/javascript/engine-options.h"];

/** One board's application in the cache. */
export interface FirmwareProject {
  readonly board: Board;
  readonly manifest: string;
  /** mcconfig's `-o`. */
  readonly output: string;
  /** Where mcconfig puts the makefile, and xsl the linked bytecode. */
  readonly work: string;
  /** ESP-IDF's project. */
  readonly idfProject: string;
}

/** Writes a copy of the package's application that has this board and these cartridges in place of the defaults. */
export function writeFirmwareProject(
  board: Board,
  cartridges: readonly Uint8Array[],
  language?: Language,
): FirmwareProject {
  const output = buildFolder(board);
  const sources = new Map([...packageSources(), ...boardSources(board, language)]);
  addFlashed(sources, cartridges);
  const copy = join(output, "sources");
  if (!FORCED_HEADERS.every((name) => isWritten(sources, copy, name)))
    rmSync(join(output, "tmp"), { recursive: true, force: true });
  writeSources(sources, copy);
  return {
    board,
    manifest: join(copy, "manifest.json"),
    output,
    work: join(output, workPath(board)),
    idfProject: join(output, projectPath(board)),
  };
}
