// Builds the runner from XS's sources and our own C. Each object file is cached by all that goes into it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { cached, digest } from "../../files/cached-folder.js";
import { cachePath, packagePath } from "../../paths.js";
import { C_FOLDERS } from "../c-folders.js";
import type { Files, Toolchain } from "./toolchain.js";
import { unpackSources, XS_PACKAGE } from "./xsnap.js";

const FLAGS = [
  "-std=gnu11",
  "-fno-strict-aliasing",
  // Newer compilers refuse these anyway.
  "-Werror=implicit-function-declaration",
  "-DINCLUDE_XSPLATFORM",
  "-DXSPLATFORM=<platform.h>",
  "-I.",
];
// These serve snapshots, profilers, hardening and the SDK's C interface.
const LEFT_OUT = ["xsSnapshot.c", "xsProfile.c", "xsLockdown.c", "xsmc.c"];
const WITH_OWN_DIGITS = ["xsdtoa.c", "shortest-digits.c"];
/** The file that a cache entry holds. */
const OUTPUT = "output";

/** The path of the runner that `toolchain` makes. Only the first call after a change compiles anything. */
export async function compileRunner(toolchain: Toolchain): Promise<string> {
  const folders = ["host-sim/engines/xs/runner", ...toolchain.folders, ...C_FOLDERS];
  const ours = filesIn(folders.map((folder) => packagePath(folder)));
  const settings = [XS_PACKAGE, toolchain.version, ...FLAGS, ...toolchain.linkFlags];
  const flags = ["xsRun.c", "xsCode.c"].flatMap((name) => toolchain.compileFlags(name, false));
  const runner = cachePath("xs", `runner-${digest(...settings, ...flags, ...contentsOf(ours))}`);
  try {
    await cached(runner, async (draft) => {
      const objects = await compileAll(toolchain, await xsSources(), ours);
      const args = [...Object.keys(objects), ...toolchain.linkFlags, "-o", OUTPUT];
      await writeFile(join(draft, OUTPUT), await toolchain.run(args, objects, OUTPUT), { mode: 0o755 });
    });
  } finally {
    await toolchain.close();
  }
  return join(runner, OUTPUT);
}

async function xsSources(): Promise<Files> {
  const folder = cachePath("xs", `sources-${digest(XS_PACKAGE)}`);
  await cached(folder, unpackSources);
  return filesIn(["sources", "includes", "platforms"].map((name) => join(folder, name)));
}

async function compileAll(toolchain: Toolchain, xs: Files, ours: Files): Promise<Files> {
  const all = { ...xs, ...ours };
  // Our own C includes some of XS's, to come before their functions.
  const included = withIncludes(Object.keys(ours), all);
  const jobs = Object.keys(all)
    .filter(
      (name) => name.endsWith(".c") && !LEFT_OUT.includes(name) && (name in ours || !(name in included)),
    )
    .map((name) => {
      const options = WITH_OWN_DIGITS.includes(name) ? ["engine-options.h"] : [];
      const files = withIncludes([name, "platform.h", ...options], all);
      const args = [
        ...FLAGS,
        ...options.map((header) => `-include${header}`),
        ...toolchain.compileFlags(name, name in ours),
        "-c",
        name,
        "-o",
        OUTPUT,
      ];
      const folder = cachePath("xs", "objects", digest(toolchain.version, ...args, ...contentsOf(files)));
      return { name, files, args, folder };
    });
  const missing = jobs.filter(({ folder }) => !existsSync(folder));
  const bar = new SingleBar({
    format: "XS [{bar}] {value}/{total} files",
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
  if (missing.some(({ name }) => name in xs)) {
    console.error(`Compiling the XS engine from ${XS_PACKAGE}. This happens once.`);
    bar.start(missing.length, 0);
  }
  try {
    await inParallel(missing, async ({ files, args, folder }) => {
      await cached(folder, async (draft) =>
        writeFile(join(draft, OUTPUT), await toolchain.run(args, files, OUTPUT)),
      );
      bar.increment();
    });
  } finally {
    bar.stop();
  }
  return Object.fromEntries(
    jobs.map(({ name, folder }) => [`${name}.o`, readFileSync(join(folder, OUTPUT))]),
  );
}

/** These files, and those of `all` that they include, however indirectly. */
function withIncludes(names: readonly string[], all: Files): Files {
  const found = new Set(names);
  for (const name of found) {
    const includes = Buffer.from(all[name])
      .toString()
      .matchAll(/^\s*#\s*include\s*"(.+?)"/gm);
    for (const [, included] of includes) if (included in all) found.add(included);
  }
  return Object.fromEntries([...found].map((name) => [name, all[name]]));
}

/** Lets every running job end before it throws. */
async function inParallel<Item>(items: readonly Item[], job: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const workers = Array.from({ length: availableParallelism() }, async () => {
    for (const item of queue) await job(item);
  });
  await Promise.allSettled(workers);
  await Promise.all(workers);
}

function contentsOf(files: Files): (string | Uint8Array)[] {
  return Object.entries(files).flat();
}

function filesIn(folders: readonly string[]): Files {
  const entries = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.[ch]$/.test(name))
      .map((name) => [name, readFileSync(join(folder, name))]),
  );
  return Object.fromEntries(entries);
}
