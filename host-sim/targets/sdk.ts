import { type ChildProcess, spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { pixelFormatOf } from "../sdk/board-manifest.js";
import { buildDesktopProgram } from "../sdk/desktop-program.js";
import { packageSources } from "../sdk/sources.js";
import { boardCreation } from "../xs/board-memory.js";
import type { TargetOptions } from "./target.js";

/** Starts the console as the Moddable SDK builds it: preloaded, stripped, drawn by Poco, in the board's memory. */
export async function startSdk(
  { board, content }: TargetOptions,
  sources = packageSources(),
): Promise<ChildProcess> {
  const program = await buildDesktopProgram(sources, pixelFormatOf(board));
  const creation = boardCreation(board.xsMemoryKiB);
  const args = [board.display.width, creation.static, creation.chunk.initial].map(String);
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "pipe", "pipe"] });
  // A program that dies early closes its inputs. Its status and standard error say why.
  child.stdin.on("error", () => {});
  (child.stdio[3] as Writable).on("error", () => {}).end(content);
  return child;
}
