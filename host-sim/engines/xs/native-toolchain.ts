import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import which from "which";
import { UserError } from "../../user-error.js";
import { runTool } from "./tool.js";
import type { Toolchain } from "./toolchain.js";

const SANITIZER_FLAGS = ["-fsanitize=address", "-O0", "-g"];

/** This computer's own compiler, for what WebAssembly can't have: AddressSanitizer on our C, and callgrind. */
export function nativeToolchain(sanitized: boolean): Toolchain {
  const ownFlags = sanitized ? SANITIZER_FLAGS : [];
  return {
    version: process.arch,
    folders: ["host-sim/engines/xs/native"],
    // Computrons do not depend on the level, and -O1 compiles in half the time of -O2.
    compileFlags: (_, isOurs) => ["-O1", ...(isOurs ? ownFlags : [])],
    linkFlags: [...ownFlags, "-rdynamic", "-lm", "-ldl"],
    async run(args, files, output) {
      const compiler = findCompiler();
      const folder = await mkdtemp(join(tmpdir(), "quadcade-cc-"));
      try {
        for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
        await runTool(compiler, args, "Could not build XS.", folder);
        return await readFile(join(folder, output));
      } finally {
        await rm(folder, { recursive: true });
      }
    },
    async close() {},
  };
}

function findCompiler(): string {
  if (process.platform === "win32")
    throw new UserError("Counting machine instructions needs Linux or macOS. On Windows, use WSL.");
  const names = process.env.CC ? [process.env.CC] : ["cc", "gcc", "clang"];
  const compiler = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (compiler) return compiler;
  throw new UserError(
    `Counting machine instructions needs a C compiler, and there is no ${names.join(" or ")} on PATH.\n` +
      "Install one (Debian: apt install build-essential; macOS: xcode-select --install), or name it in CC.",
  );
}
