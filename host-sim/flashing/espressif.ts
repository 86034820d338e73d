import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import which from "which";
import type { Chip } from "../../hardware/boards/board.js";
import { CHIP_IDS } from "../boards/chips.js";
import { requirePlainPath, SDK_DOCUMENTATION, SDK_HOST } from "../engines/sdk/installation.js";
import { UserError } from "../user-error.js";
import { visible } from "../wording.js";

/** The SDK takes any patch release of it. */
const IDF_VERSION = "6.0";
const GUIDE = `${SDK_DOCUMENTATION}/devices/esp32.md`;
/** One of the submodules, without which ESP-IDF's first step fails. */
const SUBMODULE = "components/heap/tlsf";
const ANSWER_MS = 60_000;
const LINES_QUOTED = 6;

const WINDOWS = SDK_HOST === "win";
const INSTALL = `${WINDOWS ? '"%IDF_PATH%\\install.bat"' : '"$IDF_PATH/install.sh"'} ${CHIP_IDS.join(",")}`;
const EXPORT = WINDOWS ? '"%IDF_PATH%\\export.bat"' : '. "$IDF_PATH/export.sh"';
const SET_UP = `Put ESP-IDF's tools on PATH in this terminal with:\n  ${EXPORT}\nIf they were never installed, or only by Espressif's installation manager, first run:\n  ${INSTALL}`;
const PREREQUISITE = `Install it, with ESP-IDF's other prerequisites:\n${GUIDE}`;

export interface Installed {
  readonly path: string;
  readonly version: string;
}

// Each of these finds something that the user installed, or throws a UserError that says how to fix it.

export function findEspIdf(): Installed {
  if (!process.env.IDF_PATH) {
    throw new UserError(
      `IDF_PATH is not set. Install ESP-IDF v${IDF_VERSION}, and set IDF_PATH to its folder:\n${GUIDE}`,
    );
  }
  const path = resolve(process.env.IDF_PATH);
  const versionFile = join(path, "tools", "cmake", "version.cmake");
  if (!existsSync(versionFile)) {
    throw new UserError(
      `IDF_PATH is ${path}, which holds no ESP-IDF. Set it to the folder that has components and tools in it.`,
    );
  }
  const numbers = readFileSync(versionFile, "utf8").matchAll(/^set\(IDF_VERSION_\w+ (\d+)\)/gm);
  const version = Array.from(numbers, ([, number]) => number).join(".");
  if (!version.startsWith(`${IDF_VERSION}.`)) {
    throw new UserError(
      `ESP-IDF in ${path} is v${version}, and the Moddable SDK needs v${IDF_VERSION}. Check out that tag there, update its submodules and install its tools again:\n${GUIDE}`,
    );
  }
  checkClone(path);
  requirePlainPath(path, "ESP-IDF", "Move it, and set IDF_PATH to the new folder.");
  return { path, version };
}

/** The SDK asks git for the version, with these very words. */
function checkClone(path: string): void {
  if (!existsSync(join(path, ".git"))) {
    throw new UserError(
      `ESP-IDF in ${path} is not a git clone, and the Moddable SDK asks git for its version. Clone it:\n${GUIDE}`,
    );
  }
  const git = findProgram("git", PREREQUISITE);
  const tag = outputOf(git, ["-C", path, "describe", "--always", "--abbrev=0"], "Repair that clone.");
  if (tag !== `v${IDF_VERSION}` && !tag.startsWith(`v${IDF_VERSION}.`)) {
    throw new UserError(
      `git calls the ESP-IDF in ${path} "${tag}", and the Moddable SDK needs the tag v${IDF_VERSION}. Run "git fetch --tags" and "git checkout v${IDF_VERSION}" there.`,
    );
  }
  if (!existsSync(join(path, SUBMODULE, ".git")))
    throw new UserError(
      `ESP-IDF in ${path} lacks its submodules. Run "git submodule update --init --recursive" there.`,
    );
}

/** Every program that the SDK's makefile starts for this chip. Gives the compiler's path. */
export function findBuildTools(chip: Chip): string {
  const compiler = findProgram(`xtensa-${chip}-elf-gcc`, SET_UP);
  findProgram("cmake", PREREQUISITE);
  findProgram("ninja", PREREQUISITE);
  if (WINDOWS) {
    findProgram("nmake", "Use Visual Studio's x86 Native Tools Command Prompt.");
  } else {
    findProgram("make", "Install it (Debian: apt install build-essential; macOS: xcode-select --install).");
    findProgram("bash", PREREQUISITE);
  }
  return compiler;
}

/**
 * The makefile needs `python` and `idf.py` as programs. Espressif's installation manager makes them a shell's
 * functions or aliases, which work at the prompt and nowhere else. Gives the path of `python`.
 */
export function findIdfPython(): string {
  const python = findProgram("python", SET_UP);
  const script = findProgram("idf.py", SET_UP);
  // It checks its own packages before it answers. On Windows, PATH has only a launcher for it.
  const path = WINDOWS ? join(process.env.IDF_PATH ?? "", "tools", "idf.py") : script;
  outputOf(python, [path, "--version"], SET_UP);
  return python;
}

function findProgram(name: string, fix: string): string {
  const path = which.sync(name, { nothrow: true });
  if (!path) throw new UserError(`${name} is not on PATH. ${fix}`);
  return resolve(path);
}

function outputOf(program: string, args: string[], fix: string): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    timeout: ANSWER_MS,
  });
  if (status === 0) return stdout.trim();
  const lines = (error?.message ?? stdout + stderr).trim().split(/\r?\n/).slice(-LINES_QUOTED);
  const said = lines.map((line) => `  ${visible(line)}\n`).join("");
  throw new UserError(`"${[program, ...args].join(" ")}" fails:\n${said}${fix}`);
}
