import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { digest } from "../../files/cached-folder.js";
import { savedPath } from "../../files/files.js";
import { watchFolders } from "../../files/watch-folders.js";
import { compilerOutput } from "../../packing/authoring/compiler.js";
import { packagePath } from "../../paths.js";
import type { BuildStatus, Setup } from "../page/protocol/setup.js";
import { type BuiltPage, readBuiltPage, withSetup } from "./built-page.js";
import { gamePathsOf, loadSetup, type PageOptions } from "./page-setup.js";

/** The page that `play` serves, built again when a game or a content file changes. */
export class LivePage extends EventEmitter<{ change: [] }> {
  built!: BuiltPage;
  setup!: Setup;
  status: BuildStatus = { build: "" };

  /** Rejects if the first build has a fault. A faulty change after that leaves the last good page in service. */
  static async start(options: PageOptions): Promise<LivePage> {
    const page = new LivePage();
    const paths = gamePathsOf(options);
    // The package leaves this file out, and is never compiled again.
    const sources = existsSync(packagePath("tsconfig.json")) ? [packagePath("src")] : [];
    const isSource = (path: string) => path.endsWith(".ts") && sources.some((top) => path.startsWith(top));
    let bundle = Promise.resolve(readBuiltPage());
    const assemble = async () => page.#take(await bundle, await loadSetup(options, paths));
    let first: Promise<void> | undefined;
    // Watching starts first, so that no edit falls between the two.
    await watchFolders([sources, paths.map(savedPath), options.content ?? []].flat(), async (changed) => {
      await first?.catch(() => {});
      if (changed.some(isSource)) bundle = compile();
      await assemble().catch((error: Error) =>
        page.#tell({ build: page.status.build, fault: error.message }),
      );
    });
    first = assemble();
    await first;
    return page;
  }

  #take(built: BuiltPage, setup: Setup): void {
    this.built = built;
    this.setup = setup;
    this.#tell({ build: digest(withSetup(built.html, setup)) });
  }

  #tell(status: BuildStatus): void {
    if (status.build === this.status.build && status.fault === this.status.fault) return;
    this.status = status;
    this.emit("change");
  }
}

async function compile(): Promise<BuiltPage> {
  // The bundler drops types unread, so the compiler looks first.
  const faults = await compilerOutput(packagePath(), "--project", "src", "--noEmit", "--composite", "false");
  if (faults) throw new Error(faults.trim());
  const { bundlePage } = await import("./bundle-page.js");
  return bundlePage();
}
