import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Writable } from "node:stream";
import { NO_LOADER_LIMIT } from "../../../hardware/loader/room.js";
import { cached, digest } from "../../files/cached-folder.js";
import { UserError } from "../../user-error.js";
import { findSdk, SDK_HOST, SDK_VERSION } from "./installation.js";
import { buildPath, SdkBuild } from "./mcconfig.js";
import { DESKTOP_FOLDER, type Sources, writeSources } from "./project-files.js";

const MAKEFILE = `${DESKTOP_FOLDER}/desktop.mk`;
/** The processor time after which a program that has neither read nor drawn counts as stuck. */
const WATCHDOG_SECONDS = 2;

/** The path of the console as a command-line program. The installed SDK builds it unless the cache has it. */
export async function buildDesktopProgram(sources: Sources, pixelFormat: string): Promise<string> {
  if (SDK_HOST === "win") {
    throw new UserError("The sdk target runs on Linux and macOS. Use WSL, or --target node.");
  }
  const sdk = findSdk();
  const engineKey = digest(sdk.folder, SDK_VERSION, process.arch, sources.get(MAKEFILE) ?? "");
  const engine = buildPath("sdk", `engine-${engineKey}`);
  const program = buildPath("sdk", `program-${digest(engineKey, pixelFormat, ...[...sources].flat())}`);

  await cached(program, async (draft) => {
    const work = join(draft, "work");
    const build = new SdkBuild(sdk, work);
    const makefiles = [join(work, "tmp", SDK_HOST, "release", "quadcade", "makefile"), join(work, MAKEFILE)];
    const make = (...args: string[]) =>
      build.make(...makefiles.map((path) => `--file=${path}`), `PIXEL_FORMAT=${pixelFormat}`, ...args);

    writeSources(sources, work);
    await build.mcconfig(join(work, DESKTOP_FOLDER, "manifest.json"), `x-cli-${SDK_HOST}`);
    await cached(engine, (objects) => {
      console.error("Compiling the Moddable SDK's XS engine. This happens once, and takes a minute or so.");
      return make(`LIB_DIR=${objects}`, "engine");
    });
    console.error("Building the console with the Moddable SDK.");
    await make(`LIB_DIR=${engine}`, `BIN_DIR=${draft}`, "build");
    await rm(work, { recursive: true });
  });
  return join(program, "quadcade");
}

/** What desktop/main.c takes. */
export interface DesktopRun {
  /** Handed to the entry module. For the console, it is the display's width. */
  readonly argument: number;
  readonly xsBytes: number;
  readonly firstChunkBytes: number;
  /** Lies outside the heap. For the console, it is the cartridges. */
  readonly flash: Uint8Array;
  /** See hardware/loader/room.ts. Without it, there is no limit. */
  readonly loaderBytes?: number;
  /** A program and its options to run it under, such as a profiler. */
  readonly under?: readonly string[];
}

export function startDesktopProgram(program: string, run: DesktopRun): ChildProcessWithoutNullStreams {
  const { argument, xsBytes, firstChunkBytes, flash, loaderBytes = NO_LOADER_LIMIT, under = [] } = run;
  // A profiler makes everything slow.
  const settings = [argument, xsBytes, firstChunkBytes, loaderBytes, under.length > 0 ? 0 : WATCHDOG_SECONDS];
  const [command, ...args] = [...under, program, ...settings].map(String);
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "pipe", "pipe"] });
  // A program that dies early closes its inputs. Its status and standard error say why.
  child.stdin.on("error", () => {});
  (child.stdio[3] as Writable).on("error", () => {}).end(flash);
  return child;
}
