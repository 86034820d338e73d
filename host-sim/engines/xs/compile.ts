import { readdirSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { SingleBar } from "cli-progress";
import which from "which";
import { cached, digest } from "../../files/cached-folder.js";
import { cachePath, packagePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import { C_FOLDERS as PORTABLE_FOLDERS } from "../c-folders.js";
import { runTool } from "./tool.js";
import { unpackSources, XS_PACKAGE } from "./xsnap.js";

const RUNNER = packagePath("host-sim/engines/xs/runner");
/** The runner has all the C in these. A guest reaches a function of it by `native("quadcade_…")`, as on a board. */
const C_FOLDERS = [
  RUNNER,
  packagePath("host-sim/engines/watchdog"),
  ...PORTABLE_FOLDERS.map((folder) => packagePath(folder)),
];

const FLAGS = [
  // Computrons do not depend on the level, and -O1 compiles in half the time of -O2.
  "-O1",
  "-std=gnu11",
  "-fno-strict-aliasing",
  // Newer compilers refuse these anyway.
  "-Werror=implicit-function-declaration",
  "-DINCLUDE_XSPLATFORM",
  '-DXSPLATFORM="platform.h"',
];
const SANITIZER_FLAGS = ["-fsanitize=address", "-O0", "-g"];
// heap.c includes xsMemory.c. The rest serve snapshots, profilers, hardening and the SDK's C interface.
const LEFT_OUT = ["xsMemory.c", "xsSnapshot.c", "xsProfile.c", "xsLockdown.c", "xsmc.c"];

/** The path of the runner. The first call compiles the engine; a change to our own C recompiles only that. */
export async function compileRunner(sanitized = false): Promise<string> {
  if (process.platform === "win32") {
    throw new UserError("XS cannot be compiled on Windows. Use WSL, or --target node.");
  }
  const engineKey = digest(XS_PACKAGE, process.arch, ...FLAGS, readFileSync(join(RUNNER, "platform.h")));
  const engine = cachePath("xs", `engine-${engineKey}`);
  const ownFiles = C_FOLDERS.flatMap((folder) => filesIn(folder, /\.[ch]$/));
  const ownFlags = sanitized ? SANITIZER_FLAGS : [];
  const runner = cachePath(
    "xs",
    `runner-${digest(engineKey, ...ownFlags, ...ownFiles.map((file) => readFileSync(file)))}`,
  );

  await cached(runner, async (folder) => {
    const compiler = findCompiler();
    await cached(engine, (draft) => compileEngine(compiler, draft));
    const sources = ownFiles.filter((file) => file.endsWith(".c"));
    await inParallel(sources, (source) => compileFile(compiler, engine, source, folder, ownFlags));
    const objects = [engine, folder].flatMap((each) => filesIn(each, /\.o$/));
    const link = [
      ...ownFlags,
      ...objects,
      "-rdynamic",
      "-lm",
      "-lpthread",
      "-ldl",
      "-o",
      join(folder, "runner"),
    ];
    await runTool(compiler, link, "Could not link XS.");
  });
  return join(runner, "runner");
}

function findCompiler(): string {
  const names = process.env.CC ? [process.env.CC] : ["cc", "gcc", "clang"];
  const compiler = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (compiler) return compiler;
  throw new UserError(
    `Running on XS needs a C compiler, and there is no ${names.join(" or ")} on PATH.\n` +
      "Install one (Debian: apt install build-essential; macOS: xcode-select --install), or name it in CC.",
  );
}

async function compileEngine(compiler: string, folder: string): Promise<void> {
  console.error(`Compiling the XS engine from ${XS_PACKAGE}. This happens once.`);
  await unpackSources(folder);
  const sources = filesIn(join(folder, "sources"), /\.c$/)
    .filter((file) => !LEFT_OUT.includes(basename(file)))
    .sort((a, b) => statSync(b).size - statSync(a).size);
  const bar = new SingleBar({
    format: "XS [{bar}] {value}/{total} files",
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  bar.start(sources.length, 0);
  try {
    await inParallel(sources, async (source) => {
      await compileFile(compiler, folder, source, folder);
      bar.increment();
    });
  } finally {
    bar.stop();
  }
}

async function compileFile(
  compiler: string,
  engine: string,
  source: string,
  folder: string,
  more: readonly string[] = [],
): Promise<void> {
  const includes = [...C_FOLDERS, ...["sources", "includes", "platforms"].map((name) => join(engine, name))];
  const flags = [...FLAGS, ...more, ...includes.map((path) => `-I${path}`)];
  const object = join(folder, `${basename(source, ".c")}.o`);
  await runTool(compiler, [...flags, "-c", source, "-o", object], `Could not compile ${basename(source)}.`);
}

/** Lets every running job end before it throws, since the caller then removes their folder. */
async function inParallel<Item>(items: readonly Item[], job: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const workers = Array.from({ length: availableParallelism() }, async () => {
    for (const item of queue) await job(item);
  });
  await Promise.allSettled(workers);
  await Promise.all(workers);
}

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}
