import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname } from "node:path";
import { createInterface } from "node:readline";
import { cachePath } from "../../paths.js";
import { UserError } from "../../user-error.js";
import { requirePlainPath, type Sdk } from "./installation.js";

const LINES_SHOWN = 20;
/** The makefiles announce each step, and the linker warns of each `const enum`. */
const ROUTINE = /^# |: not frozen$/;

/** Where the SDK builds. */
export function buildPath(...parts: string[]): string {
  requirePlainPath(cachePath(), "Quadcade's cache", "Set QUADCADE_CACHE to a folder that has none.");
  return cachePath(...parts);
}

/** Runs the SDK's tools with their output in one folder, and never in the SDK's own. */
export class SdkBuild {
  readonly #lines: string[] = [];

  constructor(
    private readonly sdk: Sdk,
    private readonly folder: string,
    private readonly onLine: (line: string) => void = () => {},
  ) {
    mkdirSync(folder, { recursive: true });
  }

  /** Writes a release build's makefile. With `-m -t build` among the options, it builds too. */
  mcconfig(manifest: string, platform: string, ...options: string[]): Promise<void> {
    return this.#run(this.sdk.tools, ["mcconfig", manifest, "-p", platform, "-o", this.folder, ...options]);
  }

  make(...args: string[]): Promise<void> {
    return this.#run("make", [`--jobs=${availableParallelism()}`, ...args]);
  }

  /** Keeps all that the tools have said in a file, and quotes the end of it. */
  failure(): UserError {
    const log = cachePath("failed-build.log");
    mkdirSync(dirname(log), { recursive: true });
    writeFileSync(log, this.#lines.join("\n"));
    const end = this.#lines
      .filter((line) => !ROUTINE.test(line))
      .slice(-LINES_SHOWN)
      .join("\n");
    return new UserError(`${end}\nThe build failed. All its output is in ${log}.`);
  }

  async #run(program: string, args: string[]): Promise<void> {
    const { folder: MODDABLE, toolsFolder } = this.sdk;
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { ...process.env, MODDABLE, PATH: toolsFolder + delimiter + process.env.PATH },
      stdio: ["ignore", "pipe", "pipe"],
    });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        this.#lines.push(line);
        this.onLine(line);
      });
    }
    const [status] = await once(child, "close").catch((error: Error) => {
      throw new UserError(`The Moddable SDK builds with ${program}, which did not start: ${error.message}`);
    });
    if (status !== 0) throw this.failure();
  }
}
