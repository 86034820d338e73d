import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { packagePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import type { Toolchain } from "./toolchain.js";

const SET_JUMP = ["-mllvm", "-wasm-enable-sjlj"];
/** XS's plain `switch`: WebAssembly has no computed goto, and LLVM's stand-in for one is three times slower. */
const INTERPRETER_FLAGS = ["-U__OPTIMIZE__"];
/** Unoptimized, so that each call takes C stack that the loader can see. V8 keeps an optimized frame to itself. */
const PARSER = ["xsSyntaxical.c", "xsTree.c", "xsScope.c", "xsCode.c"];
const C_STACK_BYTES = 1024 * 1024;

/** Clang as WebAssembly, from npm, so it is the same on every computer. It runs in a thread, one job at a time. */
export function wasmToolchain(): Toolchain {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const { devDependencies } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  return {
    version: devDependencies["@yowasp/clang"],
    folders: [],
    compileFlags: (source, isOurs) => [
      PARSER.includes(source) ? "-O0" : "-O2",
      // XS asks whether a number is an integer by casting it and back. Without this, clang finds that 1e10 is one.
      "-fno-strict-float-cast-overflow",
      ...SET_JUMP,
      ...(source === "xsRun.c" ? INTERPRETER_FLAGS : []),
      ...(isOurs ? ["-fvisibility=default"] : []),
    ],
    linkFlags: [
      "-mexec-model=reactor",
      "-lsetjmp",
      "-Wl,--export-dynamic,--export=malloc,--export-table,--growable-table,--strip-debug",
      // A full stack then traps, where it would otherwise run into the data.
      `-Wl,--stack-first,-z,stack-size=${C_STACK_BYTES}`,
    ],
    run(args, files, output) {
      const job = queue.then(async () => {
        worker ??= new Worker(new URL("clang-worker.js", import.meta.url), { execArgv: [] });
        worker.postMessage({ args, files, output });
        const [made] = await once(worker, "message");
        if (typeof made === "string") throw new UserError(`Could not build XS.\n${made.trim()}`);
        return made as Uint8Array;
      });
      queue = job;
      return job;
    },
    close: async () => void (await worker?.terminate()),
  };
}
